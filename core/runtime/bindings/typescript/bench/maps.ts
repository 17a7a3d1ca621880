import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { seeded } from "../tests/support.js";

export const terrains = [
    { name: "wall", glyph: "#", cost: Infinity },
    { name: "road", glyph: ".", cost: 1 },
    { name: "grass", glyph: "g", cost: 2 },
    { name: "forest", glyph: "f", cost: 4 },
    { name: "marsh", glyph: "m", cost: 8 },
];

export interface Ground {
    name: string;
    /** Each item is an index in `terrains`. */
    rows: number[][];
}

/** Smooth hills and valleys from 0 to 1, about `span` cells across. */
function noise(size: number, span: number, random: () => number): (x: number, y: number) => number {
    const across = Math.ceil(size / span) + 1;
    const heights = Array.from({ length: across * across }, random);
    const mix = (from: number, to: number, part: number) => from + (to - from) * (part % 1);
    return (x, y) => {
        const corner = Math.floor(y / span) * across + Math.floor(x / span);
        const along = (at: number) => mix(heights[at] ?? 0, heights[at + 1] ?? 0, x / span);
        return mix(along(corner), along(corner + across), y / span);
    };
}

/** Outcrops of rock cover about a quarter of it. */
export function generate(size: number, kind: "uniform" | "weighted"): Ground {
    const random = seeded(size);
    const rock = noise(size, 8, random);
    const growth = noise(size, 16, random);
    const terrainAt = (x: number, y: number) =>
        rock(x, y) > 0.65 ? 0 : kind === "uniform" ? 1 : 1 + Math.floor(4 * growth(x, y));
    const rows = Array.from({ length: size }, (_, y) => Array.from({ length: size }, (_, x) => terrainAt(x, y)));
    return { name: `${kind} ${size}²`, rows };
}

export function readMovingAi(file: string): Ground {
    const [header, body] = readFileSync(file, "utf8").split(/^map\r?\n/m);
    if (!header?.startsWith("type ") || !body) {
        throw new Error(`${file} is not a Moving AI map.`);
    }
    const rows = body
        .trim()
        .split(/\r?\n/)
        .map((row) => Array.from(row, (glyph) => (".GS".includes(glyph) ? 1 : 0)));
    return { name: basename(file, ".map"), rows };
}
