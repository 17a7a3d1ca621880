// A siege in the terminal. Three waves march on the keep, archers shoot at what they can see, and the main gate shuts
// in the middle of it. Usage: Siege bastion-defence.nav
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using Navkiln;

const int FramesInSecond = 30;
const int Raiders = 90;
const int Health = 3;
const double BowRange = 6;

using Level level = Level.Open(args.Length > 0 ? args[0] : "bastion-defence.nav");
using Crowd crowd = level.CreateCrowd("raider", new CrowdOptions { Avoidance = Avoidance.Orca });
using Query arrows = level.CreateQuery();
arrows.SetCosts(new QueryCosts { Terrains = { ["water"] = 1 } }); // Arrows fly over water.
FlowField toKeep = level.GetField("to-keep");

Marker[] markers = level.GetNames(EntryKind.Marker).Select(level.GetMarker).ToArray();
Marker[] camps = markers.Where(marker => marker.Kind == MarkerKind.Spawn).ToArray();
Marker[] archers = markers.Where(marker => marker.Kind == MarkerKind.Point).ToArray();
Cell keep = level.GetMarker("exit").Cell;
var wounds = new Dictionary<uint, int>();
int spawned = 0, fallen = 0, arrived = 0;
bool isLive = !Console.IsOutputRedirected;

for (int frame = 0; fallen + arrived < Raiders && frame < 300 * FramesInSecond; ++frame)
{
    if (frame % 6 == 0 && spawned < Raiders)
    {
        uint id = crowd.Add(camps[spawned++ % camps.Length].Position);
        crowd.Follow(id, toKeep);
        wounds[id] = 0;
    }
    if (frame == 10 * FramesInSecond)
    {
        level.SetDoor("main-gate", isClosed: true);
        toKeep.Repair();
    }

    crowd.Step(1.0 / FramesInSecond);
    foreach (CrowdEvent happened in crowd.Read().Events)
    {
        if (happened.Kind == CrowdEventKind.Arrived)
        {
            crowd.Remove(happened.Unit);
            ++arrived;
        }
    }
    if (frame % 10 == 0)
    {
        Array.ForEach(archers, Shoot);
    }

    if (isLive)
    {
        Console.Write(frame == 0 ? "\u001b[2J\u001b[H" : "\u001b[H");
        Draw();
        Thread.Sleep(1000 / FramesInSecond);
    }
    else if (frame == 16 * FramesInSecond)
    {
        Draw();
    }
}
Console.WriteLine($"Of {Raiders} raiders, {fallen} fell and {arrived} reached the keep.");
return fallen + arrived == Raiders ? 0 : 1;

void Shoot(Marker archer)
{
    CrowdState state = crowd.Read();
    for (int index = 0; index < state.Count; ++index)
    {
        var (x, y) = state.Positions[index] - archer.Position;
        if (x * x + y * y < BowRange * BowRange && arrows.CastRay(archer.Position, state.Positions[index]) == null)
        {
            if (++wounds[state.Ids[index]] == Health)
            {
                crowd.Remove(state.Ids[index]);
                ++fallen;
            }
            return;
        }
    }
}

void Draw()
{
    var glyphs = new Dictionary<Cell, string> { [keep] = "KK" };
    foreach (Door door in level.GetNames(EntryKind.Door).Select(level.GetDoor).Where(door => door.IsClosed))
    {
        Array.ForEach(door.Cells, cell => glyphs[cell] = "XX");
    }
    foreach (Point position in crowd.Read().Positions)
    {
        glyphs[level.CellAt(position)] = "o ";
    }
    Array.ForEach(archers, archer => glyphs[archer.Cell] = "A ");
    for (int y = 0; y < level.Height; ++y)
    {
        IEnumerable<Cell> row = Enumerable.Range(0, level.Width).Select(x => new Cell(x, y));
        Console.WriteLine(string.Concat(row.Select(cell => glyphs.GetValueOrDefault(cell) ?? GroundAt(cell))));
    }
    Console.WriteLine($"o raider   A archer   XX shut gate   KK keep   fallen {fallen}   through {arrived}");
}

string GroundAt(Cell cell) => level.TerrainAt(cell) switch
{
    "water" => "~~",
    "road" or "track" or "bridge" => ". ",
    _ => double.IsInfinity(arrows.CostAt(cell)) ? "##" : "  ",
};
