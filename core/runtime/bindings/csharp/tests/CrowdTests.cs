using System;
using System.Collections.Generic;
using System.Linq;
using static Navkiln.Tests.Assert;
using static Navkiln.Tests.Levels;

namespace Navkiln.Tests
{
    internal static class CrowdTests
    {
        private const double Frame = 1.0 / 30;

        public static void AUnitCrossesALinkAndArrives()
        {
            using Level level = Drawn("..#..");
            level.SetLink("leap", new Link(new Cell(1, 0), new Cell(3, 0), 1));
            using Crowd crowd = level.CreateCrowd();
            uint id = crowd.Add(new Point(0.5, 0.5));
            crowd.GoTo(id, new Cell(4, 0));
            crowd.Step(10);
            Items(crowd.Read().Events.Select(happened => (happened.Unit, happened.Kind, happened.Link)),
                new (uint, CrowdEventKind, string?)[]
                {
                    (id, CrowdEventKind.EnteredLink, "leap"),
                    (id, CrowdEventKind.LeftLink, "leap"),
                    (id, CrowdEventKind.Arrived, null),
                });
            Equal(level.CellAt(crowd.Read().Positions[0]), new Cell(4, 0));
            crowd.Follow(id, Cells(3, 0, 0, 0));
            crowd.Step(10);
            Equal(crowd.Read().Events.Single().Kind, CrowdEventKind.Stranded);
        }

        public static void UnitsAreSetStoppedAndRemoved()
        {
            using Level level = Plain(20);
            using Crowd crowd = level.CreateCrowd();
            Equal(crowd.Read().Count, 0);
            uint first = crowd.Add(new Point(9.5, 9.5)), second = crowd.Add(new Point(1.5, 2.5), 0.25, speed: 6);
            Unit unit = crowd.GetUnit(second);
            Equal((unit.Position, unit.Radius, unit.Speed), (new Point(1.5, 2.5), 0.25, 6));
            unit.Speed = 1.5;
            crowd.SetUnit(second, unit);
            crowd.GoTo(second, new Cell(19, 2));
            crowd.Step(2);
            Items(crowd.Read().Ids, new[] { first, second });
            Near(crowd.Read().Velocities[1].X, 1.5);
            crowd.Stop(second);
            crowd.Remove(first);
            crowd.Step(2);
            CrowdState state = crowd.Read();
            Items(state.Ids, new[] { second });
            Near(state.Velocities[0].X, 0);
            Equal(state.Positions[0], crowd.GetUnit(second).Position);
            Throws<KeyNotFoundException>(() => crowd.Remove(first));
            Throws<ArgumentException>(() => crowd.Add(new Point(double.NaN, 1)));
            Throws<ArgumentException>(() => crowd.Follow(second, Array.Empty<Cell>()));
        }

        public static void ThreadsChangeNothingAndTheOtherOptionsDo()
        {
            static Point[] PositionsWith(CrowdOptions options)
            {
                using Level level = Plain(64);
                // The runtime shares out work in runs of 1024 units.
                using Crowd crowd = Marching(level, 2500, options);
                crowd.Step(1.5);
                return crowd.Read().Positions.ToArray();
            }
            Point[] plain = PositionsWith(default);
            Items(PositionsWith(new() { Threads = 4 }), plain);
            True(!PositionsWith(new() { Avoidance = Avoidance.Orca }).SequenceEqual(plain));
            True(!PositionsWith(new() { AvoidsCongestion = true }).SequenceEqual(plain));
        }

        public static void AFrameMakesNoGarbage()
        {
            using Level level = Plain(64);
            level.SetLink("leap", new Link(new Cell(2, 2), new Cell(60, 60), 0.5));
            using Crowd crowd = Marching(level, 1000, default);
            using Query query = level.CreateQuery();
            using FlowField field = query.BuildField(new Cell(63, 63));
            int linkEvents = 0, steps = 0;
            void Play(int frames)
            {
                for (int frame = 0; frame < frames; ++frame)
                {
                    crowd.Step(Frame);
                    CrowdState state = crowd.Read();
                    foreach (Point position in state.Positions)
                    {
                        steps += field.Sample(position).Move == Move.Step &&
                            level.TerrainAt(level.CellAt(position)) == "floor" &&
                            query.CastRay(position, position) == null ? 1 : 0;
                    }
                    foreach (CrowdEvent happened in state.Events)
                    {
                        linkEvents += happened.Link == "leap" ? 1 : 0;
                    }
                }
            }
            Play(60);
            (linkEvents, steps) = (0, 0);
            long before = GC.GetAllocatedBytesForCurrentThread();
            Play(60);
            Equal(GC.GetAllocatedBytesForCurrentThread() - before, 0);
            True(linkEvents > 0 && steps > 0);
            GC.KeepAlive(crowd.Read().Positions.ToArray());
            True(GC.GetAllocatedBytesForCurrentThread() > before);
        }

        private static Crowd Marching(Level level, int count, CrowdOptions options)
        {
            using Query query = level.CreateQuery();
            using FlowField field = query.BuildField(new Cell(63, 63));
            Crowd crowd = level.CreateCrowd(options: options);
            for (int index = 0; index < count; ++index)
            {
                crowd.Follow(crowd.Add(new Point(1 + index % 50 * 0.5, 1 + index / 50 * 0.5)), field);
            }
            return crowd;
        }
    }
}
