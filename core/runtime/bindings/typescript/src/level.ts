import * as raw from "../generated/raw.js";
import { bytesOf, describe, flag, int32 } from "./checks.js";
import { entryKinds, fences, markerKinds, portalKinds, reaches, topologies } from "./choices.js";
import type { EntryKind, Fence, Topology } from "./choices.js";
import { Crowd } from "./crowd.js";
import { NavkilnError } from "./error.js";
import { Field } from "./field.js";
import { Handle } from "./handle.js";
import type { Machine, Struct } from "./machine.js";
import { copyPath } from "./paths.js";
import { Query } from "./query.js";
import { Replanner } from "./replanner.js";
import { Resource } from "./resource.js";
import { cost, word } from "./scalars.js";
import type { Agent, Cell, CrowdOptions, Door, Link, Marker, Path, Point, Portal } from "./types.js";
import type { TileLayer, Tileset } from "./types.js";

/** Apart from the class, so that the closure cannot hold the level and keep it from being collected. */
function levelResource(machine: Machine, address: number, file: number): Resource {
    return new Resource(machine, "level", address, [], () => {
        machine.c.navkiln_close(address);
        machine.c.free(file);
    });
}

export class Level extends Handle {
    readonly name: string;
    readonly width: number;
    readonly height: number;
    readonly topology: Topology;
    /** What portals call the level; null unless it was exported as part of a world. */
    readonly nameInWorld: string | null;

    /** @internal `file` is the block that the level uses in place, or 0. */
    constructor(machine: Machine, address: number, file: number) {
        super(levelResource(machine, address, file));
        const info = machine.fill(raw.navkiln_info, (result) => machine.c.navkiln_get_info(address, result));
        this.name = machine.string(info.name);
        this.width = info.width;
        this.height = info.height;
        this.topology = topologies.fromC(info.topology);
        this.nameInWorld = machine.optionalString(machine.c.navkiln_name_in_world(address));
    }

    // ---- Making things. Each agent is by default the first. ----

    /** A query keeps its memory between searches, so make one and use it again. */
    createQuery(agent?: string): Query {
        return new Query(this, agent);
    }

    createCrowd(options: CrowdOptions = {}): Crowd {
        return new Crowd(this, options);
    }

    createReplanner(goal: Cell, agent?: string): Replanner {
        return new Replanner(this, goal, agent);
    }

    // ---- Cells ----

    /** The cell may be off the map. */
    cellAt(point: Point): Cell {
        const { machine } = this;
        return machine.fill(raw.navkiln_cell, (result) => {
            machine.c.navkiln_cell_at(result, this.address, machine.put(raw.navkiln_point, point));
        });
    }

    centreOf(cell: Cell): Point {
        const { machine } = this;
        return machine.fill(raw.navkiln_point, (result) => {
            machine.c.navkiln_centre_of(result, this.address, this.putCell(cell));
        });
    }

    /** The terrain's name; null off the map. */
    terrainAt(cell: Cell): string | null {
        return this.#text(() => this.machine.c.navkiln_terrain_at(this.address, this.putCell(cell)));
    }

    /**
     * Bit d is set when a fence bars leaving the cell by side d. The sides run clockwise: E, S, W, N on squares, from E
     * on pointy hexes and from SE on flat ones.
     */
    fencesAt(cell: Cell): number {
        return this.machine.call(() => this.machine.c.navkiln_fences_at(this.address, this.putCell(cell)));
    }

    // ---- Entries. A name that the level lacks is an error. ----

    names(kind: EntryKind): string[] {
        return this.#texts((index) => this.machine.c.navkiln_entry_name(this.address, entryKinds.toC(kind), index));
    }

    /** The plain values of an entry's `properties`, as text. Dots in keys lead into maps and lists: "loot.0.item". */
    properties(kind: "level"): Map<string, string>;
    properties(kind: EntryKind, name: string): Map<string, string>;
    properties(kind: EntryKind, name = ""): Map<string, string> {
        if (kind !== "level" && !this.names(kind).includes(name)) {
            throw new NavkilnError("unknown-name", `the level has no ${kind} named ${describe(name)}`);
        }
        const { machine } = this;
        return machine.call(() => {
            const entry = [this.address, entryKinds.toC(kind), machine.putString(name)] as const;
            const keys = this.#texts((index) => machine.c.navkiln_property_key(...entry, index));
            const valueOf = (key: string) => machine.c.navkiln_property(...entry, machine.putString(key));
            return new Map(keys.map((key) => [key, machine.string(valueOf(key))]));
        });
    }

    agent(name?: string): Agent {
        const { machine } = this;
        const agent = machine.fill(raw.navkiln_agent, (result) =>
            machine.c.navkiln_get_agent(this.address, machine.putOptionalString(name), result),
        );
        const costOf = (index: number) => machine.get(cost, agent.costs + index * cost.bytes);
        return {
            name: machine.string(agent.name),
            cellsAcross: agent.cells_across,
            costs: Object.fromEntries(this.names("terrain").map((terrain, index) => [terrain, costOf(index)])),
            ignoresFences: agent.ignores_fences !== 0,
        };
    }

    marker(name: string): Marker {
        const { machine } = this;
        const marker = this.#entry(raw.navkiln_marker, machine.c.navkiln_get_marker, name);
        return {
            ...marker,
            kind: markerKinds.fromC(marker.kind),
            reach: reaches.fromC(marker.reach),
            key: machine.string(marker.key),
            class: this.#text(() => machine.c.navkiln_marker_class(this.address, machine.putString(name))) ?? "",
            layer: this.#text(() => machine.c.navkiln_marker_layer(this.address, machine.putString(name))) ?? "",
        };
    }

