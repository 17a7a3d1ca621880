using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using static Navkiln.Tests.Assert;
using static Navkiln.Tests.Levels;

namespace Navkiln.Tests
{
    internal static class LevelTests
    {
        public static void TheLibraryIsOfThePackagesRelease() =>
            Equal(Runtime.Version, typeof(Level).Assembly.GetName().Version!.ToString(3));

        public static void BytesAreCopiedAndPlaced()
        {
            byte[] bytes = File.ReadAllBytes("format-1-prepared.nav");
            using Level level = Level.FromBytes(bytes, cellSize: 32, origin: new Point(100, 200));
            Array.Clear(bytes, 0, bytes.Length);
            Equal((level.Name, level.Width, level.Height, level.Topology), ("Fixture", 12, 5, Topology.Square8));
            Equal(level.NameInWorld, null);
            Equal(level.CentreOf(new Cell(1, 2)), new Point(148, 280));
            Equal(level.CellAt(new Point(99, 280)), new Cell(-1, 2));
            Equal(level.TerrainAt(new Cell(2, 1)), "mud");
            Equal(level.TerrainAt(new Cell(-1, 1)), null);
        }

        public static void TextIsUtf8BothWays()
        {
            File.Copy("cellar.nav", "céllar 地下.nav", overwrite: true);
            using Level level = Level.Open("céllar 地下.nav");
            Equal(level.Name, "Céllar 地下");
            True(Throws<KeyNotFoundException>(() => level.GetMarker("宝🗝")).Contains("\"宝🗝\""));
        }

        public static void EntriesAreAsInTheFile()
        {
            using Level level = Fixture();
            Items(level.GetNames(EntryKind.Marker), new[] { "start", "exit", "red-key" });
            Marker key = level.GetMarker("red-key");
            Equal((key.Kind, key.Cell, key.Position), (MarkerKind.Key, new Cell(5, 0), new Point(5.5, 0.5)));
            Equal((key.Key, key.Class, key.Layer, key.Reach), ("red", null, null, Reach.Inside));
            Equal(level.GetAgent().Name, "scout");
            Agent cart = level.GetAgent("cart");
            Equal((cart.CellsAcross, cart.IgnoresFences), (2, false));
            Items(cart.Costs!, new[] { 2, 0.5, Terrain.Blocked, Terrain.Blocked });
            Items(level.GetDoor("gate").Cells, Cells(8, 2, 8, 3));
            Equal(level.GetLink("chute"), new Link(new Cell(7, 0), new Cell(10, 0), 6, isTwoWay: true));
            GridPath patrol = level.GetRoute("patrol");
            Equal((patrol.Cost, patrol.Cells.Length), (30, 21));
            Items(patrol.PointCells, new[] { 0, 5, 7, 8, 10, 12, 13, 15, 18, 20 });
            Items(patrol.Points, patrol.PointCells.Select(index => level.CentreOf(patrol.Cells[index])));
        }

        public static void ObjectsHaveClassesAndProperties()
        {
            using Level fixture = Fixture(), cellar = Level.Open("cellar.nav");
            Equal(fixture.GetProperty(EntryKind.Level, null, "music"), "bells");
            Equal(fixture.GetProperty(EntryKind.Marker, "exit", "loot.0.item"), "gem");
            Equal(fixture.GetProperty(EntryKind.Marker, "exit", "none"), null);
            Items(fixture.GetPropertyKeys(EntryKind.Marker, "exit"), new[] { "loot.0.item", "loot.1", "next" });
            Marker hoard = cellar.GetMarker("hoard");
            Equal((hoard.Class, hoard.Layer, hoard.Key), ("chest", "treasure", null));
            Equal((hoard.Width, hoard.Height, hoard.Reach), (2, 1, Reach.Beside));
            Equal(cellar.GetProperty(EntryKind.ObjectLayer, "treasure", "respawns"), "false");
            Portal recall = cellar.GetPortal("recall");
            Equal((recall.Kind, recall.Key, recall.Cost), (PortalKind.Anywhere, "scroll", 20));
            Equal((recall.ToLevel, recall.ToMarker, recall.ToCell), ("town", null, new Cell(3, 4)));
        }

