import * as raw from "../generated/raw.js";
import { list } from "./checks.js";
import { addressIn, Handle } from "./handle.js";
import type { Level } from "./level.js";
import type { Machine } from "./machine.js";
import { Resource } from "./resource.js";
import { word } from "./scalars.js";
import type { Cell } from "./types.js";

export interface Leg {
    /** The walk on this level, both ends included. */
    cells: Cell[];
    /** To take at its end. Null at a joined edge, and when the walk ends at the goal. */
    portal: string | null;
    /** Where to go on from; null when the walk ends at the goal. */
    next: { level: Level; cell: Cell } | null;
    /** Of the whole way to the goal. */
    cost: number;
}

/** Finds cheapest ways across some levels of a world, as they change. Closing any of them closes it. */
export class Router extends Handle {
    readonly #levels: ReadonlyMap<number, Level>;

    /** @internal */
    constructor(machine: Machine, levels: readonly Level[], agent: string | undefined) {
        const addresses = list(levels).map((level) => addressIn(machine, level, "level"));
        const made = machine.fill(word, (result) => {
            const array = machine.putArray(word, addresses);
            return machine.c.navkiln_create_router(array, addresses.length, machine.putOptionalString(agent), result);
        });
        const owners = levels.map((level) => level.resource);
        super(new Resource(machine, "router", made, owners, machine.c.navkiln_destroy_router));
        this.#levels = new Map(levels.map((level) => [level.resource.address, level]));
    }

    /** The first leg of a cheapest way; null if there is none. It searches every cell that is cheaper than the goal. */
    nextLeg(from: { level: Level; cell: Cell }, to: { level: Level; cell: Cell }): Leg | null {
        const { machine } = this;
        const put = ({ level, cell }: typeof from) => [addressIn(machine, level, "level"), this.putCell(cell)] as const;
        const leg = machine.ask(raw.navkiln_leg, (result) =>
            machine.c.navkiln_next_portal(this.address, ...put(from), ...put(to), result),
        );
        if (!leg) {
            return null;
        }
        const level = this.#levels.get(leg.next_level);
        return {
            cells: machine.getArray(raw.navkiln_cell, leg.cells, leg.cell_count),
            portal: machine.optionalString(leg.portal),
            next: level ? { level, cell: leg.arrival } : null,
            cost: leg.cost,
        };
    }
}
