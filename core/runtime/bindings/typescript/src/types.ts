// The plain values of the interface. Results are copies unless they say otherwise.
import type {
    Avoidance,
    Corners,
    EventKind,
    MarkerKind,
    Method,
    Move,
    PortalKind,
    Reach,
    Topology,
} from "./choices.js";

/** A column and a row: integers. */
export interface Cell {
    readonly x: number;
    readonly y: number;
}

/** A position in the world, with y growing downwards. */
export interface Point {
    readonly x: number;
    readonly y: number;
}

export interface LoadOptions {
    /** The most that `bytesInUse` may be. To need more stops the runtime, as any lack of memory does. */
    memoryLimit?: number;
}

export interface OpenOptions {
    /** The distance in the world between the centres of neighbours. By default 1. */
    cellSize?: number;
    /** The centre of cell 0, 0 is half a `cellSize` from it along both axes. */
    origin?: Point;
}

/** By terrain's name: from 0.01 to 1000, or Infinity where there is no way. */
export type TerrainCosts = Readonly<Record<string, number>>;

export interface Agent {
    name: string;
    /** Its `size` in a level file, up to 64. By default 1. */
    cellsAcross: number;
    costs: TerrainCosts;
    ignoresFences: boolean;
}

export interface Door {
    name: string;
    cells: readonly Cell[];
    closed: boolean;
}

export interface LevelMap {
    /** Up to 8192. */
    width: number;
    height: number;
    topology: Topology;
    /** Row by row, each an index in `terrains`. */
    cells: ArrayLike<number>;
    /** Row by row, as `fencesAt` gives them. */
    fences?: ArrayLike<number>;
    /** Up to 255. */
    terrains: readonly { name: string; cost: number }[];
    /** With none, there is one named "default". An agent's `costs` need name only the terrains where it differs. */
    agents?: readonly (Pick<Agent, "name"> & Partial<Agent>)[];
    doors?: readonly (Omit<Door, "closed"> & Partial<Door>)[];
    /** From 1 to 2. By default the root of 2. */
    diagonalCost?: number;
    /** Whether a diagonal may pass walls. By default "never". */
    corners?: Corners;
}

export interface Link {
    from: Cell;
    to: Cell;
    cost: number;
    twoWay: boolean;
}

export interface Marker {
    kind: MarkerKind;
    /** The top left of its area. */
    cell: Cell;
    position: Point;
    width: number;
    height: number;
    reach: Reach;
    /** Each of these three is empty if it has none. */
    key: string;
    class: string;
    layer: string;
}

export interface TileLayer {
    visible: boolean;
    /**
     * Row by row; 0 for no tile. Bits 0 to 19 are its index in its sheet, and 24 to 31 its tileset's index plus 1. Bits
     * 20 to 22 flip it across, down and on its diagonal, the last first. On hexes, 22 turns it by 60° and 23 by 120°.
     */
    tiles: Uint32Array;
    /** In pixels. */
    offset: Point;
    opacity: number;
}

export interface Tileset {
    tileWidth: number;
    tileHeight: number;
    margin: number;
    spacing: number;
    /** The file's name with no folder, or such as "builtin:meadow". Empty when each tile has a file of its own. */
    image: string;
}

export interface Portal {
    kind: PortalKind;
    cells: Cell[];
    toLevel: string;
    /** Empty when it leads to `toCell`. */
    toMarker: string;
    toCell: Cell;
    /** Empty unless it needs one. */
    key: string;
    cost: number;
}

export interface Path {
    cost: number;
    /** Every cell, both ends included. Two that are not neighbours are a link's ends. */
    cells: Cell[];
    /** Where to walk straight between: each cell's centre, or fewer when smoothed. */
    points: Point[];
    /** Each point's index in `cells`. */
    pointCells: number[];
    expanded: number;
}

export interface PathOptions {
    /**
     * By default "exact", or "weighted" if there is a weight. "hierarchy", "waypoints" and "mesh" need a file that was
     * exported with --prepare.
     */
    method?: Method;
    /** By default the level's. */
    weight?: number;
    /** Straightens `points`. */
    smooth?: boolean;
}

export interface Sample {
    move: Move;
    /** The cell itself when arrived or stranded. */
    next: Cell;
    /** Of length 1, on the way to `next`; zero unless the move is a step. */
    direction: Point;
    /** To the goal; Infinity when stranded. */
    cost: number;
}

export interface Costs {
    walls?: readonly Cell[];
    closedDoors?: readonly string[];
    /** In place of what the agent pays there. */
    terrains?: TerrainCosts;
    /** Each move into one of these cells costs that much more: from 0 to 1e9. */
    extra?: readonly { cell: Cell; cost: number }[];
}

export interface Hit {
    /** The last one before the obstacle. */
    cell: Cell;
    /** Of `cell`, numbered as for `fencesAt`; -1 when the ray starts where the agent cannot stand. */
    side: number;
    point: Point;
    distance: number;
}

export interface Range {
    /** The cheapest first. */
    cells: Cell[];
    costs: number[];
    /** The index of the cell before each on a cheapest way to it; 0 for the start. */
    previous: number[];
}

export interface CrowdOptions {
    /** By default the level's first. */
    agent?: string;
    /** By default "separation". */
    avoidance?: Avoidance;
    /** Sends the units that follow fields around jams. That builds each field in use anew in each second. */
    avoidsCongestion?: boolean;
}

export interface Unit {
    position: Point;
    /** In the world's units. By default the playtest's for the agent. */
    radius: number;
    /** In those units a second on ground of cost 1. By default 3 cells. */
    speed: number;
}

export interface CrowdEvent {
    unit: number;
    kind: EventKind;
    /** Null unless the event is of a link. */
    link: string | null;
}

/** The crowd's next `step` or `read` writes over the three typed arrays. Nothing else touches them. */
export interface CrowdState {
    /** Rising. */
    ids: Uint32Array;
    /** The unit `ids[i]` is at `positions[2 * i]`, `positions[2 * i + 1]`. */
    positions: Float64Array;
    velocities: Float64Array;
    /** Of the last step, in order. */
    events: CrowdEvent[];
}
