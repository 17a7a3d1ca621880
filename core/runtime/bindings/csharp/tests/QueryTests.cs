using System;
using System.Linq;
using static Navkiln.Tests.Assert;
using static Navkiln.Tests.Levels;

namespace Navkiln.Tests
{
    internal static class QueryTests
    {
        private static readonly string[] Yard = { ".~.#.", "...#.", "...#." };

        public static void APathIsACopy()
        {
            using Level level = Drawn(Yard);
            using Query query = level.CreateQuery();
            GridPath path = query.FindPath(new Cell(0, 2), new Cell(2, 2))!;
            query.FindPath(new Cell(4, 0), new Cell(4, 2));
            Items(path.Cells, Cells(0, 2, 1, 2, 2, 2));
            Items(path.Points, path.Cells.Select(level.CentreOf));
            Equal((path.Cost, path.IsPartial), (2, false));
        }

        public static void NoPathIsAnAnswer()
        {
            using Level level = Drawn(Yard);
            using Query query = level.CreateQuery();
            Cell beyond = new(4, 1);
            Equal(query.FindPath(default, beyond), null);
            Equal(query.FindPath(default, new Cell(int.MaxValue, int.MinValue)), null);
            Equal((query.Reaches(default, beyond), query.Reaches(default, new Cell(2, 2))), (false, true));
            GridPath nearest = query.FindPathTowards(default, beyond)!;
            Equal((nearest.IsPartial, nearest.Cells.Last()), (true, new Cell(2, 1)));
            Equal(query.FindPathTowards(new Cell(3, 0), beyond), null);
            Equal((query.FindPathToAny(default, Cells(4, 1), out int goal), goal), (null, -1));
            Equal((query.FindPathToAny(default, Array.Empty<Cell>(), out goal), goal), (null, -1));
            Equal((query.FindPathToAny(default, Cells(4, 1, 2, 2, 0, 2), out goal)!.Cost, goal), (2, 2));
        }

        public static void OptionsTakeEffect()
        {
            using Level level = Level.Open("mill-valley.nav");
            using Query query = level.CreateQuery();
            GridPath Find(PathOptions options) =>
                query.FindPath(level.GetMarker("start").Cell, level.GetMarker("exit").Cell, options)!;
            True(Find(new() { Smooth = true }).Points.Length < Find(default).Points.Length);
            True(Find(new() { Method = PathMethod.Weighted, Weight = 5 }).Expanded <
                Find(new() { Method = PathMethod.Weighted, Weight = 1 }).Expanded);
            True(Find(new() { Method = PathMethod.Waypoints }).Cells.Length <
                Find(new() { Method = PathMethod.Hierarchy }).Cells.Length);
            True(Find(new() { Method = PathMethod.Mesh }).Points.Length < Find(default).Points.Length);
            Point from = new(1.25, 25.25), to = new(54.75, 25.75);
            Point[] line = query.FindMeshPath(from, to)!.Points;
            Equal((line.First(), line.Last()), (from, to));
            Throws<ArgumentException>(() => query.FindMeshPath(from, to, clearance: 0.6));
        }

        public static void SlicesGiveTheSamePath()
        {
            using Level level = Drawn(Yard);
            using Query query = level.CreateQuery();
            var options = new PathOptions { Method = PathMethod.Weighted };
            query.BeginPath(default, new Cell(2, 2), options);
            Throws<ArgumentOutOfRangeException>(() => query.ContinuePath(-1, out _));
            Equal((query.ContinuePath(1, out GridPath? path), path), (false, null));
            True(query.ContinuePath(100, out path));
            Items(path!.Cells, query.FindPath(default, new Cell(2, 2), options)!.Cells);
            query.BeginPath(default, new Cell(4, 0));
            Equal((query.ContinuePath(1, out path), path), (true, null));
        }

