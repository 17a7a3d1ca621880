"""Prints the cheapest path between two markers, through ctypes.

Usage: route.py libnavkiln-runtime.so ford.nav camp village
"""
import ctypes as c
import os
import sys


class Cell(c.Structure):
    _fields_ = [("x", c.c_int32), ("y", c.c_int32)]


# A struct with a `size` may stop after the members that its caller needs.
class Marker(c.Structure):
    _fields_ = [("size", c.c_uint32), ("kind", c.c_int32), ("cell", Cell)]


class Path(c.Structure):
    _fields_ = [
        ("size", c.c_uint32),
        ("cost", c.c_double),
        ("cells", c.POINTER(Cell)),
        ("cell_count", c.c_size_t),
    ]


def main(library: str, file: str, start: str, goal: str) -> None:
    lib = c.CDLL(library)
    lib.navkiln_error_message.restype = c.c_char_p

    def succeeds(status: int) -> bool:
        if status < 0:
            sys.exit(lib.navkiln_error_message().decode())
        return status == 0

    level, query = c.c_void_p(), c.c_void_p()
    succeeds(lib.navkiln_open_file(os.fsencode(file), None, c.byref(level)))
    succeeds(lib.navkiln_create_query(level, None, c.byref(query)))

    def cell_of(name: str) -> Cell:
        marker = Marker(c.sizeof(Marker))
        succeeds(lib.navkiln_get_marker(level, name.encode(), c.byref(marker)))
        return Cell(marker.cell.x, marker.cell.y)

    path = Path(c.sizeof(Path))
    ends = cell_of(start), cell_of(goal)
    if succeeds(lib.navkiln_find_path(query, *ends, None, c.byref(path))):
        cells = path.cells[:path.cell_count]
        print(f"cost {path.cost:g}:", *(f"{at.x},{at.y}" for at in cells))
    else:
        print("no path")
    lib.navkiln_destroy_query(query)
    lib.navkiln_close(level)


if __name__ == "__main__":
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    main(*sys.argv[1:])
