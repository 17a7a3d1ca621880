// The extension in Debian's Tiled, with the real command.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";
import test from "node:test";
import { Project, blocksOf, tmx, warp } from "./project.mjs";

const [rules, world] = blocksOf("world-tutorial.md", "yml");
const tutorial = {
    "rules.yaml": rules,
    "world.yaml": world,
    "maps/town.tmx": tmx(warp(2, 0, "inn")),
    "maps/inn.tmx": tmx(warp(4, 3, "cëllar")),
};
const saveTown = { save: "maps/town.tmx" };
const textsOf = (seen) => seen.issues.map((issue) => issue.text);

function navkiln(project, words) {
    return spawnSync(process.env.NAVKILN_PROGRAM, words, { cwd: project.folder, encoding: "utf8" });
}

test("a save checks the map's world, and a click goes to a cell of another level", (t) => {
    const project = new Project(t, tutorial);
    const [saved, clicked] = project.drive([saveTown, { click: "portal-broken" }]);
    const text = 'inn.tmx [4, 3]: Portal "door" on "inn" is broken: there is no level "cëllar". [portal-broken]';
    assert.deepEqual(saved.issues, [{ severity: "error", text }]);
    assert.equal(clicked.opened, project.path("maps/inn.tmx"));
    assert.deepEqual(clicked.selected, [4, 3, 1, 1]);
    assert.deepEqual(clicked.centre, [4.5 * 32, 3.5 * 16]);
});

test("the issues are the errors and warnings that CI prints", (t) => {
    const project = new Project(t, {
        ...tutorial,
        "world.yaml": `${world}rules: {portal-broken: warning}`,
        "maps/island.tmx": tmx(warp(1, 1, "lagoon")),
        "maps/lagoon.tmx": tmx(warp(1, 1, "reef")),
        "maps/reef.tmx": tmx(),
    });
    const [saved, clicked] = project.drive([saveTown, { click: "level-unreachable" }]);
    const printed = [...navkiln(project, ["check", "world.yaml"]).stdout.matchAll(/: (error|warning): .*(\[.*\])$/gm)];
    assert.deepEqual(
        saved.issues.map((issue) => [issue.severity, /\[[a-z-]+\]/.exec(issue.text)[0]]),
        printed.map((match) => match.slice(1)),
    );
    assert.match(saved.issues[1].text, /^island\.tmx: .* It also cuts off 2 levels: lagoon, reef$/);
    assert.equal(clicked.opened, project.path("maps/island.tmx"));
    assert.equal(clicked.selected, undefined);
});

test("a level that is cut off is listed by itself when its cause is not", (t) => {
    const project = new Project(t, {
        ...tutorial,
        "maps/inn.tmx": tmx(),
        "maps/island.tmx": tmx(warp(1, 1, "lagoon")),
        "maps/lagoon.tmx": tmx(),
        "one-finding": `#!/bin/sh\n"${process.env.NAVKILN_PROGRAM}" "$@" | sed 's/:"error"/:"note"/'`,
    });
    const [saved] = project.drive([saveTown], { NAVKILN_PROGRAM: project.path("one-finding") });
    assert.match(textsOf(saved).join("\n"), /^lagoon\.tmx: .*\[level-unreachable\]$/);
});

test("a portal in the world file leads to its cell, and another finding there names its line", (t) => {
    const project = new Project(t, {
        ...tutorial,
        "world.yaml": `${world}portals:
  ferry: {level: town, cells: [[5, 1]], to: {level: atlantis, at: [0, 0]}}
checks:
  locked: {expect: unreachable, to: "inn:1,1"}`,
    });
    const [, ferry, locked] = project.drive([saveTown, { click: "ferry" }, { click: "check-failed" }]);
    assert.equal(ferry.opened, project.path("maps/town.tmx"));
    assert.deepEqual(ferry.selected, [5, 1, 1, 1]);
    assert.equal(locked.opened, undefined);
    assert.match(locked.alert, /It is on line 8 of .*world\.yaml\.$/);
});

const layouts = [{ orientation: "orthogonal" }, { orientation: "isometric" }];
for (const staggeraxis of ["x", "y"]) {
    for (const staggerindex of ["odd", "even"]) {
        layouts.push({ orientation: "staggered", staggeraxis, staggerindex });
        layouts.push({ orientation: "hexagonal", hexsidelength: 8, staggeraxis, staggerindex });
    }
}

for (const layout of layouts) {
    test(`a click goes to the cell on finite and infinite maps: ${Object.values(layout).join(" ")}`, (t) => {
        // Tile 2, in column 3 of row 2, is a broken portal.
        const tiles = Array.from({ length: 36 }, (_, index) => (index === 15 ? 2 : 1)).join();
        const layer = (data) => `<tileset firstgid="1" name="sheet" tilewidth="32" tileheight="16" tilecount="2">
            <tile id="0"/><tile id="1"/></tileset>
            <layer name="Ground" width="6" height="6"><data encoding="csv">${data}</data></layer>`;
        const project = new Project(t, {
            "rules.yaml": 'rules: [{tile: "sheet:1", portal: {level: nowhere, at: [0, 0]}}]',
            "world.yaml": world,
            "maps/town.tmx": tmx(layer(tiles), layout),
            "maps/wilds.tmx": tmx(layer(`<chunk x="-21" y="37" width="6" height="6">${tiles}</chunk>`), {
                ...layout,
                infinite: 1,
            }),
        });
        const [, finite, infinite] = project.drive([saveTown, { click: "town.tmx [" }, { click: "wilds.tmx [" }]);
        assert.deepEqual(finite.selected, [3, 2, 1, 1]);
        assert.deepEqual(finite.centredCell, [3, 2]);
        assert.deepEqual(infinite.selected, [-18, 39, 1, 1]);
        assert.deepEqual(infinite.centredCell, [-18, 39]);
    });
}

