export type {
    Avoidance,
    Corners,
    EntryKind,
    ErrorCode,
    EventKind,
    Fence,
    Heuristic,
    MarkerKind,
    Method,
    Move,
    PortalKind,
    Reach,
    Topology,
} from "./choices.js";
export type { Crowd } from "./crowd.js";
export { NavkilnError } from "./error.js";
export type { Field } from "./field.js";
export type { Level } from "./level.js";
export { load, type Navkiln } from "./navkiln.js";
export type { Query } from "./query.js";
export type { Replanner } from "./replanner.js";
export type { Leg, Router } from "./router.js";
export type * from "./types.js";
