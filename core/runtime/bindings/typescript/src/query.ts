import * as raw from "../generated/raw.js";
import { checkOptions, integer, list, positiveOrDefault, real, uint32 } from "./checks.js";
import { heuristics, type Heuristic } from "./choices.js";
import { Field } from "./field.js";
import { Handle } from "./handle.js";
import type { Level } from "./level.js";
import { putTerrains } from "./maps.js";
import { askPath, copyPath, putPathOptions } from "./paths.js";
import { Resource } from "./resource.js";
import { cost, word } from "./scalars.js";
import type { Cell, Costs, Hit, Path, PathOptions, Point, Range } from "./types.js";

function toSeed(seed: number | bigint): bigint {
    if (typeof seed !== "bigint") {
        return BigInt(integer(seed, "seed", 0, Number.MAX_SAFE_INTEGER));
    }
    if (seed !== BigInt.asUintN(64, seed)) {
        throw new RangeError(`seed must fit in 64 bits, unlike ${seed}`);
    }
    return seed;
}

/** Answers for one agent, on the level as it is. Where there is no path or no such cell, the answer is null. */
export class Query extends Handle {
    readonly level: Level;

    /** @internal */
    constructor(level: Level, agent: string | undefined) {
        const { machine, address } = level.resource;
        const made = machine.fill(word, (result) =>
            machine.c.navkiln_create_query(address, machine.putOptionalString(agent), result),
        );
        super(new Resource(machine, "query", made, [level.resource], machine.c.navkiln_destroy_query));
        this.level = level;
    }

    // ---- Paths ----

