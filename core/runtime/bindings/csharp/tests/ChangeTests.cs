using System;
using System.Collections.Generic;
using System.IO;
using static Navkiln.Tests.Assert;
using static Navkiln.Tests.Levels;

namespace Navkiln.Tests
{
    internal static class ChangeTests
    {
        public static void FieldsAndRoutesFallOutOfDate()
        {
            using Level level = Fixture();
            using Query query = level.CreateQuery();
            FlowField baked = level.GetField("to-exit");
            using FlowField built = query.BuildField(level.GetMarker("exit").Cell);
            Equal((baked.IsOutdated(), built.IsOutdated(), level.IsRouteOutdated("patrol")), (false, false, false));
            level.SetDoor("gate", isClosed: true);
            level.RemoveLink("chute");
            Equal((baked.IsOutdated(), built.IsOutdated(), level.IsRouteOutdated("patrol")), (true, true, true));
            foreach (FlowField field in new[] { baked, built })
            {
                Equal(field.Sample(default(Cell)).Move, Move.Step);
                field.Repair();
                Equal((field.Sample(default(Cell)).Move, field.IsOutdated()), (Move.Stranded, false));
            }
        }

        public static void FencesAndLinksHaveDirections()
        {
            using Level level = Drawn("..");
            using Query query = level.CreateQuery();
            Cell west = new(0, 0), east = new(1, 0);
            level.SetFence(west, 0, Fence.BarsLeaving);
            Equal((query.Reaches(west, east), query.Reaches(east, west)), (false, true));
            level.SetFence(west, 0, Fence.BarsBoth);
            level.SetLink("stile", new Link(west, east, 2));
            Equal((query.Reaches(west, east), query.Reaches(east, west)), (true, false));
            level.SetLink("stile", new Link(west, east, 2, isTwoWay: true));
            Equal(query.FindPath(east, west)!.Cost, 2);
            Throws<KeyNotFoundException>(() => level.RemoveLink("ladder"));
        }

        public static void ABatchTakesHoldOnceAtItsEnd()
        {
            using Level level = Drawn("..");
            using Query query = level.CreateQuery();
            using (level.BeginChanges())
            {
                IDisposable inner = level.BeginChanges();
                level.SetCell(default, "mud");
                inner.Dispose();
                inner.Dispose();
                Equal(query.CostAt(default), 1);
            }
            Equal(query.CostAt(default), 3);
        }

        public static void ASaveIsRestored()
        {
            using Level played = Fixture(), loaded = Fixture();
            played.SetCells(new HashSet<Cell>(Cells(0, 0, 1, 0)), "mud");
            played.SetDoor("gate", isClosed: true);
            loaded.RestoreChanges(played.SaveChanges());
            Equal((loaded.TerrainAt(new Cell(1, 0)), loaded.GetDoor("gate").IsClosed), ("mud", true));
            Throws<InvalidDataException>(() => loaded.RestoreChanges(Array.Empty<byte>()));
        }
    }
}
