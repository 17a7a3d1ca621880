using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using static Navkiln.Tests.Assert;
using static Navkiln.Tests.Levels;

namespace Navkiln.Tests
{
    internal static class ReferenceTests
    {
        public static void APathIsTheCommandLines()
        {
            using Level level = Level.Open("mill-valley.nav");
            using Query query = level.CreateQuery();
            GridPath path = query.FindPath(level.GetMarker("start").Cell, level.GetMarker("exit").Cell)!;
            var (cost, cells) = ReadAnswer("path.json");
            Near(path.Cost, cost);
            Items(path.Cells, cells);
        }

        public static void AJourneyIsTheCommandLines()
        {
            Dictionary<string, Level> world = Directory.GetFiles("isle", "*.nav")
                .Select(file => Level.Open(file)).ToDictionary(level => level.NameInWorld!);
            using var router = new Router(world.Values);
            Level harbour = world["harbour"], goalLevel = world["lighthouse"];
            Cell start = harbour.GetMarker("landing").Cell, goal = goalLevel.GetMarker("entrance").Cell;
            var legs = new List<Leg> { router.NextPortal(harbour, start, goalLevel, goal)! };
            while (legs.Last() is { NextLevel: Level next } last)
            {
                legs.Add(router.NextPortal(next, last.Arrival, goalLevel, goal)!);
            }
            var (cost, cells) = ReadAnswer("journey.json");
            Near(legs[0].Cost, cost);
            Items(legs.SelectMany(leg => leg.Cells), cells);
            Items(legs.Select(leg => leg.Portal), new[] { null, "into-the-lighthouse", null });
            Portal portal = world["headland"].GetPortal(legs[1].Portal!);
            Equal((portal.Kind, portal.ToMarker), (PortalKind.Forced, "entrance"));
            Items(portal.Cells, Cells(18, 6));
            world["headland"].SetDoor("yard-gate", isClosed: true);
            Equal(router.NextPortal(harbour, start, goalLevel, goal), null);
            Throws<KeyNotFoundException>(() => _ = new Router(world.Values, "nobody"));
            world.Values.ToList().ForEach(level => level.Dispose());
        }

        public static void SearchesAgreeWithANaiveOneAsRandomMapsChange()
        {
            string[] terrains = { "floor", "mud", "wall" };
            for (int seed = 0; seed < 100; ++seed)
            {
                var random = new Random(seed);
                int width = random.Next(1, 12), height = random.Next(1, 12);
                Cell AnyCell() => new(random.Next(width), random.Next(height));
                Map map = MapOf(Topology.Square4, Enumerable.Range(0, height)
                    .Select(y => string.Concat(Enumerable.Range(0, width).Select(x => "...~#"[random.Next(5)])))
                    .ToArray());
                using Level level = Level.Create(map);
                using Query query = level.CreateQuery();
                Cell goal = AnyCell();
                using FlowField field = query.BuildField(goal);
                using Replanner replanner = level.CreateReplanner(goal);
                for (int round = 0; round < 10; ++round)
                {
                    Cell changed = AnyCell(), from = AnyCell();
                    level.SetCell(changed, terrains[map.Cells[changed.Y * width + changed.X] = (byte)random.Next(3)]);
                    field.Repair();
                    double expected = NaiveCost(map, from, goal);
                    Equal((seed, query.FindPath(from, goal)?.Cost ?? Terrain.Blocked), (seed, expected));
                    Equal((seed, replanner.Replan(from)?.Cost ?? Terrain.Blocked), (seed, expected));
                    Equal((seed, field.Sample(from).Cost), (seed, expected));
                }
            }
        }

        // Bellman and Ford's search, where a step costs what the cell that it enters does.
        private static double NaiveCost(Map map, Cell from, Cell to)
        {
            double CostOf(Cell cell) => cell.X < 0 || cell.Y < 0 || cell.X >= map.Width || cell.Y >= map.Height
                ? Terrain.Blocked
                : map.Terrains[map.Cells[cell.Y * map.Width + cell.X]].Cost;
            var costs = new Dictionary<Cell, double> { [from] = CostOf(from) < Terrain.Blocked ? 0 : Terrain.Blocked };
            double Known(Cell cell) => costs.TryGetValue(cell, out double cost) ? cost : Terrain.Blocked;
            for (bool hasChanged = true; hasChanged;)
            {
                hasChanged = false;
                foreach (Cell cell in costs.Keys.ToArray())
                {
                    var (x, y) = cell;
                    foreach (Cell next in Cells(x + 1, y, x - 1, y, x, y + 1, x, y - 1))
                    {
                        if (costs[cell] + CostOf(next) < Known(next))
                        {
                            (costs[next], hasChanged) = (costs[cell] + CostOf(next), true);
                        }
                    }
                }
            }
            return Known(to);
        }

        // The first cost and the last cells are of the whole way. Mono has no JSON reader.
        private static (double Cost, Cell[] Cells) ReadAnswer(string file)
        {
            string json = Regex.Replace(File.ReadAllText(file), @"\s", "");
            string cells = json.Substring(json.LastIndexOf("\"cells\"", StringComparison.Ordinal));
            return (double.Parse(Regex.Match(json, "\"cost\":([0-9.]+)").Groups[1].Value, CultureInfo.InvariantCulture),
                Cells(Regex.Matches(cells, "[0-9]+").Cast<Match>()
                    .Select(number => int.Parse(number.Value, CultureInfo.InvariantCulture)).ToArray()));
        }
    }
}