    findPath(from: Cell, to: Cell, options: PathOptions = {}): Path | null {
        const { machine } = this;
        return askPath(machine, (path) => machine.c.navkiln_find_path(...this.#putSearch(from, to, options), path));
    }

    /** For a goal that cannot be reached, the path is `partial`, and leads to the nearest cell that can. */
    findPathTowards(from: Cell, to: Cell, options: PathOptions = {}): (Path & { partial: boolean }) | null {
        const { machine } = this;
        let status = 0;
        const path = askPath(machine, (result) => {
            return (status = machine.c.navkiln_find_path_towards(...this.#putSearch(from, to, options), result));
        });
        return path && { ...path, partial: status === raw.NAVKILN_PARTIAL };
    }

    /** To the cheapest of some goals, whose index is `goal`. The method is "exact" or "weighted". */
    findPathToAny(from: Cell, goals: readonly Cell[], options: PathOptions = {}): (Path & { goal: number }) | null {
        const { machine } = this;
        return machine.call(() => {
            const goal = machine.reserveFor(word);
            const ends = [this.putCell(from), this.putCells(goals), goals.length] as const;
            const path = askPath(machine, (result) =>
                machine.c.navkiln_find_path_to_any(
                    this.address,
                    ...ends,
                    putPathOptions(machine, options),
                    result,
                    goal,
                ),
            );
            return path && { ...path, goal: machine.get(word, goal) };
        });
    }

    /** Starts `findPath` in slices, on the level as it is now. Any other search by this query ends it. */
    beginPath(from: Cell, to: Cell, options: PathOptions = {}): void {
        this.run(() => this.machine.c.navkiln_begin_path(...this.#putSearch(from, to, options)));
    }

    /** Expands at most that many cells. */
    continuePath(expansions: number): { done: boolean; path: Path | null } {
        const { machine } = this;
        const most = expansions === Infinity ? 0xffffffff : uint32(expansions, "expansions");
        let status = 0;
        const path = machine.fill(raw.navkiln_path, (result) => {
            return (status = machine.c.navkiln_continue_path(this.address, most, result));
        });
        return {
            done: status !== raw.NAVKILN_IN_PROGRESS,
            path: status === raw.NAVKILN_OK ? copyPath(machine, path) : null,
        };
    }

    /**
     * A taut line between any two positions, in a file that was exported with --prepare navmesh. It keeps `clearance`
     * from walls: less than half a cell, and by default a twentieth.
     */
    findMeshPath(from: Point, to: Point, clearance?: number): Path | null {
        const room = positiveOrDefault(clearance, "clearance");
        return askPath(this.machine, (path) =>
            this.machine.c.navkiln_find_mesh_path(this.address, ...this.#putLine(from, to), room, path),
        );
    }

    /** The cells that cost at most `budget` to get to. There are none from a wall. */
    findRange(from: Cell, budget: number): Range {
        const { machine } = this;
        const range = machine.fill(raw.navkiln_range, (result) =>
            machine.c.navkiln_find_range(this.address, this.putCell(from), real(budget, "budget"), result),
        );
        return {
            cells: machine.getArray(raw.navkiln_cell, range.cells, range.count),
            costs: machine.getArray(cost, range.costs, range.count),
            previous: machine.getArray(word, range.previous, range.count),
        };
    }

    /** Where a straight line first touches a wall or a fence that bars it; null when the way is clear. */
    castRay(from: Point, to: Point): Hit | null {
        const { machine } = this;
        let status = 0;
        const hit = machine.fill(raw.navkiln_hit, (result) => {
            return (status = machine.c.navkiln_cast_ray(this.address, ...this.#putLine(from, to), result));
        });
        return status === raw.NAVKILN_OK ? null : hit;
    }

    /**
     * Lays costs over the level for this query's paths, ranges and rays, until the next call; null takes them away.
     * Only the methods "exact" and "weighted" then work.
     */
    setCosts(costs: Costs | null): void {
        this.run(() => this.machine.c.navkiln_set_costs(this.address, costs === null ? 0 : this.#putCosts(costs)));
    }

    // ---- Places ----

    /** Whether there is a way, with no search of cells. */
    reaches(from: Cell, to: Cell): boolean {
        const status = this.run(() =>
            this.machine.c.navkiln_reaches(this.address, this.putCell(from), this.putCell(to)),
        );
        return status === raw.NAVKILN_OK;
    }

    /** Whether every start would still reach the goal if some cells were walls. It changes nothing. */
    wouldReach(walls: readonly Cell[], starts: readonly Cell[], goal: Cell): boolean {
        return this.wouldEachReach(walls, starts, goal).every(Boolean);
    }

    /** The same, with an answer for each start. */
    wouldEachReach(walls: readonly Cell[], starts: readonly Cell[], goal: Cell): boolean[] {
        const { machine } = this;
        return machine.call(() => {
            const cells = [this.putCells(walls), walls.length, this.putCells(starts), starts.length] as const;
            const answers = machine.reserve(starts.length);
            machine.check(machine.c.navkiln_would_reach(this.address, ...cells, this.putCell(goal), answers));
            return Array.from(machine.bytesAt(answers, starts.length), Boolean);
        });
    }

    /** What the agent pays for each unit of length into a cell. Infinity where it cannot stand. */
    costAt(cell: Cell): number {
        const { machine } = this;
        return machine.fill(cost, (result) => machine.c.navkiln_cost_at(this.address, this.putCell(cell), result));
    }

    /** The largest factor on that distance that keeps a game's own A* admissible. */
    safeScale(heuristic: Heuristic): number {
        const { machine } = this;
        return machine.fill(cost, (scale) =>
            machine.c.navkiln_safe_scale(this.address, heuristics.toC(heuristic), scale),
        );
    }

    /** Any cell that `from` leads to within `radius` cells as the crow flies. The same seed gives the same one. */
    randomCell(from: Cell, radius: number, seed: number | bigint): Cell | null {
        const { c } = this.machine;
        return this.machine.ask(raw.navkiln_cell, (cell) =>
            c.navkiln_random_cell(this.address, this.putCell(from), real(radius, "radius"), toSeed(seed), cell),
        );
    }

    /** The nearest cell where the agent can stand, within `radius` cells. */
    nearestStandable(cell: Cell, radius: number): Cell | null {
        return this.machine.ask(raw.navkiln_cell, (nearest) =>
            this.machine.c.navkiln_nearest_standable(this.address, this.putCell(cell), real(radius, "radius"), nearest),
        );
    }

    /** The goal for a path to a marker that is an area, or is reached from beside. It may cost as much as a field. */
    markerPlace(name: string, from: Cell): Cell | null {
        const { machine } = this;
        return machine.ask(raw.navkiln_cell, (place) =>
            machine.c.navkiln_marker_place(this.address, machine.putString(name), this.putCell(from), place),
        );
    }

    // ---- Fields. Each searches the whole map, and outlives this query. ----

    buildField(goals: readonly Cell[]): Field {
        const address = this.machine.fill(word, (field) =>
            this.machine.c.navkiln_build_field(this.address, this.putCells(goals), goals.length, field),
        );
        return new Field(this.level, address, null);
    }

    /** It leads away from threats, to ground that costs each at least `safeCost` to get to. */
    buildFleeField(threats: readonly Cell[], safeCost: number): Field {
        const safe = real(safeCost, "safeCost");
        const address = this.machine.fill(word, (field) =>
            this.machine.c.navkiln_build_flee_field(this.address, this.putCells(threats), threats.length, safe, field),
        );
        return new Field(this.level, address, null);
    }

    #putSearch(from: Cell, to: Cell, options: PathOptions) {
        return [this.address, this.putCell(from), this.putCell(to), putPathOptions(this.machine, options)] as const;
    }

    #putLine(from: Point, to: Point) {
        return [this.machine.put(raw.navkiln_point, from), this.machine.put(raw.navkiln_point, to)] as const;
    }

    #putCosts(costs: Costs): number {
        checkOptions(costs, ["walls", "closedDoors", "terrains", "extra"]);
        const { walls = [], closedDoors = [], terrains = {}, extra = [] } = costs;
        const { machine } = this;
        const priced = Object.entries(terrains).map(([name, cost]) => ({ name, cost }));
        return machine.put(raw.navkiln_costs, {
            walls: this.putCells(walls),
            wall_count: walls.length,
            closed_doors: machine.putArray(
                word,
                list(closedDoors).map((name) => machine.putString(name)),
            ),
            closed_door_count: closedDoors.length,
            terrains: putTerrains(machine, priced),
            terrain_count: priced.length,
            extra_cells: this.putCells(list(extra).map((item) => item.cell)),
            extra_costs: machine.putArray(
                cost,
                extra.map((item) => item.cost),
            ),
            extra_count: extra.length,
        });
    }
}
