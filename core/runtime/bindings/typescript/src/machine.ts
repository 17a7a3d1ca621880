import * as raw from "../generated/raw.js";
import { list, text } from "./checks.js";
import { errorCodes } from "./choices.js";
import { NavkilnError } from "./error.js";
import type { Exports } from "./instance.js";

export interface Struct<Value> {
    readonly bytes: number;
    read(view: DataView, at: number): Value;
    write(view: DataView, at: number, value: Value): void;
}

const scratchBytes = 1 << 16;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** One instance of the runtime: calls into it, and carries values to and from its memory. */
export class Machine {
    readonly c: raw.Functions & Pick<Exports, "malloc" | "free">;

    readonly #memory: WebAssembly.Memory;
    #view: DataView<ArrayBuffer>;
    #bytes: Uint8Array<ArrayBuffer>;
    #failure: NavkilnError | undefined;

    // Arguments and results lie in one block that is used as a stack, or on the heap when they are too large for it.
    readonly #scratch: number;
    #scratchUsed = 0;
    readonly #overflow: number[] = [];
    #depth = 0;

    constructor(exports: Exports) {
        const entries = Object.entries(exports).filter(([, value]) => typeof value === "function");
        const guarded = entries.map(([name, value]) => [name, this.#guarded(value as () => unknown)]);
        this.c = Object.fromEntries(guarded) as Machine["c"];
        this.#memory = exports.memory;
        this.#view = new DataView(this.#memory.buffer);
        this.#bytes = new Uint8Array(this.#memory.buffer);
        this.#scratch = this.allocate(scratchBytes);
    }

    /** A trap unwinds C++ with no clean-up, so nothing in the instance can be trusted after one. */
    #guarded(work: (...values: unknown[]) => unknown) {
        // Seven is the most that a function takes. Rest parameters would make an array in each call.
        return (a: unknown, b: unknown, c: unknown, d: unknown, e: unknown, f: unknown, g: unknown) => {
            if (this.#failure) {
                throw this.#failure;
            }
            try {
                return work(a, b, c, d, e, f, g);
            } catch (cause) {
                const why = cause instanceof NavkilnError ? cause.message : `${String(cause)}; is memory short?`;
                const message = `the runtime has stopped (${why}). Call load() for another`;
                throw (this.#failure ??= new NavkilnError("stopped", message, { cause }));
            }
        };
    }

    get hasStopped(): boolean {
        return this.#failure !== undefined;
    }

    get isInCall(): boolean {
        return this.#depth > 0;
    }

    /** Any call may grow the memory, which empties the views of it. So do not keep this across one. */
    get view(): DataView<ArrayBuffer> {
        if (this.#bytes.length === 0) {
            this.#view = new DataView(this.#memory.buffer);
            this.#bytes = new Uint8Array(this.#memory.buffer);
        }
        return this.#view;
    }

    /** Until `c.free`. */
    allocate(bytes: number): number {
        const address = bytes < 2 ** 32 ? this.c.malloc(Math.max(bytes, 1)) >>> 0 : 0;
        if (address === 0) {
            throw new NavkilnError("out-of-memory", `there is no room for ${bytes} more bytes`);
        }
        return address;
    }

    /** What `work` reserves or puts lasts until it returns. */
    call<Result>(work: () => Result): Result {
        const used = this.#scratchUsed;
        const overflowed = this.#overflow.length;
        ++this.#depth;
        try {
            return work();
        } finally {
            --this.#depth;
            this.#scratchUsed = used;
            while (this.#overflow.length > overflowed && !this.#failure) {
                this.c.free(this.#overflow.pop() ?? 0);
            }
        }
    }

    /** Throws an error's status, and returns an answer's. */
    check(status: number): number {
        if (status < 0) {
            throw new NavkilnError(errorCodes.fromC(status), this.string(this.c.navkiln_error_message()));
        }
        return status;
    }

    reserve(bytes: number): number {
        if (this.#scratchUsed + bytes > scratchBytes) {
            const address = this.allocate(bytes);
            this.#overflow.push(address);
            return address;
        }
        const address = this.#scratch + this.#scratchUsed;
        this.#scratchUsed += (bytes + 7) & ~7;
        return address;
    }

    /** Room for a result, with the `size` that C wants at the start of a struct that may grow. */
    reserveFor(struct: Struct<unknown>): number {
        const address = this.reserve(struct.bytes);
        this.view.setUint32(address, struct.bytes, true);
        return address;
    }

    put<Value>(struct: Struct<Value>, value: Value): number {
        const address = this.reserve(struct.bytes);
        struct.write(this.view, address, value);
        return address;
    }

    putArray<Value>(struct: Struct<Value>, values: readonly Value[]): number {
        const count = list(values).length;
        const address = this.reserve(struct.bytes * count);
        for (let index = 0; index < count; ++index) {
            struct.write(this.view, address + index * struct.bytes, values[index] as Value);
        }
        return address;
    }

    putBytes(bytes: Uint8Array): number {
        const address = this.reserve(bytes.length);
        this.bytesAt(address, bytes.length).set(bytes);
        return address;
    }

    putString(value: string): number {
        return this.putBytes(encoder.encode(`${text(value)}\0`));
    }

    putOptionalString(value: string | undefined): number {
        return value === undefined ? 0 : this.putString(value);
    }

    get<Value>(struct: Struct<Value>, address: number): Value {
        return struct.read(this.view, address);
    }

    getArray<Value>(struct: Struct<Value>, address: number, count: number): Value[] {
        const view = this.view;
        const values: Value[] = [];
        for (let index = 0; index < count; ++index) {
            values.push(struct.read(view, address + index * struct.bytes));
        }
        return values;
    }

    /** The result of a function that fills a struct, or null if its answer is "no path". */
    ask<Value>(struct: Struct<Value>, work: (result: number) => number): Value | null {
        return this.call(() => {
            const result = this.reserveFor(struct);
            return this.check(work(result)) === raw.NAVKILN_NO_PATH ? null : this.get(struct, result);
        });
    }

    /** The same for a function that always fills it. */
    fill<Value>(struct: Struct<Value>, work: (result: number) => unknown): Value {
        return this.call(() => {
            const result = this.reserveFor(struct);
            const status = work(result);
            this.check(typeof status === "number" ? status : raw.NAVKILN_OK);
            return this.get(struct, result);
        });
    }

    /** A view, not a copy. */
    bytesAt(address: number, count: number): Uint8Array<ArrayBuffer> {
        return new Uint8Array(this.view.buffer, address, count);
    }

    string(signedAddress: number): string {
        const address = signedAddress >>> 0;
        const bytes = new Uint8Array(this.view.buffer, address);
        return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
    }

    optionalString(address: number): string | null {
        return address === 0 ? null : this.string(address);
    }
}
