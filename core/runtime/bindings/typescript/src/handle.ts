/// <reference lib="esnext.disposable" preserve="true" />
import * as raw from "../generated/raw.js";
import type { Machine } from "./machine.js";
import type { Resource } from "./resource.js";
import type { Cell } from "./types.js";

const finalizer = new FinalizationRegistry<Resource>((resource) => {
    resource.close();
});

/** Something with memory in the runtime. `close()` or `using` frees it now, and the garbage collector does later. */
export abstract class Handle implements Disposable {
    /** @internal */
    readonly resource: Resource;

    /** @internal */
    constructor(resource: Resource) {
        this.resource = resource;
        finalizer.register(this, resource, this);
    }

    get closed(): boolean {
        return !this.resource.isOpen;
    }

    /** Closing a level closes all that was made from it. Closing twice does nothing. */
    close(): void {
        this.resource.close();
        finalizer.unregister(this);
    }

    [Symbol.dispose](): void {
        this.close();
    }

    /** @internal */
    protected get machine(): Machine {
        return this.resource.machine;
    }

    /** @internal */
    protected get address(): number {
        return this.resource.address;
    }

    /** @internal Makes a call whose only result is its status. */
    protected run(work: () => number): number {
        return this.machine.check(this.machine.call(work));
    }

    /** @internal */
    protected putCell(cell: Cell): number {
        return this.machine.put(raw.navkiln_cell, cell);
    }

    /** @internal */
    protected putCells(cells: readonly Cell[]): number {
        return this.machine.putArray(raw.navkiln_cell, cells);
    }
}

/** @internal For a handle that is an argument: an address from another instance would point at anything. */
export function addressIn(machine: Machine, handle: Handle, kind: "level" | "field"): number {
    if (!(handle instanceof Handle) || handle.resource.kind !== kind || handle.resource.machine !== machine) {
        throw new TypeError(`expected a ${kind} that came from the same load()`);
    }
    return handle.resource.address;
}
