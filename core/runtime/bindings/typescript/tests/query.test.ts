import { load, type Cell } from "navkiln";
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, at, command, drawn, exported, inCheckout, openGround, seeded } from "./support.js";

const navkiln = await load();
const yard = drawn(
    "..#..", //
    ".~#..",
    ".....",
);

/** Each cell's cost to the goal on a square4 grid, by relaxing every step until nothing changes. */
function naiveCosts(prices: number[], width: number, goal: number): number[] {
    const costs = prices.map((price, index) => (index === goal && price < Infinity ? 0 : Infinity));
    for (let changed = true; changed;) {
        changed = false;
        prices.forEach((price, from) => {
            const sideways = [from - 1, from + 1].filter((to) => Math.floor(to / width) === Math.floor(from / width));
            for (const to of [...sideways, from - width, from + width]) {
                const cost = (prices[to] ?? Infinity) + (costs[to] ?? Infinity);
                if (price < Infinity && cost < (costs[from] ?? 0)) {
                    [costs[from], changed] = [cost, true];
                }
            }
        });
    }
    return costs;
}

test("paths, fields and replanners agree with a naive search on random maps as they change", () => {
    const terrains = yard.terrains;
    let found = 0;
    for (let seed = 1; seed <= 40; ++seed) {
        const random = seeded(seed);
        const below = (count: number) => Math.floor(random() * count);
        const [width, height] = [2 + below(14), 2 + below(14)];
        const cellOf = (index: number) => at(index % width, Math.floor(index / width));
        const cells = Array.from({ length: width * height }, () => Math.max(below(5) - 2, 0));
        const goal = below(cells.length);
        using level = navkiln.createLevel({ ...yard, width, height, cells });
        const query = level.createQuery();
        const field = query.buildField([cellOf(goal)]);
        const replanner = level.createReplanner(cellOf(goal));
        for (let change = 0; change < 4; ++change) {
            const [index, terrain] = [below(cells.length), below(3)];
            cells[index] = terrain;
            level.setCells([cellOf(index)], terrains[terrain]?.name ?? "");
            field.repair();
            const prices = cells.map((index) => terrains[index]?.cost ?? NaN);
            naiveCosts(prices, width, goal).forEach((cost, index) => {
                const [from, where] = [cellOf(index), `seed ${seed}, change ${change}, cell ${index}`];
                const path = query.findPath(from, cellOf(goal));
                const walked = path?.cells.slice(1).reduce((sum, cell) => sum + query.costAt(cell), 0);
                assert.equal(path?.cost ?? Infinity, cost, where);
                assert.equal(walked ?? Infinity, cost, where);
                assert.equal(field.sampleCell(from).cost, cost, where);
                assert.equal(replanner.replan(from)?.cost ?? Infinity, cost, where);
                assert.equal(query.reaches(from, cellOf(goal)), cost < Infinity, where);
                found += path ? 1 : 0;
            });
        }
    }
    assert.ok(found > 3000, `only ${found} paths`);
});

test("each method gives the command's path", () => {
    const file = inCheckout("levels/mill-valley.yaml");
    using level = navkiln.openLevel(exported(file, "--prepare", "hierarchy", "--prepare", "navmesh"));
    const query = level.createQuery();
    const [from, to] = [level.marker("start").cell, level.marker("exit").cell];
    for (const [options, flags] of [
        [{ smooth: true }, ["--smooth"]],
        [{ weight: 3 }, ["--weight", "3"]],
        [{ method: "hierarchy" }, ["--algorithm", "hierarchy"]],
        [{ method: "mesh" }, ["--algorithm", "navmesh"]],
    ] as const) {
        const json = command("path", file, "--from", "start", "--to", "exit", "--format", "json", ...flags);
        const expected = JSON.parse(json) as {
            cost: number;
            cells: number[][];
            expanded: number;
            waypoints?: number[];
        };
        const path = query.findPath(from, to, options);
        assertNear(path?.cost, expected.cost);
        assert.deepEqual(
            path?.cells.map(({ x, y }) => [x, y]),
            expected.cells,
        );
        assert.deepEqual(path.pointCells, expected.waypoints ?? [...expected.cells.keys()]);
        assert.equal(path.expanded, expected.expanded);
    }
    const stops = query.findPath(from, to, { method: "waypoints" })?.cells ?? assert.fail();
    assert.ok(stops.length < (query.findPath(from, to)?.cells.length ?? 0));
    const start = at(from.x + 0.4, from.y + 0.6);
    assert.deepEqual(query.findMeshPath(start, level.centreOf(to), 0.25)?.points[0], start);
    assert.throws(() => query.findMeshPath(start, start, 0.5), /clearance/);
});

