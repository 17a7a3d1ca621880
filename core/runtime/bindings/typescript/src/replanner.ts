import * as raw from "../generated/raw.js";
import { Handle } from "./handle.js";
import type { Level } from "./level.js";
import { askPath } from "./paths.js";
import { Resource } from "./resource.js";
import { word } from "./scalars.js";
import type { Cell, Path } from "./types.js";

/** Keeps one unit's search for one goal (D* Lite), and after a change redoes only what matters. */
export class Replanner extends Handle {
    readonly level: Level;

    /** @internal */
    constructor(level: Level, goal: Cell, agent: string | undefined) {
        const { machine, address } = level.resource;
        const made = machine.fill(word, (result) => {
            const cell = machine.put(raw.navkiln_cell, goal);
            return machine.c.navkiln_create_replanner(address, machine.putOptionalString(agent), cell, result);
        });
        super(new Resource(machine, "replanner", made, [level.resource], machine.c.navkiln_destroy_replanner));
        this.level = level;
    }

    /** A cheapest path from where the unit is now, on the level as it is now; null if there is none. */
    replan(from: Cell): Path | null {
        return askPath(this.machine, (path) => this.machine.c.navkiln_replan(this.address, this.putCell(from), path));
    }
}
