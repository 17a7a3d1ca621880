import { load, type Navkiln } from "navkiln";
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { at, collectGarbage, drawn, fixture, openGround, seeded } from "./support.js";

/** One of each handle, in use. */
function game(navkiln: Navkiln) {
    const level = navkiln.createLevel(openGround(20));
    const query = level.createQuery();
    const field = query.buildField([at(19, 19)]);
    const crowd = level.createCrowd();
    const replanner = level.createReplanner(at(5, 5));
    crowd.followField(crowd.add({ position: at(1, 1) }), field);
    return [
        { handle: level, use: () => level.terrainAt(at(0, 0)) },
        { handle: query, use: () => query.findPath(at(0, 0), at(9, 9)) },
        { handle: field, use: () => field.sampleCell(at(0, 0)) },
        { handle: crowd, use: () => crowd.step(0.1) },
        { handle: replanner, use: () => replanner.replan(at(0, 0)) },
    ];
}

async function collectUntil(condition: () => boolean): Promise<void> {
    for (let tries = 0; !condition(); ++tries) {
        assert.ok(tries < 200, "the finalizers did not free it");
        collectGarbage();
        await setImmediate();
    }
}

test("handles close in any order, and then refuse to work", async () => {
    const navkiln = await load();
    const random = seeded(1);
    for (let round = 0; round < 100; ++round) {
        const parts = game(navkiln);
        const closed = new Set<unknown>();
        assert.ok(navkiln.bytesInUse > 0);
        while (closed.size < parts.length) {
            const closing = parts[Math.floor(random() * parts.length)];
            closing?.handle.close();
            closed.add(closing);
            for (const part of parts) {
                assert.equal(part.handle.closed, closed.has(part) || closed.has(parts[0]));
                if (part.handle.closed) {
                    assert.throws(part.use, { name: "NavkilnError", code: "closed" });
                } else {
                    assert.ok(part.use());
                }
            }
        }
        assert.equal(navkiln.bytesInUse, 0);
    }
});

test("`using` closes", async () => {
    const navkiln = await load();
    {
        using level = navkiln.createLevel(openGround(20));
        assert.ok(navkiln.bytesInUse >= level.width * level.height);
    }
    assert.equal(navkiln.bytesInUse, 0);
});

test("what is dropped is freed, but not a level whose query is held", async () => {
    const navkiln = await load();
    game(navkiln).forEach((part) => part.use());
    await collectUntil(() => navkiln.bytesInUse === 0);

    const query = navkiln.openLevel(fixture()).createQuery();
    const held = navkiln.bytesInUse;
    game(navkiln);
    await collectUntil(() => navkiln.bytesInUse === held);
    assert.equal(query.findPath(at(0, 2), at(4, 2))?.cost, 2);
});

test("a closed field lasts for as long as a unit follows it", async () => {
    const navkiln = await load();
    for (const ending of ["arrive", "stop", "remove", "path"]) {
        using level = navkiln.createLevel(openGround(20));
        const crowd = level.createCrowd();
        const unit = crowd.add({ position: at(0.5, 0.5) });
        const field = level.createQuery().buildField([at(19, 0)]);
        crowd.followField(unit, field);
        crowd.step(1);
        const withField = navkiln.bytesInUse;
        field.close();
        assert.equal(navkiln.bytesInUse, withField);
        if (ending === "arrive") {
            assert.equal(crowd.step(20).events[0]?.kind, "arrived");
        } else if (ending === "path") {
            crowd.followPath(unit, [at(0, 0)]);
        } else {
            crowd[ending as "stop" | "remove"](unit);
        }
        assert.ok(navkiln.bytesInUse < withField, ending);
    }
});

test("results outlast the growth of the memory, and the level", async () => {
    const navkiln = await load();
    const level = navkiln.openLevel(fixture());
    const crowd = level.createCrowd();
    crowd.add({ position: at(1.5, 2.5) });
    const { positions } = crowd.read();
    const large = navkiln.createLevel(openGround(1000));
    large.setCells(
        Array.from({ length: 20000 }, (_, index) => at(index % 1000, Math.floor(index / 1000))),
        "mud",
    );
    assert.equal(large.terrainAt(at(999, 19)), "mud");
    assert.equal(level.terrainAt(at(0, 2)), "road");
    level.close();
    assert.deepEqual([...positions], [1.5, 2.5]);
});

test("a handle from another runtime is refused, and so is closing in the middle of a call", async () => {
    const [one, other] = [(await load()).openLevel(fixture()), (await load()).openLevel(fixture())];
    const crowd = one.createCrowd();
    assert.throws(() => crowd.followField(crowd.add({ position: at(0, 0) }), other.field("to-exit")), /same load/);
    const closing = {
        get x() {
            one.close();
            return 0;
        },
        y: 0,
    };
    assert.throws(() => one.terrainAt(closing), /cannot be closed/);
});

test("a lack of memory stops that runtime, with a clear error", async () => {
    const navkiln = await load({ memoryLimit: 100_000 });
    const level = navkiln.createLevel(drawn(".."));
    const stopped = { name: "NavkilnError", code: "stopped", message: /memoryLimit of 100000 bytes.*Call load\(\)/ };
    assert.throws(() => navkiln.createLevel(openGround(1000)), stopped);
    assert.throws(() => level.terrainAt(at(0, 0)), stopped);
    level.close();
    assert.equal((await load()).createLevel(openGround(1000)).width, 1000);
});
