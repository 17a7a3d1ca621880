// What Tiled offers only with its window open, against a mock that follows Tiled's source. Its paths are Windows's.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import vm from "node:vm";
import { extension } from "./project.mjs";

const finding = { rule: "trap", severity: "error", line: 3, message: "No way out.", cells: [[1, 2]], data: {} };
const cave = { isTileMap: true, fileName: "C:/game/cave.tmx", modified: false };

function load(levels, menus = ["File", "Map"]) {
    const seen = { issues: [], alerts: [], runs: [], actions: new Map(), menu: [], opened: [] };
    const report = (text, activate) => seen.issues.push({ text, activate });
    const tiled = {
        menus,
        assetSaved: { connect: (callback) => (seen.save = callback) },
        registerAction(id, callback) {
            seen.actions.set(id, { callback });
            return seen.actions.get(id);
        },
        extendMenu(menu, items) {
            assert.ok(menus.includes(menu));
            seen.menu.push(...items.filter((item) => !item.separator).map((item) => seen.actions.get(item.action)));
        },
        error: report,
        warn: report,
        log() {},
        alert: (text) => seen.alerts.push(text),
        open: (file) => void seen.opened.push(file),
    };
    class Process {
        getEnv = () => "";
        start = (program, words) => seen.runs.push({ words: [program, ...words], codec: this.codec });
        waitForFinished = () => true;
        readStdOut = () => JSON.stringify({ levels });
    }
    const File = { exists: (file) => file === cave.fileName, directoryEntries: () => [] };
    const FileInfo = {
        path: path.win32.dirname,
        fileName: path.win32.basename,
        isAbsolutePath: path.win32.isAbsolute,
        joinPaths: path.posix.join,
        cleanPath: path.posix.normalize,
        canonicalPath: path.posix.normalize,
        fromNativeSeparators: (file) => file.replaceAll("\\", "/"),
    };
    const globals = { tiled, Process, File, FileInfo };
    const given = Object.keys(globals);
    vm.runInNewContext(fs.readFileSync(extension, "utf8"), globals);
    assert.deepEqual(Object.keys(globals), given, "all extensions share the global scope");
    seen.choose = (asset) => {
        tiled.activeAsset = asset;
        seen.menu[0].callback();
    };
    return seen;
}

test("saving a map runs the command, and reads it as UTF-8, which is not the default under Qt 6", () => {
    const seen = load([{ file: "C:\\game\\cave.tmx", findings: [finding] }]);
    seen.save(cave);
    assert.deepEqual(seen.runs, [{ words: ["navkiln", "check", "--format", "json", cave.fileName], codec: "UTF-8" }]);
    assert.deepEqual(seen.issues.map((issue) => issue.text), ["cave.tmx [1, 2]: No way out. [trap]"]);
    assert.deepEqual(seen.alerts, []);
});

test("saving a tileset, or a map in a format that Navkiln does not read, runs nothing", () => {
    const seen = load([]);
    seen.save({ isTileMap: false, fileName: "C:/game/sheet.json" });
    seen.save({ isTileMap: true, fileName: "C:/game/cave.tbin" });
    assert.deepEqual(seen.runs, []);
});

test("the Map menu has an action, which says when all is well", () => {
    const seen = load([{ file: cave.fileName, findings: [] }]);
    assert.deepEqual(seen.menu.map((action) => action.text), ["Check with Navkiln"]);
    seen.choose(cave);
    assert.deepEqual(seen.alerts, ["Navkiln found no problems."]);
});

test("the action says that edits which are not saved were not checked", () => {
    const seen = load([{ file: cave.fileName, findings: [finding] }]);
    seen.choose({ ...cave, modified: true });
    assert.equal(seen.issues.length, 1);
    assert.deepEqual(seen.alerts, ["Navkiln reads the saved map, and not your latest edits."]);
});

test("the action needs a map with a file", () => {
    const seen = load([]);
    [null, { isTileMap: false, fileName: "C:/game/sheet.tsx" }, { ...cave, fileName: "" }].forEach(seen.choose);
    assert.equal(seen.alerts.length, 3);
    assert.deepEqual(seen.runs, []);
});

test("a click on a map that Tiled cannot open gives the finding's line", () => {
    const seen = load([{ file: cave.fileName, findings: [finding] }]);
    seen.save(cave);
    seen.issues[0].activate();
    assert.deepEqual(seen.opened, [cave.fileName]);
    assert.match(seen.alerts[0], /line 3 of C:\/game\/cave\.tmx/);
});

test("a report's origin shifts its cells", () => {
    const seen = load([{ file: cave.fileName, origin: [-10, 20], findings: [finding] }]);
    seen.save(cave);
    assert.match(seen.issues[0].text, /^cave\.tmx \[-9, 22\]/);
});

test("with no menus, no action is made", () => {
    assert.equal(load([], []).actions.size, 0);
});
