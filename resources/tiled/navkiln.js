// Navkiln for Tiled 1.8 and later: runs `navkiln check` when a map is saved, and lists the findings in the Issues view.
// To install it, copy this file into Tiled's extensions folder. The manual's page is in-tiled.md.
//
// Tiled 1.8 runs ECMAScript 2016, and all extensions share one global scope.
(function () {
    "use strict";

    /** The command's name or its full path. The environment variable NAVKILN_PROGRAM comes first. */
    const defaultProgram = "navkiln";
    const settingsName = "navkiln-tiled.json";
    const actionText = "Check with Navkiln";

    /**
     * @typedef {[number, number]} Cell
     * @typedef {{rule: string, severity: string, line: number, message: string, cells: Cell[],
     *            data: {level?: string, cause?: string}}} Finding
     * @typedef {{file: string, level?: string, origin?: Cell, error?: string, findings: Finding[]}} CheckedFile
     * @typedef {{folder: string, arguments: string[], onSave: boolean, seconds: number}} Job
     * @typedef {{text: string, isError: boolean, file?: string, line?: number, cell?: Cell}} Issue
     */

    // ---- What to check ----

    /**
     * @param {string} path
     * @param {number} most
     */
    function firstLines(path, most) {
        const file = new TextFile(path, TextFile.ReadOnly);
        const lines = [];
        while (!file.atEof && lines.length < most) {
            lines.push(file.readLine());
        }
        file.close();
        return lines.join("\n");
    }

    /** @param {string} path */
    function isWorld(path) {
        return /\.ya?ml$/i.test(path) && /^[\s{]*["']?navkiln_world["']?\s*:/m.test(firstLines(path, 200));
    }

    /**
     * @param {string} path
     * @returns {Partial<Job>}
     */
    function readSettings(path) {
        let settings;
        try {
            settings = JSON.parse(firstLines(path, Infinity));
        } catch (error) {
            throw new Error(`${path} cannot be read: ${messageOf(error)}`);
        }
        /** @type {Map<string, (value: any) => boolean>} */
        const keys = new Map();
        keys.set("arguments", (value) => Array.isArray(value) && value.every((word) => typeof word === "string"));
        keys.set("onSave", (value) => typeof value === "boolean");
        keys.set("seconds", (value) => typeof value === "number" && value > 0 && value <= 3600);
        const isSound = (/** @type {string} */ key) => (keys.get(key) || (() => false))(settings[key]);
        if (settings === null || typeof settings !== "object" || !Object.keys(settings).every(isSound)) {
            throw new Error(`${path} may hold only "arguments" (a list of texts), "onSave" (true or false) and ` +
                '"seconds" (up to 3600).');
        }
        return settings;
    }

    /**
     * The map's folder and those above it, up to the root of its repository.
     * @param {string} map
     */
    function foldersAbove(map) {
        const folders = [];
        for (let folder = FileInfo.path(map); folders.indexOf(folder) < 0; folder = FileInfo.path(folder)) {
            folders.push(folder);
            if (File.exists(FileInfo.joinPaths(folder, ".git"))) {
                break;
            }
        }
        return folders;
    }

    /**
     * The nearest settings' arguments, or else the nearest world files, or else the map on its own.
     * @param {string} map
     * @returns {Job}
     */
    function jobFor(map) {
        const folders = foldersAbove(map);
        const home = folders.find((folder) => File.exists(FileInfo.joinPaths(folder, settingsName)));
        const settings = home ? readSettings(FileInfo.joinPaths(home, settingsName)) : {};
        const job = Object.assign({ folder: folders[0], arguments: [map], onSave: true, seconds: 30 }, settings);
        if (home && settings.arguments) {
            const words = settings.arguments.map((word) => word.split("%mapfile").join(map));
            return Object.assign(job, { folder: home, arguments: words });
        }
        for (const folder of folders) {
            const worlds = Array.from(File.directoryEntries(folder, File.Files | File.Readable))
                .map((name) => FileInfo.joinPaths(folder, name))
                .filter(isWorld);
            if (worlds.length > 0) {
                return Object.assign(job, { folder, arguments: worlds });
            }
        }
        return job;
    }

    // ---- Running the command ----

    /**
     * Tiled has no way to wait for a program in the background, so this holds its window until the check ends.
     * @param {Job} job
     * @returns {CheckedFile[]}
     */
    function run(job) {
        // It is left to the collector. Tiled closes it then, and takes a second closing for an error.
        const process = new Process();
        const program = process.getEnv("NAVKILN_PROGRAM") || defaultProgram;
        process.codec = "UTF-8";
        process.workingDirectory = job.folder;
        if (!process.start(program, ["check", "--format", "json"].concat(job.arguments))) {
            throw new Error(`"${program}" could not be started. Install Navkiln, and put it on the PATH or give its ` +
                "full path in the environment variable NAVKILN_PROGRAM.");
        }
        if (!process.waitForFinished(Math.ceil(job.seconds * 1000))) {
            process.kill();
            process.waitForFinished(1000);
            throw new Error(`the check was stopped after ${job.seconds} s. Allow more "seconds" in ${settingsName}.`);
        }
        const files = filesOf(process.readStdOut());
        if (!files) {
            const cause = process.readStdErr().trim().split("\n")[0] || "it printed no report";
            throw new Error(`"${program} check" failed with status ${process.exitCode}: ${cause}`);
        }
        for (const checked of files) {
            const path = FileInfo.fromNativeSeparators(checked.file);
            checked.file = FileInfo.cleanPath(FileInfo.isAbsolutePath(path) ? path : `${job.folder}/${path}`);
        }
        return files;
    }

    /**
     * @param {string} output
     * @returns {CheckedFile[] | undefined}
     */
    function filesOf(output) {
        try {
            const files = JSON.parse(output).levels;
            return Array.isArray(files) ? files : undefined;
        } catch (_error) {
            return undefined;
        }
    }

    // ---- From findings to issues ----

    /**
     * @param {Finding} finding
     * @param {CheckedFile} holder The file whose line it names.
     * @param {CheckedFile[]} files
     * @returns {Issue}
     */
    function issueOf(finding, holder, files) {
        // A portal that is written in the world file still lies on a level.
        const named = files.find((checked) => checked.level !== undefined && checked.level === finding.data.level);
        const level = holder.level !== undefined || isTiledMap(holder.file) ? holder : named;
        const issue = { isError: finding.severity === "error", file: holder.file, line: finding.line };
        const words = `${finding.message} [${finding.rule}]`;
        if (!level || !isTiledMap(level.file)) {
            return Object.assign(issue, { text: `${FileInfo.fileName(holder.file)}:${finding.line}: ${words}` });
        }
        // Navkiln cuts an infinite map to its contents, and counts from the top left of those.
        const origin = level.origin || [0, 0];
        const first = finding.cells[0];
        /** @type {Cell | undefined} */
        const cell = first && [first[0] + origin[0], first[1] + origin[1]];
        const place = FileInfo.fileName(level.file) + (cell ? ` [${cell[0]}, ${cell[1]}]` : "");
        return Object.assign(issue, { text: `${place}: ${words}`, file: level.file, cell });
    }

    /**
     * As in the command's own text, levels that are cut off for one cause make one issue.
     * @param {CheckedFile[]} files
     * @returns {Issue[]}
     */
    function issuesOf(files) {
        /** @type {Issue[]} */
        const issues = [];
        /** @type {Map<string | undefined, Issue>} */
        const causes = new Map();
        /** @type {{issue: Issue, data: Finding["data"]}[]} */
        const consequences = [];
        for (const checked of files) {
            if (checked.error !== undefined) {
                issues.push({ text: `Navkiln cannot read ${checked.error}`, isError: true, file: checked.file });
            }
            for (const finding of checked.findings.filter((each) => each.severity !== "note")) {
                const issue = issueOf(finding, checked, files);
                if (finding.data.cause !== undefined && finding.data.cause !== finding.data.level) {
                    consequences.push({ issue, data: finding.data });
                } else {
                    issues.push(issue);
                    if (finding.data.cause !== undefined) {
                        causes.set(finding.data.cause, issue);
                    }
                }
            }
        }
        causes.forEach((issue, cause) => {
            const levels = consequences.filter((each) => each.data.cause === cause).map((each) => each.data.level);
            if (levels.length > 0) {
                const named = levels.slice(0, 5).join(", ") + (levels.length > 5 ? ", ..." : "");
                issue.text += ` It also cuts off ${counted(levels.length, "level")}: ${named}`;
            }
        });
        return issues.concat(consequences.filter((each) => !causes.has(each.data.cause)).map((each) => each.issue));
    }

    // ---- Going to a cell ----

    /** @param {string} path */
    function isTiledMap(path) {
        return /\.(tmx|tmj|json)$/i.test(path);
    }

    /**
     * @param {TileMap} map
     * @param {Cell} cell
     */
    function centreOnScreen(map, cell) {
        if (map.orientation !== TileMap.Staggered && map.orientation !== TileMap.Hexagonal) {
            return map.tileToScreen(cell[0] + 0.5, cell[1] + 0.5);
        }
        // These drop fractions of a cell, and give the top left of its box.
        const corner = map.tileToScreen(cell[0], cell[1]);
        return { x: corner.x + map.tileWidth / 2, y: corner.y + map.tileHeight / 2 };
    }

    /** @param {Issue} issue */
    function goTo(issue) {
        const asset = issue.file && isTiledMap(issue.file) && File.exists(issue.file) ? tiled.open(issue.file) : null;
        if (!asset || !asset.isTileMap) {
            const place = issue.line ? `\n\nIt is on line ${issue.line} of ${issue.file}.` : "";
            tiled.alert(issue.text + place, "Navkiln");
        } else if (issue.cell) {
            const map = /** @type {TileMap} */ (asset);
            const centre = centreOnScreen(map, issue.cell);
            map.selectedArea.set(Qt.rect(issue.cell[0], issue.cell[1], 1, 1));
            tiled.mapEditor.currentMapView.centerOn(centre.x, centre.y);
        }
    }

    // ---- The Issues view ----

    /**
     * For each command that has run, the texts of the issues that still hold. A script cannot take an issue out of the
     * view, so the best that it can do for one that is mended is to say so. Tiled merges issues with the same text.
     * @type {Map<string, Set<string>>}
     */
    const standing = new Map();

    /**
     * @param {string} key
     * @param {Issue[]} issues
     * @param {boolean} isWhole Whether what is not among them is known to be gone.
     */
    function list(key, issues, isWhole) {
        const before = Array.from(standing.get(key) || []);
        const now = new Set(issues.map((issue) => issue.text).concat(isWhole ? [] : before));
        standing.set(key, now);
        for (const issue of issues) {
            tiled[issue.isError ? "error" : "warn"](issue.text, () => {
                if (Array.from(standing.values()).some((texts) => texts.has(issue.text))) {
                    goTo(issue);
                } else {
                    tiled.alert(`The last check no longer found this:\n\n${issue.text}`, "Navkiln");
                }
            });
        }
        if (before.some((text) => !now.has(text))) {
            tell("warn", `Some issues in this list no longer hold. Press Clear, then Map > ${actionText}.`);
        }
    }

    /**
     * @param {"warn" | "error"} severity
     * @param {string} text
     */
    function tell(severity, text) {
        tiled[severity](`Navkiln: ${text}`, () => tiled.alert(text, "Navkiln"));
    }

    /**
     * @param {number} count
     * @param {string} noun
     */
    function counted(count, noun) {
        return `${count} ${noun}${count === 1 ? "" : "s"}`;
    }

    /** @param {unknown} error */
    function messageOf(error) {
        return error instanceof Error ? error.message : String(error);
    }

    /**
     * @param {string} map
     * @param {boolean} isSave
     * @returns {boolean} Whether it was checked, and nothing was found.
     */
    function check(map, isSave) {
        try {
            const job = jobFor(map);
            if (isSave && !job.onSave) {
                return false;
            }
            const files = run(job);
            const isWhole = files.every((checked) => checked.error === undefined);
            const own = files.find((checked) => FileInfo.canonicalPath(checked.file) === FileInfo.canonicalPath(map));
            const issues = issuesOf(own ? [own].concat(files.filter((checked) => checked !== own)) : files);
            const command = `navkiln check ${job.arguments.join(" ")}`;
            list(`${job.folder}\n${command}`, issues, isWhole);
            if (!own && isWhole) {
                tell("warn", `${FileInfo.fileName(map)} was not checked, since "${command}" does not read it.`);
            }
            for (const note of own ? own.findings.filter((finding) => finding.severity === "note") : []) {
                tiled.log(`${FileInfo.fileName(map)}: ${note.message} [${note.rule}]`);
            }
            tiled.log(`${command}: ${counted(issues.length, "issue")}`);
            return own !== undefined && issues.length === 0;
        } catch (error) {
            tell("error", `${FileInfo.fileName(map)} was not checked: ${messageOf(error)}`);
            return false;
        }
    }

    function checkActiveMap() {
        const asset = tiled.activeAsset;
        if (!asset || !asset.isTileMap || !asset.fileName) {
            tiled.alert("Open a map that has been saved.", "Navkiln");
            return;
        }
        const verdict = check(asset.fileName, false) ? ["Navkiln found no problems."] : [];
        const lines = verdict.concat(asset.modified ? ["Navkiln reads the saved map, and not your latest edits."] : []);
        if (lines.length > 0) {
            tiled.alert(lines.join("\n\n"), "Navkiln");
        }
    }

    tiled.assetSaved.connect((asset) => {
        if (asset.isTileMap && isTiledMap(asset.fileName)) {
            check(asset.fileName, true);
        }
    });

    // Tiled also loads extensions for --export-map, when it has no menus.
    if (Array.from(tiled.menus).indexOf("Map") >= 0) {
        tiled.registerAction("CheckWithNavkiln", checkActiveMap).text = actionText;
        tiled.extendMenu("Map", [{ separator: true }, { action: "CheckWithNavkiln" }]);
    }
})();
