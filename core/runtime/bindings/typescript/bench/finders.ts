// Each library, set up as its manual says, with the same movement rules: no corner may be cut.
import EasyStar from "easystarjs";
import type { Cell, Level, Navkiln } from "navkiln";
import { writeFileSync } from "node:fs";
import PF from "pathfinding";
import { exported, temporary } from "../tests/support.js";
import { terrains, type Ground } from "./maps.js";

export type Topology = "square4" | "square8";

/** Gives every cell of a path. */
export type Finder = (from: Cell, to: Cell) => Cell[] | number[][];

export function levelFromArrays(navkiln: Navkiln, { rows }: Ground, topology: Topology): Level {
    const [width, height] = [rows[0]?.length ?? 0, rows.length];
    return navkiln.createLevel({ width, height, topology, terrains, cells: rows.flat() });
}

export function preparedLevel(navkiln: Navkiln, { rows }: Ground, topology: Topology): Level {
    const file = temporary("level.yaml");
    const priced = terrains.map(({ name, glyph, cost }) => [name, { glyph, cost: cost < Infinity ? cost : "blocked" }]);
    const level = {
        navkiln: 1,
        grid: { topology, width: rows[0]?.length, height: rows.length },
        terrains: Object.fromEntries(priced) as unknown,
        cells: Object.fromEntries(rows.map((row, y) => [y, row.map((index) => terrains[index]?.glyph).join("")])),
    };
    writeFileSync(file, JSON.stringify(level));
    return navkiln.openLevel(exported(file, "--prepare", "exact"));
}

export function navkilnFinder(level: Level): Finder {
    const query = level.createQuery();
    return (from, to) => query.findPath(from, to)?.cells ?? [];
}

export function easyStarFinder({ rows }: Ground, topology: Topology): Finder {
    const star = new EasyStar.js();
    const open = [...new Set(rows.flat())].filter((index) => index > 0);
    star.setGrid(rows);
    star.setAcceptableTiles(open);
    open.forEach((index) => star.setTileCost(index, terrains[index]?.cost ?? NaN));
    star.enableSync();
    star.disableCornerCutting();
    if (topology === "square8") {
        star.enableDiagonals();
    }
    return (from, to) => {
        let found: Cell[] = [];
        star.findPath(from.x, from.y, to.x, to.y, (path) => (found = path));
        star.calculate();
        return found;
    };
}

/** A search spoils its grid, so each needs a clone. `clone` does only that, to show how much of the time it is. */
export function pathFindingFinders({ rows }: Ground, topology: Topology) {
    const grid = new PF.Grid(rows.map((row) => row.map((index) => (index === 0 ? 1 : 0))));
    const { Never, OnlyWhenNoObstacles } = PF.DiagonalMovement;
    const options =
        topology === "square4"
            ? { diagonalMovement: Never, heuristic: PF.Heuristic.manhattan }
            : { diagonalMovement: OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile };
    const finders = [new PF.AStarFinder(options), PF.JumpPointFinder(options)].map(
        (finder): Finder =>
            (from, to) =>
                finder.findPath(from.x, from.y, to.x, to.y, grid.clone()),
    );
    return { finders, clone: () => grid.clone() };
}
