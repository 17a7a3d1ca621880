import type { Cell, LevelMap } from "navkiln";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const folder = mkdtempSync(join(tmpdir(), "navkiln-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** A path in a new, empty folder outside the checkout. */
export function temporary(name = ""): string {
    return join(mkdtempSync(join(folder, "test-")), name);
}

/** This runs from the binding's build/tests. */
export function inCheckout(path: string): string {
    return fileURLToPath(new URL(`../../../../../../${path}`, import.meta.url));
}

export function fromScript(variable: "NAVKILN_PROGRAM" | "NAVKILN_TARBALL"): string {
    return process.env[variable] ?? assert.fail(`${variable} is not set; run scripts/typescript`);
}

export function command(...words: string[]): string {
    return execFileSync(fromScript("NAVKILN_PROGRAM"), words, { encoding: "utf8" });
}

export function exported(level: string, ...options: string[]): Buffer {
    const file = temporary("level.nav");
    command("export", level, "-o", file, ...options);
    return readFileSync(file);
}

export function fixture(name = "format-1.nav"): Buffer {
    return readFileSync(inCheckout(`tests/fixtures/${name}`));
}

/** Numbers from 0 up to 1, by a linear congruential generator. */
export function seeded(seed: number): () => number {
    let state = Math.imul(seed, 0x9e3779b9);
    return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export function at(x: number, y: number): Cell {
    return { x, y };
}

/** "." is floor, "~" is mud that costs 3, and "#" is wall. */
export function drawn(...rows: string[]): LevelMap {
    return {
        width: rows[0]?.length ?? 0,
        height: rows.length,
        topology: "square4",
        terrains: [
            { name: "floor", cost: 1 },
            { name: "mud", cost: 3 },
            { name: "wall", cost: Infinity },
        ],
        cells: Array.from(rows.join(""), (glyph) => ".~#".indexOf(glyph)),
    };
}

export function openGround(size: number): LevelMap {
    return { ...drawn(), width: size, height: size, cells: new Uint8Array(size * size) };
}

export function assertNear(actual: number | undefined, expected: number, tolerance = 1e-6): void {
    assert.ok(actual === expected || Math.abs((actual ?? NaN) - expected) <= tolerance, `${actual} is not ${expected}`);
}

export function collectGarbage(): void {
    (globalThis.gc ?? assert.fail("run node with --expose-gc"))();
}
