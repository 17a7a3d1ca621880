import { load, type CrowdEvent, type CrowdOptions } from "navkiln";
import assert from "node:assert/strict";
import { test } from "node:test";
import { GCProfiler, getHeapStatistics } from "node:v8";
import { assertNear, at, collectGarbage, drawn, openGround } from "./support.js";

const navkiln = await load();

test("units move, stop and change as they are told", () => {
    using level = navkiln.createLevel(openGround(30), { cellSize: 10 });
    const crowd = level.createCrowd();
    const idle = crowd.add({ position: at(5, 105) });
    const walker = crowd.add({ position: at(5, 5), radius: 2, speed: 20 });
    crowd.followPath(walker, [at(29, 0)]);
    const { ids, positions, velocities } = crowd.step(2);
    assert.deepEqual([...ids], [idle, walker]);
    assert.deepEqual([...positions.subarray(0, 2)], [5, 105]);
    assertNear(positions[2], 45, 5);
    assertNear(velocities[2], 20, 0.1);
    assert.deepEqual(crowd.get(walker).position, at(positions[2] ?? NaN, positions[3] ?? NaN));

    crowd.set(walker, { speed: 60 });
    assertNear(crowd.get(walker).radius, 2);
    assertNear(crowd.step(1).velocities[2], 60, 0.1);
    crowd.stop(walker);
    assertNear(crowd.step(2).velocities[2], 0, 0.1);
    crowd.remove(idle);
    assert.deepEqual([...crowd.read().ids], [walker]);
    assert.throws(() => crowd.get(idle), { code: "unknown-name" });
});

test("events tell of links, arrivals and being stranded", () => {
    using level = navkiln.createLevel(drawn("..#..#."));
    level.setLink("tunnel", { from: at(1, 0), to: at(3, 0), cost: 2 });
    const field = level.createQuery().buildField([at(4, 0)]);
    const crowd = level.createCrowd();
    [0.5, 6.5].forEach((x) => crowd.followField(crowd.add({ position: at(x, 0.5) }), field));
    assert.deepEqual(crowd.step(10).events, [
        { unit: 2, kind: "stranded", link: null },
        { unit: 1, kind: "entered-link", link: "tunnel" },
        { unit: 1, kind: "left-link", link: "tunnel" },
        { unit: 1, kind: "arrived", link: null },
    ] satisfies CrowdEvent[]);
});

test("each option changes how a crowd passes a gap", () => {
    const after = (options: CrowdOptions) => {
        const map = drawn("......#...", "..........", "......#...", "......#...", "..........");
        using level = navkiln.createLevel({ ...map, agents: [{ name: "a" }, { name: "b", costs: { floor: 2 } }] });
        const field = level.createQuery(options.agent).buildField([at(9, 1)]);
        const crowd = level.createCrowd(options);
        for (let index = 0; index < 60; ++index) {
            crowd.followField(crowd.add({ position: at(0.3 + (index % 10) / 2, 0.3 + index / 20) }), field);
        }
        return crowd.step(6).positions;
    };
    assert.deepEqual(after({}), after({ avoidance: "separation" }));
    assert.notDeepEqual(after({}), after({ avoidance: "orca" }));
    assert.notDeepEqual(after({}), after({ avoidsCongestion: true }));
    assert.notDeepEqual(after({}), after({ agent: "b" }));
});

/** The bytes that `work` takes from the heap, whether or not they are collected. */
function garbageOf(work: () => void): number {
    collectGarbage();
    const inUse = () => getHeapStatistics().used_heap_size;
    const profiler = new GCProfiler();
    const before = inUse();
    profiler.start();
    work();
    const freed = profiler
        .stop()
        .statistics.map((one) => one.beforeGC.heapStatistics.usedHeapSize - one.afterGC.heapStatistics.usedHeapSize);
    return freed.reduce((sum, bytes) => sum + bytes, inUse() - before);
}

test("moving a crowd makes no garbage for each unit", (context) => {
    // The heap's size can be out by a page of 256 KiB, and one boxed number for each unit would be 16 MB in all.
    const [count, frames] = [10000, 100];
    using level = navkiln.createLevel(openGround(200));
    const field = level.createQuery().buildField([at(199, 199)]);
    const crowd = level.createCrowd();
    for (let index = 0; index < count; ++index) {
        crowd.followField(crowd.add({ position: at(index % 100, index / 100) }), field);
    }
    const directions = new Float64Array(2 * count);
    const { positions } = crowd.read();
    // The lesser of two tries, because compiled code goes on the heap too.
    const bytesInFrame = (frame: () => unknown) =>
        Math.min(...[1, 2].map(() => garbageOf(() => Array.from({ length: frames }).forEach(frame)) / frames));
    const stepping = bytesInFrame(() => crowd.step(1 / 30));
    const sampling = bytesInFrame(() => field.sampleDirections(positions, directions));
    context.diagnostic(`bytes in a frame of ${count} units: ${stepping} to step, ${sampling} to sample`);
    assert.ok(stepping < count);
    assert.ok(sampling < count);
    assert.ok(crowd.read().positions.buffer === positions.buffer);
    // The measure does see garbage.
    assert.ok(bytesInFrame(() => Array.from({ length: count }, (_, x) => ({ x }))) > 16 * count);
});