        public static void PlacesAreFound()
        {
            using Level level = Drawn(Yard), cellar = Level.Open("cellar.nav");
            using Query query = level.CreateQuery(), inCellar = cellar.CreateQuery();
            Equal((query.CostAt(new Cell(1, 0)), query.CostAt(new Cell(3, 0))), (3, Terrain.Blocked));
            Equal((query.SafeScale(), query.SafeScale(Heuristic.Zero)), (1, double.PositiveInfinity));
            Equal(query.NearestStandable(new Cell(6, 1), 2), new Cell(4, 1));
            Equal(query.NearestStandable(new Cell(3, 1), 0.5), null);
            Items(Enumerable.Range(0, 50).Select(seed => query.RandomCell(new Cell(4, 0), 9, (ulong)seed)!.Value)
                .Distinct().OrderBy(cell => cell.Y), Cells(4, 0, 4, 1, 4, 2));
            Equal(query.RandomCell(new Cell(3, 0), 9, 1), null);
            Equal(inCellar.MarkerPlace("hoard", new Cell(0, 1)), new Cell(2, 1));
            Equal(inCellar.MarkerPlace("hoard", new Cell(-1, 1)), null);
            True(query.WouldReach(Cells(1, 1), Cells(0, 0), new Cell(2, 2)));
            True(!query.WouldReach(Cells(1, 0, 1, 1, 1, 2), Cells(0, 0, 2, 0), new Cell(2, 2), out bool[] reaches));
            Items(reaches, new[] { false, true });
        }

        public static void ARayStopsAtAWall()
        {
            using Level level = Drawn(Yard);
            using Query query = level.CreateQuery();
            Equal(query.CastRay(new Point(0.5, 1.5), new Point(2.5, 1.5)), null);
            RayHit hit = query.CastRay(new Point(4.5, 1.5), new Point(0.5, 1.5))!.Value;
            Equal((hit.Cell, hit.Side), (new Cell(4, 1), 2));
            Near(hit.Point.X, 4);
            Near(hit.Distance, 0.5);
        }

        public static void ARangeHasTheWayToEachCell()
        {
            using Level level = Drawn("..~.");
            using Query query = level.CreateQuery();
            CellRange range = query.FindRange(default, 4);
            Items(range.Cells, Cells(0, 0, 1, 0, 2, 0));
            Items(range.Costs, new[] { 0.0, 1, 4 });
            Items(range.Previous, new[] { 0, 0, 1 });
        }

        public static void EachKindOfCostTakesEffect()
        {
            Map map = MapOf(Topology.Square4, "..~.");
            map.Doors.Add(new Door("gate", Cells(1, 0)));
            using Level level = Level.Create(map);
            using Query query = level.CreateQuery();
            double? CostWith(QueryCosts? costs)
            {
                query.SetCosts(costs);
                return query.FindPath(default, new Cell(3, 0))?.Cost;
            }
            Equal(CostWith(new() { Walls = { new Cell(2, 0) } }), null);
            Equal(CostWith(new() { ClosedDoors = { "gate" } }), null);
            Equal(CostWith(new() { Terrains = { ["mud"] = 10, ["floor"] = 2 } }), 14);
            Equal(CostWith(new() { Extra = { [new Cell(0, 0)] = 100, [new Cell(1, 0)] = 7 } }), 12);
            Equal(CostWith(null), 5);
        }

        public static void FieldsTellEachMove()
        {
            using Level level = Drawn("...#.");
            level.SetLink("leap", new Link(new Cell(2, 0), new Cell(4, 0), 5));
            using Query query = level.CreateQuery();
            using FlowField field = query.BuildField(new Cell(4, 0)), away = query.BuildFleeField(Cells(0, 0), 2);
            Items(Enumerable.Range(0, 5).Select(x => field.Sample(new Cell(x, 0)).Move),
                new[] { Move.Step, Move.Step, Move.TakeLink, Move.Stranded, Move.Arrived });
            FieldSample sample = field.Sample(new Point(0.25, 0.5));
            Equal((sample.Next, sample.Direction, sample.Cost), (new Cell(1, 0), new Point(1, 0), 7));
            Equal(away.Sample(new Cell(1, 0)).Next, new Cell(2, 0));
            Equal(away.Sample(new Cell(2, 0)).Move, Move.Arrived);
        }
    }
}
