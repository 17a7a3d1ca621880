// Usage: main.js [MOVING_AI_MAP...]
// Prints a Markdown table of the CPU time for a path, and how many times as long the peers take.
import { load, type Cell, type Level } from "navkiln";
import assert from "node:assert/strict";
import { seeded } from "../tests/support.js";
import { easyStarFinder, levelFromArrays, navkilnFinder, pathFindingFinders, preparedLevel } from "./finders.js";
import type { Finder, Topology } from "./finders.js";
import { generate, readMovingAi, terrains, type Ground } from "./maps.js";

interface Trip {
    from: Cell;
    to: Cell;
    cost: number;
}

const tripCount = 40;
const navkiln = await load();

/** Between random cells that have a way between them. Any other pair would flatter Navkiln, which needs no search. */
function chooseTrips(level: Level): Trip[] {
    using query = level.createQuery();
    const random = seeded(1);
    const anyCell = () => ({ x: Math.floor(random() * level.width), y: Math.floor(random() * level.height) });
    const trips: Trip[] = [];
    while (trips.length < tripCount) {
        const [from, to] = [anyCell(), anyCell()];
        const cost = query.findPath(from, to)?.cost;
        if (cost) {
            trips.push({ from, to, cost });
        }
    }
    return trips;
}

/** Walks a path by the rules, and fails if it breaks them. */
function price({ rows }: Ground, topology: Topology, trip: Trip, path: ReturnType<Finder>): number {
    const cells = path.map((cell) => (Array.isArray(cell) ? { x: cell[0] ?? NaN, y: cell[1] ?? NaN } : cell));
    const costAt = (x: number, y: number) => terrains[rows[y]?.[x] ?? 0]?.cost ?? Infinity;
    assert.deepEqual([cells[0], cells.at(-1)], [trip.from, trip.to]);
    let [last, total] = [trip.from, 0];
    for (const cell of cells.slice(1)) {
        const length = Math.hypot(cell.x - last.x, cell.y - last.y);
        assert.ok(length < (topology === "square4" ? 1.1 : 1.5), "a step is too long");
        assert.ok(costAt(cell.x, last.y) + costAt(last.x, cell.y) < Infinity, "a step cuts a corner");
        [last, total] = [cell, total + length * costAt(cell.x, cell.y)];
    }
    return total;
}

/** Milliseconds of the process's CPU time for a trip: the best of three rounds of at least 0.2 s. */
function time(trips: Trip[], work: (from: Cell, to: Cell) => unknown): number {
    const rounds = [1, 2, 3].map(() => {
        globalThis.gc?.();
        const start = process.cpuUsage();
        for (let count = trips.length; ; count += trips.length) {
            trips.forEach(({ from, to }) => work(from, to));
            const { user, system } = process.cpuUsage(start);
            if (user + system >= 200_000) {
                return (user + system) / 1000 / count;
            }
        }
    });
    return Math.min(...rounds);
}

function race(ground: Ground, topology: Topology): string[] {
    using level = levelFromArrays(navkiln, ground, topology);
    using prepared = preparedLevel(navkiln, ground, topology);
    const trips = chooseTrips(level);
    // Checking the paths also warms the code up.
    const run = (finder: Finder, isExact = true) => {
        const excesses = trips.map((trip) => price(ground, topology, trip, finder(trip.from, trip.to)) / trip.cost - 1);
        assert.ok(
            excesses.every((excess) => excess > -1e-6 && excess < (isExact ? 1e-6 : Infinity)),
            "costs differ",
        );
        return { ms: time(trips, finder), excess: excesses.reduce((sum, excess) => sum + excess) / trips.length };
    };
    const [plain, ready] = [run(navkilnFinder(level)).ms, run(navkilnFinder(prepared)).ms];
    const figure = (number: number) => Number(number.toPrecision(2));
    const ratios = (ms: number) => `${figure(ms / plain)}×, ${figure(ms / ready)}×`;

    // With diagonals, EasyStar's heuristic overestimates, and it has no other.
    const star = run(easyStarFinder(ground, topology), topology === "square4");
    const excess = topology === "square4" ? "" : ` (+${figure(100 * star.excess)}%)`;
    const row = [ground.name, topology, `${figure(plain)}, ${figure(ready)}`, ratios(star.ms) + excess];
    if (ground.rows.some((cells) => cells.some((index) => index > 1))) {
        return [...row, "has no costs", ""];
    }
    const { finders, clone } = pathFindingFinders(ground, topology);
    const best = Math.min(...finders.map((finder) => run(finder).ms));
    return [...row, ratios(best), `${Math.round((100 * time(trips, clone)) / best)}%`];
}

const files = process.argv.slice(2);
const grounds = files.length
    ? files.map(readMovingAi)
    : (["uniform", "weighted"] as const).flatMap((kind) => [64, 256, 512].map((size) => generate(size, kind)));
console.log(
    "| map | grid | Navkiln, ms | EasyStar.js | PathFinding.js | of which cloning |\n|---|---|---|---|---|---|",
);
for (const ground of grounds) {
    for (const topology of ["square4", "square8"] as const) {
        console.log(`| ${race(ground, topology).join(" | ")} |`);
    }
}
