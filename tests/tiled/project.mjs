// A game's folder, and a Tiled with no window and with settings of its own to run the extension on it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export const extension = new URL("../../resources/tiled/navkiln.js", import.meta.url);

export class Project {
    /** `files` maps a path to its text. The folder goes when the test ends. */
    constructor(test, files) {
        this.scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "navkiln-")));
        test.after(() => fs.rmSync(this.scratch, { recursive: true }));
        this.folder = path.join(this.scratch, "my gäme");
        for (const [name, text] of Object.entries({ ".git": "", ...files })) {
            fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
            fs.writeFileSync(this.path(name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
        }
    }

    path(name) {
        return path.join(this.folder, name);
    }

    /** What each step did. A step is {save: NAME}, {click: WORDS} or {write: NAME, text}. */
    drive(steps, environment = {}) {
        const inScratch = (name) => path.join(this.scratch, name);
        fs.cpSync(extension, inScratch("config/tiled/extensions/navkiln.js"));
        fs.cpSync(new URL("driver.js", import.meta.url), inScratch("config/tiled/extensions/driver.js"));
        const withPaths = (key, value) => (key === "save" || key === "write" ? this.path(value) : value);
        fs.writeFileSync(inScratch("steps.json"), JSON.stringify(steps, withPaths));
        fs.writeFileSync(inScratch("any.tmx"), tmx());
        fs.rmSync(inScratch("seen.drive"), { force: true });
        const run = spawnSync("tiled", ["--export-map", "drive", inScratch("any.tmx"), inScratch("seen.drive")], {
            encoding: "utf8",
            timeout: 120_000, // Only so that a failure ends.
            env: {
                ...process.env,
                LC_ALL: "C.UTF-8",
                QT_QPA_PLATFORM: "offscreen",
                XDG_CONFIG_HOME: inScratch("config"),
                XDG_DATA_HOME: inScratch("data"),
                XDG_CACHE_HOME: inScratch("cache"),
                XDG_RUNTIME_DIR: this.scratch,
                NAVKILN_STEPS: inScratch("steps.json"),
                ...environment,
            },
        });
        // Tiled has also loaded the extension by itself, and prints any error in that.
        assert.equal(run.stderr, "");
        assert.equal(run.status, 0);
        const seen = JSON.parse(fs.readFileSync(inScratch("seen.drive"), "utf8"));
        assert.equal(seen.failure, undefined);
        return seen;
    }
}

export function tmx(content = "", attributes = {}) {
    const all = { orientation: "orthogonal", width: 6, height: 6, tilewidth: 32, tileheight: 16, ...attributes };
    const spelled = Object.entries(all).map(([name, value]) => `${name}="${value}"`);
    return `<map version="1.8" ${spelled.join(" ")}>\n${content}\n</map>\n`;
}

/** A one-cell object on an orthogonal map, which the world tutorial's rules take for a portal. */
export function warp(x, y, destination) {
    return `<objectgroup name="Warps">
        <object name="door" type="warp" x="${x * 32}" y="${y * 16}" width="32" height="16">
        <properties><property name="dest_map" value="${destination}"/><property name="dest_x" value="0"/>
        <property name="dest_y" value="0"/></properties></object></objectgroup>`;
}

/** The blocks of a page of the manual that are in that language. */
export function blocksOf(page, language) {
    const text = fs.readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
    return [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map((match) => match[1]);
}
