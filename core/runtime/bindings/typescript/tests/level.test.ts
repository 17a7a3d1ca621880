import { load, NavkilnError } from "navkiln";
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { at, command, drawn, exported, fixture, inCheckout, temporary } from "./support.js";

const navkiln = await load();

test("the version is the command's", () => {
    assert.equal(command("--version").trim().split(" ").at(-1), navkiln.version);
});

test("a file's entries are read", () => {
    using level = navkiln.openLevel(fixture(), { cellSize: 10, origin: at(100, 200) });
    assert.deepEqual([level.name, level.width, level.height, level.topology], ["Fixture", 12, 5, "square8"]);
    assert.equal(level.nameInWorld, null);
    assert.deepEqual(level.names("terrain"), ["floor", "road", "mud", "wall"]);
    assert.deepEqual(level.centreOf(at(1, 2)), at(115, 225));
    assert.deepEqual(level.cellAt(at(99, 229)), at(-1, 2));
    assert.equal(level.terrainAt(at(2, 1)), "mud");
    assert.equal(level.terrainAt(at(12, 0)), null);
    assert.equal(level.agent().name, "scout");
    assert.deepEqual(level.agent("cart"), {
        name: "cart",
        cellsAcross: 2,
        ignoresFences: false,
        costs: { floor: 2, road: 0.5, mud: Infinity, wall: Infinity },
    });
    assert.deepEqual(level.marker("red-key"), {
        kind: "key",
        cell: at(5, 0),
        position: at(155, 205),
        key: "red",
        width: 1,
        height: 1,
        reach: "inside",
        class: "",
        layer: "",
    });
    assert.deepEqual(level.door("gate"), { name: "gate", cells: [at(8, 2), at(8, 3)], closed: false });
    assert.deepEqual(level.link("chute"), { from: at(7, 0), to: at(10, 0), cost: 6, twoWay: true });
    assert.deepEqual(level.properties("level"), new Map([["music", "bells"]]));
    assert.equal(level.properties("marker", "exit").get("loot.0.item"), "gem");
    const route = level.route("patrol");
    assert.equal(route.cost, 30);
    assert.deepEqual(route.pointCells, [0, 5, 7, 8, 10, 12, 13, 15, 18, 20]);
    assert.deepEqual(route.points[1], at(155, 205));
    assert.deepEqual(route.cells[8], at(10, 0));
});

test("tiles, classes and areas are read", () => {
    const file = temporary("level.yaml");
    writeFileSync(
        file,
        `navkiln: 1
name: "Café ☕"
grid: {topology: square4, width: 3, height: 2}
terrains: {floor: {glyph: ".", cost: 1}}
classes: {chest: {}}
object_layers: {props: {}}
markers: {box: {at: [1, 0], size: [2, 1], class: chest, layer: props, reach: beside}}
tilesets: {meadow: {image: "builtin:meadow", tile_size: [30, 28], margin: 1, spacing: 2}}
cells: {0: "...", 1: "..."}
tile_layers: {decor: {tileset: meadow, opacity: 0.5, offset: [1, 3], rows: [". 8 .", ". . 9h"]}}
`,
    );
    using level = navkiln.openLevel(exported(file));
    assert.equal(level.name, "Café ☕");
    const box = level.marker("box");
    assert.deepEqual([box.class, box.layer, box.reach, box.width, box.height], ["chest", "props", "beside", 2, 1]);
    assert.deepEqual(level.createQuery().markerPlace("box", at(0, 0)), at(0, 0));
    assert.deepEqual(level.tileset("meadow"), {
        tileWidth: 30,
        tileHeight: 28,
        margin: 1,
        spacing: 2,
        image: "builtin:meadow",
    });
    assert.deepEqual(level.tileLayer("decor"), {
        visible: true,
        opacity: 0.5,
        offset: at(1, 3),
        tiles: Uint32Array.of(0, 0x1000008, 0, 0, 0, 0x1100009),
    });
});

test("any form of bytes opens, and is copied", () => {
    const padded = new Uint8Array(fixture().length + 3);
    padded.set(fixture(), 3);
    for (const bytes of [padded.subarray(3), new DataView(padded.buffer, 3), padded.slice(3).buffer]) {
        assert.equal(navkiln.openLevel(bytes).name, "Fixture");
    }
    using level = navkiln.openLevel(padded.subarray(3));
    padded.fill(0);
    assert.equal(level.route("patrol").cost, 30);
});

