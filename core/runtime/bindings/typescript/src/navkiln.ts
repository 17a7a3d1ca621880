import * as raw from "../generated/raw.js";
import { meterMemory } from "./allocator.js";
import { bytesOf, checkOptions, positiveOrDefault } from "./checks.js";
import { instantiate, type Exports } from "./instance.js";
import { Level } from "./level.js";
import { Machine } from "./machine.js";
import { putMap } from "./maps.js";
import { Router } from "./router.js";
import { word } from "./scalars.js";
import type { LevelMap, LoadOptions, OpenOptions } from "./types.js";

/** Starts a runtime. One is enough for a game: it can hold any number of levels. */
export async function load(options: LoadOptions = {}): Promise<Navkiln> {
    checkOptions(options, ["memoryLimit"]);
    return new Navkiln(await instantiate(), positiveOrDefault(options.memoryLimit, "memoryLimit") || Infinity);
}

export class Navkiln {
    /** The runtime's release, such as "0.1.0". */
    readonly version: string;

    readonly #machine: Machine;
    readonly #meter: { readonly bytesInUse: number };

    /** @internal */
    constructor(exports: Exports, memoryLimit: number) {
        this.#machine = new Machine(exports);
        this.#meter = meterMemory(this.#machine, exports, memoryLimit);
        this.version = this.#machine.string(this.#machine.c.navkiln_version());
    }

    /** The size of the arrays that have an item for each cell or unit, but for those in an opened file. */
    get bytesInUse(): number {
        return this.#meter.bytesInUse;
    }

    /** Opens the bytes of a .nav file, which are copied. It reads and checks each once. */
    openLevel(data: ArrayBuffer | ArrayBufferView, options: OpenOptions = {}): Level {
        const machine = this.#machine;
        const bytes = bytesOf(data);
        const block = machine.allocate(bytes.length);
        try {
            machine.bytesAt(block, bytes.length).set(bytes);
            const address = machine.fill(word, (level) =>
                machine.c.navkiln_open_memory(block, bytes.length, this.#putOptions(options), level),
            );
            return new Level(machine, address, block);
        } catch (error) {
            machine.c.free(block);
            throw error;
        }
    }

    /** A level from arrays, which are copied. It costs a flood of the map for each agent. */
    createLevel(map: LevelMap, options: OpenOptions = {}): Level {
        const machine = this.#machine;
        const address = machine.fill(word, (level) =>
            machine.c.navkiln_create_level(putMap(machine, map), this.#putOptions(options), level),
        );
        return new Level(machine, address, 0);
    }

    /** For ways across some levels of one exported world. The agent is by default the first level's first. */
    createRouter(levels: readonly Level[], agent?: string): Router {
        return new Router(this.#machine, levels, agent);
    }

    #putOptions(given: OpenOptions): number {
        checkOptions(given, ["cellSize", "origin"]);
        const { cellSize, origin = { x: 0, y: 0 } } = given;
        const options = { cell_size: positiveOrDefault(cellSize, "cellSize"), origin };
        return this.#machine.put(raw.navkiln_open_options, options);
    }
}
