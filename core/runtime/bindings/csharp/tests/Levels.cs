using System.Linq;

namespace Navkiln.Tests
{
    internal static class Levels
    {
        /// <summary>tests/fixtures/format-1.yaml, with a hierarchy and a mesh.</summary>
        public static Level Fixture() => Level.Open("format-1-prepared.nav");

        /// <summary>From rows of '.' for floor, '~' for mud at 3, and '#' for wall.</summary>
        public static Map MapOf(Topology topology, params string[] rows) => new(rows[0].Length, rows.Length, topology)
        {
            Terrains = { new Terrain("floor", 1), new Terrain("mud", 3), new Terrain("wall", Terrain.Blocked) },
            Cells = string.Concat(rows).Select(glyph => (byte)".~#".IndexOf(glyph)).ToArray(),
        };

        public static Level Drawn(params string[] rows) => Level.Create(MapOf(Topology.Square4, rows));

        public static Level Plain(int side) =>
            Level.Create(new Map(side, side) { Terrains = { new Terrain("floor", 1) } });

        /// <summary>From x, y, x, y and so on.</summary>
        public static Cell[] Cells(params int[] numbers) => Enumerable.Range(0, numbers.Length / 2)
            .Select(index => new Cell(numbers[2 * index], numbers[2 * index + 1])).ToArray();
    }
}
