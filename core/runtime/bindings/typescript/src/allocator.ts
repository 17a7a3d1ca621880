import * as raw from "../generated/raw.js";
import { NavkilnError } from "./error.js";
import { allocatorPointers, type Exports } from "./instance.js";
import type { Machine } from "./machine.js";

/** Has the runtime take its large arrays through a meter, which counts them and holds them to a limit. */
export function meterMemory(machine: Machine, exports: Exports, limit: number): { readonly bytesInUse: number } {
    const meter = { bytesInUse: 0 };
    const allocate = (_user: number, signedBytes: number, alignment: number) => {
        const bytes = signedBytes >>> 0;
        if (meter.bytesInUse + bytes > limit) {
            throw new NavkilnError("out-of-memory", `it needed more than its memoryLimit of ${limit} bytes`);
        }
        // The word before a block holds the address to free.
        const whole = machine.allocate(bytes + alignment + 4);
        const block = Math.ceil((whole + 4) / alignment) * alignment;
        machine.view.setUint32(block - 4, whole, true);
        meter.bytesInUse += bytes;
        return block;
    };
    const release = (_user: number, block: number, bytes: number) => {
        machine.c.free(machine.view.getUint32((block >>> 0) - 4, true));
        meter.bytesInUse -= bytes >>> 0;
    };
    const allocator = { ...allocatorPointers(exports, allocate, release), user: 0 };
    machine.call(() => machine.check(machine.c.navkiln_set_allocator(machine.put(raw.navkiln_allocator, allocator))));
    return meter;
}
