// Starts the WebAssembly module, with the little that it needs of an operating system.
import { gzippedModule } from "../generated/module.js";
import type { Functions } from "../generated/raw.js";

export interface Exports extends Functions {
    readonly memory: WebAssembly.Memory;
    readonly __indirect_function_table: WebAssembly.Table;
    _initialize(): void;
    malloc(bytes: number): number;
    free(address: number): void;
}

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
    const gzipped = Uint8Array.from(atob(gzippedModule), (letter) => letter.charCodeAt(0));
    const bytes = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

export async function instantiate(): Promise<Exports> {
    const module = await (compiled ??= compile());
    // There are no files, so each call gives the error EBADF.
    const noSuchFile = () => 8;
    const wasi = {
        ...Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, noSuchFile])),
        proc_exit(status: number) {
            throw new Error(`exit status ${status}`);
        },
    };
    const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasi });
    const exports = instance.exports as unknown as Exports;
    exports._initialize();
    return exports;
}

/**
 * Gives C pointers to an allocator's two functions. A table takes only WebAssembly's own functions, so they pass
 * through a module that just exports what it imports.
 */
export function allocatorPointers(
    exports: Exports,
    allocate: (user: number, bytes: number, alignment: number) => number,
    release: (user: number, block: number, bytes: number) => void,
): { allocate: number; release: number } {
    const [i32, func, a, r] = [0x7f, 0x60, 0x61, 0x72];
    const section = (id: number, ...body: number[]) => [id, body.length, ...body];
    const module = new WebAssembly.Module(
        new Uint8Array([
            ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0], // The header.
            ...section(1, 2, ...[func, 3, i32, i32, i32, 1, i32], ...[func, 3, i32, i32, i32, 0]), // The types.
            ...section(2, 2, ...[1, a, 1, a, 0, 0], ...[1, a, 1, r, 0, 1]), // The imports a.a and a.r.
            ...section(7, 2, ...[1, a, 0, 0], ...[1, r, 0, 1]), // The exports a and r.
        ]),
    );
    const passed = new WebAssembly.Instance(module, { a: { a: allocate, r: release } }).exports;
    const table = exports.__indirect_function_table;
    return { allocate: table.grow(1, passed.a), release: table.grow(1, passed.r) };
}