    door(name: string): Door {
        const door = this.#entry(raw.navkiln_door, this.machine.c.navkiln_get_door, name);
        const cells = this.machine.getArray(raw.navkiln_cell, door.cells, door.cell_count);
        return { name, cells, closed: door.closed !== 0 };
    }

    link(name: string): Link {
        const { two_way, ...link } = this.#entry(raw.navkiln_link, this.machine.c.navkiln_get_link, name);
        return { ...link, twoWay: two_way !== 0 };
    }

    portal(name: string): Portal {
        const { machine } = this;
        const portal = this.#entry(raw.navkiln_portal, machine.c.navkiln_get_portal, name);
        return {
            kind: portalKinds.fromC(portal.kind),
            cells: machine.getArray(raw.navkiln_cell, portal.cells, portal.cell_count),
            toLevel: machine.string(portal.to_level),
            toMarker: machine.string(portal.to_marker),
            toCell: portal.to_cell,
            key: machine.string(portal.key),
            cost: portal.cost,
        };
    }

    tileLayer(name: string): TileLayer {
        const layer = this.#entry(raw.navkiln_tile_layer, this.machine.c.navkiln_get_tile_layer, name);
        const tiles = this.machine.bytesAt(layer.tiles, this.width * this.height * word.bytes).slice();
        return { ...layer, visible: layer.visible !== 0, tiles: new Uint32Array(tiles.buffer) };
    }

    tileset(name: string): Tileset {
        const tileset = this.#entry(raw.navkiln_tileset, this.machine.c.navkiln_get_tileset, name);
        const { tile_width: tileWidth, tile_height: tileHeight, margin, spacing } = tileset;
        return { tileWidth, tileHeight, margin, spacing, image: this.machine.string(tileset.image) };
    }

    /** A baked route. */
    route(name: string): Path {
        return copyPath(this.machine, this.#entry(raw.navkiln_path, this.machine.c.navkiln_get_route, name));
    }

    /** Whether changes have made the route wrong, or opened a cheaper way. It takes a pass over the map. */
    isRouteOutdated(name: string): boolean {
        const { machine } = this;
        const status = this.run(() => machine.c.navkiln_check_route(this.address, machine.putString(name)));
        return status === raw.NAVKILN_OUTDATED;
    }

    /** A baked field. It lives as long as the level, and needs no closing. */
    field(name: string): Field {
        return new Field(this, this.#entry(word, this.machine.c.navkiln_get_field, name), name);
    }

    // ---- Changes. They hold for the searches that begin after them. Fields stay as they are until repaired. ----

    setCells(cells: readonly Cell[], terrain: string): void {
        const { machine } = this;
        this.run(() =>
            machine.c.navkiln_set_cells(this.address, this.putCells(cells), cells.length, machine.putString(terrain)),
        );
    }

    setDoor(name: string, { closed }: { closed: boolean }): void {
        const { machine } = this;
        this.run(() => machine.c.navkiln_set_door(this.address, machine.putString(name), flag(closed, "closed")));
    }

    /** The side is numbered as for `fencesAt`, and lies between two cells of the map. */
    setFence(cell: Cell, side: number, fence: Fence): void {
        this.run(() =>
            this.machine.c.navkiln_set_fence(this.address, this.putCell(cell), int32(side, "side"), fences.toC(fence)),
        );
    }

    /** Adds or replaces a link, or with null removes it. */
    setLink(name: string, link: (Omit<Link, "twoWay"> & Partial<Link>) | null): void {
        const { machine } = this;
        const put = ({ from, to, cost, twoWay = false }: NonNullable<typeof link>) =>
            machine.put(raw.navkiln_link, { from, to, cost, two_way: flag(twoWay, "twoWay") });
        this.run(() =>
            machine.c.navkiln_set_link(this.address, machine.putString(name), link === null ? 0 : put(link)),
        );
    }

    /** The changes that `work` makes take hold together when it returns or throws. It must not be async. */
    batch(work: () => unknown): void {
        this.run(() => this.machine.c.navkiln_begin_changes(this.address));
        try {
            if (work() instanceof Promise) {
                throw new TypeError("a batch of changes cannot be async");
            }
        } finally {
            if (!this.closed) {
                this.run(() => this.machine.c.navkiln_commit_changes(this.address));
            }
        }
    }

    /** How the level differs from its file, for a saved game. It holds no units. */
    saveChanges(): Uint8Array {
        const { machine } = this;
        const save = (buffer: number, capacity: number) =>
            machine.fill(word, (bytes) => machine.c.navkiln_save_changes(this.address, buffer, capacity, bytes));
        return machine.call(() => {
            const capacity = save(0, 0);
            const buffer = machine.reserve(capacity);
            return machine.bytesAt(buffer, save(buffer, capacity)).slice();
        });
    }

    /** This also undoes all other changes. */
    restoreChanges(saved: ArrayBuffer | ArrayBufferView): void {
        const { machine } = this;
        const bytes = bytesOf(saved);
        this.run(() => machine.c.navkiln_restore_changes(this.address, machine.putBytes(bytes), bytes.length));
    }

    #entry<Value>(struct: Struct<Value>, get: (level: number, name: number, result: number) => number, name: string) {
        return this.machine.fill(struct, (result) => get(this.address, this.machine.putString(name), result));
    }

    #text(get: () => number): string | null {
        return this.machine.optionalString(this.machine.call(get));
    }

    #texts(get: (index: number) => number): string[] {
        const texts: string[] = [];
        for (let address; (address = get(texts.length)) !== 0;) {
            texts.push(this.machine.string(address));
        }
        return texts;
    }
}
