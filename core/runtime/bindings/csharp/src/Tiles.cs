using Navkiln.Interop;

namespace Navkiln
{
    /// <summary>A layer of art.</summary>
    public sealed unsafe class TileLayer
    {
        internal TileLayer(in navkiln_tile_layer raw, int cellCount)
        {
            (IsVisible, Offset, Opacity) = (raw.visible != 0, raw.offset, raw.opacity);
            Tiles = Copy.ToArray((Tile*)raw.tiles, (nuint)cellCount);
        }

        /// <summary>One for each cell, row by row.</summary>
        public Tile[] Tiles { get; }

        /// <summary>Whether it is to be drawn.</summary>
        public bool IsVisible { get; }

        /// <summary>In pixels.</summary>
        public Point Offset { get; }

        /// <summary>From 0 to 1.</summary>
        public double Opacity { get; }
    }

    /// <summary>What a tile layer has in one cell.</summary>
    public readonly struct Tile
    {
        /// <summary>The tile with these bits of a .nav file.</summary>
        public Tile(uint bits) => Bits = bits;

        /// <summary>As in the .nav file.</summary>
        public uint Bits { get; }

        /// <summary>Whether there is nothing to draw.</summary>
        public bool IsEmpty => Bits == 0;

        /// <summary>Its index in its sheet.</summary>
        public int Index => (int)(Bits & 0xFFFFF);

        /// <summary>Its tileset's index in <see cref="Level.GetNames"/>; -1 if it is empty.</summary>
        public int TilesetIndex => (int)(Bits >> 24) - 1;

        /// <summary>Whether left and right are swapped.</summary>
        public bool IsFlippedAcross => (Bits & (1 << 20)) != 0;

        /// <summary>Whether top and bottom are swapped.</summary>
        public bool IsFlippedDown => (Bits & (1 << 21)) != 0;

        /// <summary>Whether its axes are swapped, before the other flips. On hexes, a turn by 60 degrees.</summary>
        public bool IsFlippedDiagonally => (Bits & (1 << 22)) != 0;

        /// <summary>On hexes, whether it is turned by 120 degrees.</summary>
        public bool IsTurned120 => (Bits & (1 << 23)) != 0;
    }

    /// <summary>A sheet of art.</summary>
    public sealed unsafe class Tileset
    {
        internal Tileset(in navkiln_tileset raw)
        {
            (TileWidth, TileHeight, Margin, Spacing) = (raw.tile_width, raw.tile_height, raw.margin, raw.spacing);
            Image = Copy.TextUnlessEmpty(raw.image);
        }

        /// <summary>The file's name, with no folder. Null when each tile has a file of its own.</summary>
        public string? Image { get; }

        /// <summary>In pixels.</summary>
        public int TileWidth { get; }

        /// <summary>In pixels.</summary>
        public int TileHeight { get; }

        /// <summary>The pixels around the sheet.</summary>
        public int Margin { get; }

        /// <summary>The pixels between tiles.</summary>
        public int Spacing { get; }
    }
}