test("a level from arrays takes every option", () => {
    using level = navkiln.createLevel({
        ...drawn(".#.", "..~"),
        topology: "square8",
        corners: "always",
        diagonalCost: 1.25,
        fences: [0, 0, 0, 1, 0, 0],
        agents: [
            { name: "walker" },
            { name: "bird", costs: { mud: 0.5 }, ignoresFences: true },
            { name: "ox", cellsAcross: 2 },
        ],
        doors: [{ name: "hatch", cells: [at(2, 0)], closed: true }],
    });
    assert.equal(level.fencesAt(at(0, 1)), 1);
    assert.equal(level.door("hatch").closed, true);
    assert.equal(level.agent("ox").cellsAcross, 2);
    assert.equal(level.agent("bird").ignoresFences, true);
    assert.equal(level.createQuery("bird").findPath(at(0, 0), at(2, 1))?.cost, 1.75);
});

test("changes hold, outdate what was baked, and are saved", () => {
    using level = navkiln.openLevel(fixture());
    const field = level.field("to-exit");
    assert.equal(field.isOutdated(), false);
    assert.equal(level.isRouteOutdated("patrol"), false);
    level.setDoor("gate", { closed: true });
    level.setLink("chute", null);
    level.setLink("rope", { from: at(0, 4), to: at(11, 0), cost: 20 });
    level.setCells([at(1, 0)], "mud");
    level.setFence(at(0, 0), 1, "bars-leaving");
    assert.equal(field.isOutdated(), true);
    assert.equal(level.isRouteOutdated("patrol"), true);
    field.repair();
    assert.deepEqual(field.sampleCell(at(0, 4)), {
        move: "take-link",
        next: at(11, 0),
        direction: at(0, 0),
        cost: 21.5,
    });

    using restored = navkiln.openLevel(fixture());
    restored.restoreChanges(level.saveChanges());
    assert.deepEqual(restored.names("link"), ["rope"]);
    assert.equal(restored.link("rope").twoWay, false);
    assert.equal(restored.door("gate").closed, true);
    assert.equal(restored.terrainAt(at(1, 0)), "mud");
    assert.equal(restored.fencesAt(at(0, 0)), 2);
});

test("a batch takes hold at its end, even if it throws", () => {
    using level = navkiln.createLevel(drawn("..."));
    const query = level.createQuery();
    const work = () => {
        level.setCells([at(1, 0)], "wall");
        assert.equal(query.reaches(at(0, 0), at(2, 0)), true);
        throw new Error("mine");
    };
    assert.throws(() => level.batch(work), /mine/);
    assert.equal(query.reaches(at(0, 0), at(2, 0)), false);
    assert.throws(() => level.batch(() => Promise.resolve()), /cannot be async/);
});

test("a router leads across a world", () => {
    const folder = temporary();
    command("export", inCheckout("levels/lantern-isle/world.yaml"), "-o", folder);
    const open = (name: string) => navkiln.openLevel(readFileSync(join(folder, `${name}.nav`)));
    const [harbour, headland, mine] = [open("harbour"), open("headland"), open("mine")];
    assert.equal(mine.nameInWorld, "mine");
    const { toCell, ...portal } = headland.portal("into-the-mine");
    assert.deepEqual(portal, {
        kind: "forced",
        cells: [at(7, 5)],
        toLevel: "mine",
        toMarker: "entrance",
        key: "",
        cost: 1,
    });
    assert.ok(Number.isInteger(toCell.x));

    const router = navkiln.createRouter([harbour, headland, mine]);
    const goal = { level: mine, cell: mine.marker("brass-key").cell };
    const first = router.nextLeg({ level: harbour, cell: at(2, 9) }, goal);
    assert.equal(first?.next?.level, headland);
    assert.equal(first.portal, null);
    const second = router.nextLeg(first.next, goal);
    assert.equal(second?.portal, "into-the-mine");
    assert.deepEqual(second.next?.cell, mine.marker("entrance").cell);
    const last = router.nextLeg(second.next, goal);
    assert.equal(last?.next, null);
    assert.deepEqual(last.cells.at(-1), goal.cell);
    assert.equal(last.cost, mine.createQuery().findPath(second.next.cell, goal.cell)?.cost);
    assert.equal(router.nextLeg(first.next, { level: mine, cell: at(0, 0) }), null);
    headland.close();
    assert.throws(() => router.nextLeg(goal, goal), { code: "closed" });
});

