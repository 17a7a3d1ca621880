// Lays a LevelMap out in the runtime's memory.
import * as raw from "../generated/raw.js";
import { describe, flag, int32, integer, list, positiveOrDefault } from "./checks.js";
import { cornerRules, topologies } from "./choices.js";
import { NavkilnError } from "./error.js";
import type { Machine } from "./machine.js";
import { cost } from "./scalars.js";
import type { LevelMap, TerrainCosts } from "./types.js";

function putByteForEachCell(machine: Machine, map: LevelMap, values: ArrayLike<number>, name: string): number {
    const count = int32(map.width, "width") * int32(map.height, "height");
    if (values.length !== count) {
        throw new RangeError(`${name} must have ${count} items, one for each cell, not ${values.length}`);
    }
    const item = `an item of ${name}`;
    return machine.putBytes(
        values instanceof Uint8Array ? values : Uint8Array.from(values, (value) => integer(value, item, 0, 255)),
    );
}

function putAgentCosts(machine: Machine, { terrains }: LevelMap, costs: TerrainCosts): number {
    const given = new Map(Object.entries(costs));
    for (const name of given.keys()) {
        if (!terrains.some((terrain) => terrain.name === name)) {
            throw new NavkilnError("unknown-name", `the level has no terrain named ${describe(name)}`);
        }
    }
    return machine.putArray(
        cost,
        terrains.map((terrain) => given.get(terrain.name) ?? terrain.cost),
    );
}

export function putTerrains(machine: Machine, terrains: LevelMap["terrains"]): number {
    const named = list(terrains).map(({ name, cost }) => ({ name: machine.putString(name), cost }));
    return machine.putArray(raw.navkiln_terrain, named);
}

export function putMap(machine: Machine, map: LevelMap): number {
    const agents = list(map.agents ?? []).map((agent) => ({
        name: machine.putString(agent.name),
        cells_across: positiveOrDefault(agent.cellsAcross, "cellsAcross"),
        costs: putAgentCosts(machine, map, agent.costs ?? {}),
        ignores_fences: flag(agent.ignoresFences ?? false, "ignoresFences"),
    }));
    const doors = list(map.doors ?? []).map((door) => ({
        name: machine.putString(door.name),
        closed: flag(door.closed ?? false, "closed"),
        cells: machine.putArray(raw.navkiln_cell, door.cells),
        cell_count: door.cells.length,
    }));
    return machine.put(raw.navkiln_map, {
        width: map.width,
        height: map.height,
        topology: topologies.toC(map.topology),
        cells: putByteForEachCell(machine, map, map.cells, "cells"),
        fences: map.fences ? putByteForEachCell(machine, map, map.fences, "fences") : 0,
        terrains: putTerrains(machine, map.terrains),
        terrain_count: map.terrains.length,
        agents: machine.putArray(raw.navkiln_agent, agents),
        agent_count: agents.length,
        doors: machine.putArray(raw.navkiln_door, doors),
        door_count: doors.length,
        diagonal_cost: positiveOrDefault(map.diagonalCost, "diagonalCost"),
        corners: cornerRules.toC(map.corners ?? "never"),
    });
}