const walledExit = tmx(`<objectgroup name="People"><object name="start" x="8" y="8"><point/></object>
    <object name="exit" x="72" y="24"><point/></object></objectgroup>
    <objectgroup name="Rocks"><object x="64" y="16" width="32" height="16"/></objectgroup>`);

test("a map with no world is checked by itself, and its notes go to the Console", (t) => {
    const project = new Project(t, { "cave.tmx": walledExit.replace("Rocks", "Collision"), "../world.yaml": world });
    const [saved] = project.drive([{ save: "cave.tmx" }]);
    assert.match(saved.issues[0].text, /^cave\.tmx \[2, 1\]: .*\[marker-blocked\]$/);
    assert.match(saved.log.join("\n"), /^cave\.tmx: Taken for walls by name/m);
});

test("the manual's settings give a mapping to a map with no world", (t) => {
    const project = new Project(t, {
        "navkiln-tiled.json": blocksOf("in-tiled.md", "json")[0],
        "rules.yaml": "rules: [{layer: Rocks, terrain: wall}]",
        "maps/town.tmx": walledExit,
    });
    assert.match(project.drive([saveTown])[0].issues[0].text, /marker-blocked/);
});

test("settings may name a world by a relative path, turn checks on save off, or be wrong", (t) => {
    const project = new Project(t, tutorial);
    const saveWith = (text) => [{ write: "maps/navkiln-tiled.json", text }, saveTown];
    const seen = project.drive([
        ...saveWith('{"arguments": ["../world.yaml"]}'),
        { click: "portal-broken" },
        ...saveWith('{"onSave": false}'),
        ...saveWith('{"onsave": false}'),
        ...saveWith("{"),
        ...saveWith('{"arguments": ["%mapfile", "--fast"]}'),
    ]);
    assert.equal(seen[2].opened, project.path("maps/inn.tmx"));
    assert.deepEqual(seen[4], { issues: [], log: [] });
    assert.match(seen[6].issues[0].text, /navkiln-tiled\.json may hold only/);
    assert.match(seen[8].issues[0].text, /navkiln-tiled\.json cannot be read/);
    assert.match(seen[10].issues[0].text, /failed with status 2: .*--fast/);
});

test("a map that its world does not list is said to be unchecked", (t) => {
    const [saved] = new Project(t, { ...tutorial, "drafts/new.tmx": tmx() }).drive([{ save: "drafts/new.tmx" }]);
    assert.match(textsOf(saved).at(-1), /^Navkiln: new\.tmx was not checked, since .* does not read it\.$/);
});

test("an issue keeps its text from save to save, and says so once it is mended", (t) => {
    const writeInn = (text) => ({ write: "maps/inn.tmx", text });
    const click = { click: "portal-broken" };
    const steps = [saveTown, saveTown, writeInn("<map"), saveTown, writeInn(tmx()), click, saveTown, click, saveTown];
    const [first, second, , unreadable, , stillOpen, mended, stale, last] = new Project(t, tutorial).drive(steps);
    assert.deepEqual(second.issues, first.issues);
    // A level that cannot be read hides all findings, which does not mend them.
    assert.match(textsOf(unreadable).join("\n"), /^Navkiln cannot read .*inn\.tmx.*$/);
    assert.deepEqual(stillOpen.selected, [4, 3, 1, 1]);
    assert.match(textsOf(mended).join("\n"), /^Navkiln: Some issues in this list no longer hold\..*$/);
    assert.match(stale.alert, /no longer found this/);
    assert.equal(stale.opened, undefined);
    assert.deepEqual(last.issues, []);
});

test("the command is found on the PATH", (t) => {
    const PATH = `${path.dirname(process.env.NAVKILN_PROGRAM)}:${process.env.PATH}`;
    const [saved] = new Project(t, tutorial).drive([saveTown], { NAVKILN_PROGRAM: "", PATH });
    assert.match(saved.issues[0].text, /portal-broken/);
});

for (const [what, script, message] of [
    ["is missing", undefined, /could not be started\. Install Navkiln/],
    ["dies", "echo '{\"levels\": [' && kill -KILL $$", /failed with status \d+: it printed no report$/],
    ["is something else", "echo '{}'; echo 'No such verb' >&2; exit 3", /failed with status 3: No such verb$/],
    ["never ends", "exec sleep 600", /was stopped after 0\.2 s/],
]) {
    test(`a command that ${what} is an error`, (t) => {
        const project = new Project(t, {
            ...tutorial,
            ...(script && { program: `#!/bin/sh\n${script}` }),
            ...(what === "never ends" && { "navkiln-tiled.json": '{"seconds": 0.2}' }),
        });
        const [saved] = project.drive([saveTown], { NAVKILN_PROGRAM: project.path("program") });
        assert.equal(saved.issues.length, 1);
        assert.equal(saved.issues[0].severity, "error");
        assert.match(saved.issues[0].text, message);
    });
}

test("the manual's command for LDtk exits 1 on a warning, which is what keeps LDtk's window open", (t) => {
    const [program, ...words] = blocksOf("in-tiled.md", "text").at(-1).trim().split(" ");
    assert.equal(program, "navkiln");
    const warned = { ...tutorial, "world.yaml": `${world}rules: {portal-broken: warning}` };
    assert.equal(navkiln(new Project(t, warned), words).status, 1);
    assert.equal(navkiln(new Project(t, { ...warned, "maps/inn.tmx": tmx() }), words).status, 0);
});
