// Single values in the runtime's memory, in the form of the generated structs.
import { real } from "./checks.js";
import type { Struct } from "./machine.js";

/** Also a pointer or a size_t. */
export const word: Struct<number> = {
    bytes: 4,
    read: (view, at) => view.getUint32(at, true),
    write(view, at, value) {
        view.setUint32(at, value, true);
    },
};

export const cost: Struct<number> = {
    bytes: 8,
    read: (view, at) => view.getFloat64(at, true),
    write(view, at, value) {
        view.setFloat64(at, real(value, "a cost"), true);
    },
};
