import * as raw from "../generated/raw.js";
import { checkOptions, flag, positiveOrDefault } from "./checks.js";
import { methods } from "./choices.js";
import type { Machine } from "./machine.js";
import type { Path, PathOptions } from "./types.js";

export function putPathOptions(machine: Machine, options: PathOptions): number {
    checkOptions(options, ["method", "weight", "smooth"]);
    const { method, weight, smooth = false } = options;
    if (weight !== undefined && method !== undefined && method !== "weighted") {
        throw new RangeError('only the method "weighted" takes a weight');
    }
    return machine.put(raw.navkiln_path_options, {
        method: methods.toC(method ?? (weight === undefined ? "exact" : "weighted")),
        weight: positiveOrDefault(weight, "weight"),
        smooth: flag(smooth, "smooth"),
        unused: 0,
    });
}

/** Copying is much of a fast search, so these loops are kept apart from `getArray`, where no read can be inlined. */
export function copyPath(machine: Machine, path: raw.navkiln_path): Path {
    const view = machine.view;
    const copy: Path = { cost: path.cost, cells: [], points: [], pointCells: [], expanded: path.expanded };
    for (let index = 0; index < path.cell_count; ++index) {
        copy.cells.push(raw.navkiln_cell.read(view, path.cells + index * raw.navkiln_cell.bytes));
    }
    for (let index = 0; index < path.point_count; ++index) {
        copy.points.push(raw.navkiln_point.read(view, path.points + index * raw.navkiln_point.bytes));
        copy.pointCells.push(view.getUint32(path.point_cells + index * 4, true));
    }
    return copy;
}

/** The path that a search fills in, or null if there is none. */
export function askPath(machine: Machine, search: (result: number) => number): Path | null {
    const path = machine.ask(raw.navkiln_path, search);
    return path && copyPath(machine, path);
}