        public static void TilesAreAsInTheFile()
        {
            using Level fixture = Level.Open("fixture.nav"), cellar = Level.Open("cellar.nav");
            TileLayer decor = fixture.GetTileLayer("decor");
            Equal((decor.IsVisible, decor.Opacity, decor.Offset), (false, 0.5, new Point(0, 3)));
            Equal(decor.Tiles.Length, 60);
            Equal((decor.Tiles[0].IsEmpty, decor.Tiles[7].IsEmpty), (true, false));
            Equal((decor.Tiles[7].TilesetIndex, decor.Tiles[7].Index), (1, 3));
            Equal(fixture.GetTileset("props").Image, null);
            Items(
                cellar.GetTileLayer("decor").Tiles.Take(3).Select(tile =>
                    (tile.Index, tile.IsFlippedAcross, tile.IsFlippedDown, tile.IsFlippedDiagonally, tile.IsTurned120)),
                new[] { (1, true, false, false, false), (2, false, true, false, false), (3, false, false, true, false) }
            );
            Tileset props = cellar.GetTileset("props");
            Equal((props.Image, props.TileWidth, props.TileHeight), ("props.png", 32, 48));
            Equal((props.Margin, props.Spacing), (1, 2));
        }

        public static void EveryMemberOfAMapTakesEffect()
        {
            Map map = MapOf(Topology.Square8, ".#..", "....");
            (map.Corners, map.DiagonalCost) = (Corners.One, 1.25);
            map.Fences = new byte[] { 0, 0, 1, 0, 0, 0, 0, 0 };
            map.Agents.Add(new Agent("walker"));
            map.Agents.Add(new Agent("bird", costs: new[] { 2.0, 2, 2 }, ignoresFences: true));
            map.Agents.Add(new Agent("cart", cellsAcross: 2));
            map.Doors.Add(new Door("hatch", Cells(3, 1), isClosed: true));
            using Level level = Level.Create(map, cellSize: 2, origin: new Point(0, 10));
            using Query walker = level.CreateQuery(), bird = level.CreateQuery("bird");
            Equal(level.CentreOf(default), new Point(1, 11));
            Near(walker.FindPath(default, new Cell(2, 0))!.Cost, 2.5);
            Equal(level.FencesAt(new Cell(2, 0)), 1);
            Equal(walker.FindPath(default, new Cell(3, 0)), null);
            Near(bird.FindPath(default, new Cell(3, 0))!.Cost, 6);
            Equal((level.GetAgent("cart").CellsAcross, level.GetAgent("bird").IgnoresFences), (2, true));
            Equal((level.GetDoor("hatch").Name, level.GetDoor("hatch").IsClosed), ("hatch", true));
        }

        public static void ErrorsAreTheUsualExceptions()
        {
            True(Throws<IOException>(() => Level.Open("missing.nav")).Contains("missing.nav"));
            byte[] bytes = File.ReadAllBytes("fixture.nav");
            Throws<InvalidDataException>(() => Level.FromBytes(bytes.Take(bytes.Length / 2).ToArray()));
            Throws<InvalidDataException>(() => Level.FromBytes(Array.Empty<byte>()));
            Throws<ArgumentException>(() => Level.Open("fixture.nav", cellSize: -1));
            using Level level = Plain(4);
            Throws<KeyNotFoundException>(() => level.CreateQuery("nobody"));
            Throws<KeyNotFoundException>(() => level.GetField("nowhere"));
            using Query query = level.CreateQuery();
            Throws<NotSupportedException>(() => query.FindMeshPath(new Point(1, 1), new Point(2, 2)));
        }

        public static void WhatCCannotSeeIsChecked()
        {
            using Level level = Fixture();
            Throws<ArgumentException>(() => level.GetMarker("exit\0more"));
            Throws<EncoderFallbackException>(() => level.GetMarker("exit" + (char)0xD800));
            Throws<ArgumentNullException>(() => level.GetMarker(null!));
            Throws<ArgumentNullException>(() => level.SetCells(null!, "mud"));
            Throws<ArgumentNullException>(() => level.GetPropertyKeys(EntryKind.Marker, null));
            Throws<ArgumentOutOfRangeException>(() => level.GetNames((EntryKind)99));
            Throws<ArgumentOutOfRangeException>(() => _ = new Map(65536, 65536));
            Throws<ArgumentException>(() => level.CreateCrowd(options: new CrowdOptions { Threads = -1 }));
            foreach (Action<Map> spoil in new Action<Map>[]
            {
                map => map.Cells = new byte[3],
                map => map.Fences = new byte[5],
                map => map.Agents.Add(new Agent("short", costs: new[] { 1.0 })),
            })
            {
                Map map = MapOf(Topology.Square4, "..", "..");
                spoil(map);
                True(Throws<ArgumentException>(() => Level.Create(map)).Contains("must have"));
            }
        }
    }
}
