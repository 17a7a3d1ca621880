// The enums of runtime.h, as strings.
import * as raw from "../generated/raw.js";
import { describe } from "./checks.js";

class Choices<Name extends string> {
    readonly #what: string;
    readonly #values: Map<Name, number>;
    readonly #names: Map<number, Name>;

    constructor(what: string, values: Record<Name, number>) {
        const entries = Object.entries(values) as [Name, number][];
        this.#what = what;
        this.#values = new Map(entries);
        this.#names = new Map(entries.map(([name, value]) => [value, name]));
    }

    toC(name: Name): number {
        const value = this.#values.get(name);
        if (value === undefined) {
            const names = [...this.#values.keys()].map(describe).join(", ");
            throw new RangeError(`${this.#what} must be one of ${names}, not ${describe(name)}`);
        }
        return value;
    }

    fromC(value: number): Name {
        const name = this.#names.get(value);
        if (name === undefined) {
            throw new RangeError(`the runtime gave an unknown ${this.#what}, ${value}`);
        }
        return name;
    }
}

type NameOf<Of> = Of extends Choices<infer Name> ? Name : never;

export type ErrorCode = NameOf<typeof errorCodes>;
export const errorCodes = new Choices("error", {
    "unknown-name": raw.NAVKILN_UNKNOWN_NAME,
    "invalid-argument": raw.NAVKILN_INVALID_ARGUMENT,
    "cannot-read": raw.NAVKILN_CANNOT_READ,
    damaged: raw.NAVKILN_DAMAGED,
    unsupported: raw.NAVKILN_UNSUPPORTED,
    "out-of-memory": raw.NAVKILN_OUT_OF_MEMORY,
});

export type Topology = NameOf<typeof topologies>;
export const topologies = new Choices("topology", {
    square4: raw.NAVKILN_SQUARE4,
    square8: raw.NAVKILN_SQUARE8,
    "hex-odd-r": raw.NAVKILN_HEX_ODD_R,
    "hex-even-r": raw.NAVKILN_HEX_EVEN_R,
    "hex-odd-q": raw.NAVKILN_HEX_ODD_Q,
    "hex-even-q": raw.NAVKILN_HEX_EVEN_Q,
});

export type Corners = NameOf<typeof cornerRules>;
export const cornerRules = new Choices("corners", {
    never: raw.NAVKILN_CORNERS_NEVER,
    one: raw.NAVKILN_CORNERS_ONE,
    always: raw.NAVKILN_CORNERS_ALWAYS,
});

export type EntryKind = NameOf<typeof entryKinds>;
export const entryKinds = new Choices("kind", {
    level: raw.NAVKILN_LEVEL,
    terrain: raw.NAVKILN_TERRAIN,
    agent: raw.NAVKILN_AGENT,
    marker: raw.NAVKILN_MARKER,
    door: raw.NAVKILN_DOOR,
    link: raw.NAVKILN_LINK,
    field: raw.NAVKILN_FIELD,
    route: raw.NAVKILN_ROUTE,
    portal: raw.NAVKILN_PORTAL,
    "object-layer": raw.NAVKILN_OBJECT_LAYER,
    "tile-layer": raw.NAVKILN_TILE_LAYER,
    tileset: raw.NAVKILN_TILESET,
});

export type MarkerKind = NameOf<typeof markerKinds>;
export const markerKinds = new Choices("kind", {
    point: raw.NAVKILN_POINT,
    spawn: raw.NAVKILN_SPAWN,
    goal: raw.NAVKILN_GOAL,
    key: raw.NAVKILN_KEY,
});

export type Reach = NameOf<typeof reaches>;
export const reaches = new Choices("reach", {
    inside: raw.NAVKILN_REACH_INSIDE,
    beside: raw.NAVKILN_REACH_BESIDE,
    none: raw.NAVKILN_REACH_NONE,
});

export type Move = NameOf<typeof moves>;
export const moves = new Choices("move", {
    step: raw.NAVKILN_STEP,
    "take-link": raw.NAVKILN_TAKE_LINK,
    arrived: raw.NAVKILN_ARRIVED,
    stranded: raw.NAVKILN_STRANDED,
});

export type Heuristic = NameOf<typeof heuristics>;
export const heuristics = new Choices("heuristic", {
    tightest: raw.NAVKILN_TIGHTEST,
    zero: raw.NAVKILN_ZERO,
    manhattan: raw.NAVKILN_MANHATTAN,
    octile: raw.NAVKILN_OCTILE,
    euclidean: raw.NAVKILN_EUCLIDEAN,
    chebyshev: raw.NAVKILN_CHEBYSHEV,
    hex: raw.NAVKILN_HEX,
});

export type Method = NameOf<typeof methods>;
export const methods = new Choices("method", {
    exact: raw.NAVKILN_EXACT,
    weighted: raw.NAVKILN_WEIGHTED,
    hierarchy: raw.NAVKILN_HIERARCHY,
    waypoints: raw.NAVKILN_WAYPOINTS,
    mesh: raw.NAVKILN_MESH,
});

export type Fence = NameOf<typeof fences>;
export const fences = new Choices("fence", {
    none: raw.NAVKILN_NO_FENCE,
    "bars-leaving": raw.NAVKILN_BARS_LEAVING,
    "bars-entering": raw.NAVKILN_BARS_ENTERING,
    "bars-both": raw.NAVKILN_BARS_BOTH,
});

export type Avoidance = NameOf<typeof avoidances>;
export const avoidances = new Choices("avoidance", {
    separation: raw.NAVKILN_SEPARATION,
    orca: raw.NAVKILN_ORCA,
});

export type EventKind = NameOf<typeof eventKinds>;
export const eventKinds = new Choices("event", {
    arrived: raw.NAVKILN_UNIT_ARRIVED,
    stranded: raw.NAVKILN_UNIT_STRANDED,
    "entered-link": raw.NAVKILN_UNIT_ENTERED_LINK,
    "left-link": raw.NAVKILN_UNIT_LEFT_LINK,
});

export type PortalKind = NameOf<typeof portalKinds>;
export const portalKinds = new Choices("kind", {
    optional: raw.NAVKILN_PORTAL_OPTIONAL,
    forced: raw.NAVKILN_PORTAL_FORCED,
    anywhere: raw.NAVKILN_PORTAL_ANYWHERE,
});