test("the runtime's errors have a code and its message", () => {
    using level = navkiln.openLevel(fixture());
    assert.throws(() => level.marker("nowhere"), NavkilnError);
    assert.throws(() => level.marker("nowhere"), { code: "unknown-name", message: /no marker named "nowhere"/ });
    assert.throws(() => level.properties("door", "nowhere"), { code: "unknown-name" });
    assert.throws(() => level.setCells([at(99, 0)], "mud"), { code: "invalid-argument" });
    assert.throws(() => navkiln.openLevel(fixture().subarray(0, 200)), { code: "damaged" });
    assert.throws(() => level.createQuery().findPath(at(0, 0), at(1, 1), { method: "mesh" }), { code: "unsupported" });
});

test("a misspelt option is refused", async () => {
    using level = navkiln.openLevel(fixture());
    const [query, origin] = [level.createQuery(), at(0, 0)];
    assert.throws(() => navkiln.openLevel(fixture(), { cell_size: 32 } as never), /"cell_size", only "cellSize"/);
    assert.throws(() => navkiln.createLevel(drawn(".."), 32 as never), /options must be an object, not 32/);
    assert.throws(() => query.findPath(origin, origin, { smoothed: true } as never), /no option "smoothed"/);
    assert.throws(() => query.setCosts({ wall: [origin] } as never), /no option "wall"/);
    assert.throws(() => level.createCrowd({ avoid: "orca" } as never), /no option "avoid"/);
    await assert.rejects(load({ limit: 1 } as never), /no option "limit"/);
});

test("arguments that C would misread are refused", () => {
    using level = navkiln.openLevel(fixture());
    const [query, crowd, origin] = [level.createQuery(), level.createCrowd(), at(0, 0)];
    const refusals: [() => unknown, RegExp][] = [
        [() => query.findPath(at(0.5, 0), origin), /x must be an integer/],
        [() => query.findPath(at(0, 2 ** 32), origin), /y must be an integer/],
        [() => query.findPath([0, 0] as never, origin), /x must be a number, not undefined/],
        [() => query.findPath(origin, origin, { method: "fast" as never }), /method must be one of "exact"/],
        [() => query.findPath(origin, origin, { method: "exact", weight: 2 }), /takes a weight/],
        [() => query.buildField(origin as never), /expected an array/],
        [() => query.randomCell(origin, 1, 2n ** 64n), /64 bits/],
        [() => level.cellAt(at(NaN, 0)), /not NaN/],
        [() => level.marker("start\0x"), /NUL/],
        [() => level.marker(7 as never), /must be a string/],
        [() => level.setDoor("gate", true as never), /closed must be true or false/],
        [() => crowd.add({ position: origin, speed: 0 }), /speed must be above 0/],
        [() => crowd.add(origin as never), /must have a position, unlike an object \{ x, y \}/],
        [() => crowd.followPath(1, query.findPath(origin, origin) as never), /not an object \{ cost, cells,/],
        [() => crowd.remove(1.5), /id must be an integer/],
        [() => crowd.followField(1, query as never), /expected a field/],
        [() => navkiln.openLevel("level.nav" as never), /expected an ArrayBuffer/],
        [() => navkiln.createLevel({ ...drawn(".."), height: 2 }), /cells must have 4 items/],
        [() => navkiln.createLevel({ ...drawn(".."), cells: [0, 256] }), /from 0 to 255/],
        [() => navkiln.createLevel({ ...drawn("."), agents: [{ name: "a", costs: { lava: 1 } }] }), /no terrain named/],
        [() => level.field("to-exit").sampleDirections(new Float64Array(4), new Float64Array(2)), /same even length/],
    ];
    for (const [work, message] of refusals) {
        assert.throws(work, message);
    }
    assert.equal(query.findPath(origin, origin)?.cost, 0);
});
