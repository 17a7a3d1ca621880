// An extension that tests navkiln.js inside a Tiled with no window. Exporting a map to the format "drive" follows the
// steps in the file NAVKILN_STEPS, and writes what each did. Files, processes and maps are Tiled's own. Only what needs
// the window is played: the save signal, the Issues view, alerts, tabs, the selection and the view.
(function () {
    "use strict";

    function textOf(path) {
        const file = new TextFile(path);
        const text = file.readAll();
        file.close();
        return text;
    }

    function writeFile(path, text) {
        const file = new TextFile(path, TextFile.WriteOnly);
        file.write(text);
        file.commit();
    }

    function drive(extension, steps) {
        const callbacks = new Map();
        let onSaved, opened, seen;
        const report = (severity) => (text, callback) => {
            seen.issues.push({ severity, text });
            callbacks.set(text, callback);
        };
        const centerOn = (x, y) => {
            const cell = opened.screenToTile(x, y);
            seen.centre = [x, y];
            seen.centredCell = [Math.floor(cell.x), Math.floor(cell.y)];
        };
        const open = (path) => {
            opened = tiled.mapFormatForFile(path).read(path);
            seen.opened = path;
            return {
                isTileMap: opened.isTileMap,
                orientation: opened.orientation,
                tileWidth: opened.tileWidth,
                tileHeight: opened.tileHeight,
                tileToScreen: (x, y) => opened.tileToScreen(x, y),
                selectedArea: { set: (area) => (seen.selected = [area.x, area.y, area.width, area.height]) },
            };
        };
        new Function("tiled", extension)({
            menus: tiled.menus,
            assetSaved: { connect: (callback) => (onSaved = callback) },
            error: report("error"),
            warn: report("warning"),
            log: (text) => seen.log.push(text),
            alert: (text) => (seen.alert = text),
            mapEditor: { currentMapView: { centerOn } },
            open,
        });
        return steps.map((step) => {
            seen = { issues: [], log: [] };
            if (step.write) {
                writeFile(step.write, step.text);
            } else if (step.save) {
                onSaved({ isTileMap: true, fileName: step.save });
            } else {
                callbacks.get(Array.from(callbacks.keys()).find((text) => text.includes(step.click)))();
            }
            return seen;
        });
    }

    tiled.registerMapFormat("drive", {
        name: "Drive the extension",
        extension: "drive",
        write(_map, output) {
            try {
                const steps = JSON.parse(textOf(new Process().getEnv("NAVKILN_STEPS")));
                writeFile(output, JSON.stringify(drive(textOf(`${tiled.extensionsPath}/navkiln.js`), steps)));
            } catch (error) {
                writeFile(output, JSON.stringify({ failure: `${error}\n${error.stack}` }));
            }
        },
    });
})();