test("a path in slices is the whole one", () => {
    using level = navkiln.createLevel(yard);
    const query = level.createQuery();
    const whole = query.findPath(at(0, 0), at(4, 0));
    query.beginPath(at(0, 0), at(4, 0));
    assert.deepEqual(query.continuePath(1), { done: false, path: null });
    assert.deepEqual(query.continuePath(Infinity), { done: true, path: whole });
    query.beginPath(at(0, 0), at(2, 0));
    assert.deepEqual(query.continuePath(1), { done: true, path: null });
});

test("a path goes to the cheapest goal, or as near as it can", () => {
    using level = navkiln.createLevel(yard);
    const query = level.createQuery();
    assert.equal(query.findPathToAny(at(0, 0), [at(3, 0), at(2, 2), at(4, 2)])?.goal, 1);
    assert.equal(query.findPathToAny(at(0, 0), [at(2, 0)]), null);
    assert.equal(query.findPathTowards(at(0, 0), at(4, 0))?.partial, false);
    level.setCells([at(2, 2)], "wall");
    const path = query.findPathTowards(at(0, 0), at(4, 0));
    assert.equal(path?.partial, true);
    assert.deepEqual(path.cells.at(-1), at(1, 0));
});

test("a query's own costs hold until they are taken away", () => {
    using level = navkiln.createLevel({ ...yard, doors: [{ name: "gap", cells: [at(2, 2)] }] });
    const query = level.createQuery();
    const costWith = (costs: Parameters<typeof query.setCosts>[0]) => {
        query.setCosts(costs);
        return query.findPath(at(0, 0), at(4, 2))?.cost;
    };
    assert.equal(costWith({ walls: [at(0, 2)] }), 8);
    assert.equal(costWith({ closedDoors: ["gap"] }), undefined);
    assert.equal(costWith({ terrains: { mud: 0.5 } }), 5.5);
    assert.equal(
        costWith({
            extra: [
                { cell: at(2, 2), cost: 10 },
                { cell: at(3, 2), cost: 0.25 },
            ],
        }),
        16.25,
    );
    assert.equal(costWith(null), 6);
});

test("ranges, rays and places", () => {
    using level = navkiln.createLevel(yard, { cellSize: 2 });
    const query = level.createQuery();
    assert.deepEqual(query.findRange(at(1, 0), 2.5), {
        cells: [at(1, 0), at(0, 0), at(0, 1)],
        costs: [0, 1, 2],
        previous: [0, 0, 1],
    });
    assert.deepEqual(query.findRange(at(2, 0), 9).cells, []);
    assert.equal(query.castRay(at(1, 5), at(9, 5)), null);
    const hit = query.castRay(at(1, 1), at(9, 1));
    assert.deepEqual([hit?.cell, hit?.side], [at(1, 0), 0]);
    assertNear(hit?.point.x, 4);
    assertNear(hit?.distance, 3);
    assert.deepEqual(query.wouldEachReach([at(2, 2)], [at(0, 0), at(3, 0)], at(4, 2)), [false, true]);
    assert.equal(query.wouldReach([at(2, 2)], [at(0, 0), at(3, 0)], at(4, 2)), false);
    assert.equal(query.wouldReach([at(0, 2)], [at(0, 0), at(3, 0)], at(4, 2)), true);
    assert.deepEqual(query.nearestStandable(at(5, 1), 1), at(4, 1));
    assert.equal(query.nearestStandable(at(2, 0), 0.5), null);
    assert.equal(query.safeScale("manhattan"), 1);
    assert.equal(query.safeScale("zero"), Infinity);
});

test("every bit of a seed counts", () => {
    using level = navkiln.createLevel(openGround(100));
    const query = level.createQuery();
    const pick = (seed: number | bigint): Cell | null => query.randomCell(at(0, 0), Infinity, seed);
    assert.deepEqual(pick(5), pick(5n));
    assert.notDeepEqual(pick(5n + 2n ** 63n), pick(5n));
});

test("fields steer towards goals and away from threats, singly and in bulk", () => {
    using level = navkiln.createLevel(drawn("....#"));
    const query = level.createQuery();
    const field = query.buildField([at(0, 0)]);
    assert.deepEqual(field.samplePoint(at(2.5, 0.5)), { move: "step", next: at(1, 0), direction: at(-1, 0), cost: 2 });
    assert.equal(field.sampleCell(at(0, 0)).move, "arrived");
    assert.equal(field.sampleCell(at(4, 0)).move, "stranded");
    assert.deepEqual(query.buildFleeField([at(0, 0)], 3).sampleCell(at(1, 0)).next, at(2, 0));

    const points = [at(1.25, 0.75), at(3.5, 0.1), at(-4, 0)];
    const directions = new Float64Array(6).fill(9);
    field.sampleDirections(Float64Array.from(points.flatMap(({ x, y }) => [x, y])), directions);
    assert.deepEqual(
        [...directions],
        points.map((point) => field.samplePoint(point).direction).flatMap(({ x, y }) => [x, y]),
    );
});
