using Navkiln.Interop;

namespace Navkiln
{
    /// <summary>A named place.</summary>
    public sealed unsafe class Marker
    {
        internal Marker(in navkiln_marker raw, byte* className, byte* layer)
        {
            (Kind, Cell, Position) = ((MarkerKind)raw.kind, raw.cell, raw.position);
            (Width, Height, Reach) = (raw.width, raw.height, (Reach)raw.reach);
            Key = Copy.TextUnlessEmpty(raw.key);
            Class = Copy.TextUnlessEmpty(className);
            Layer = Copy.TextUnlessEmpty(layer);
        }

        /// <summary>What it stands for.</summary>
        public MarkerKind Kind { get; }

        /// <summary>The top left of its area.</summary>
        public Cell Cell { get; }

        /// <summary>The centre of <see cref="Cell"/>.</summary>
        public Point Position { get; }

        /// <summary>Of its area, in cells.</summary>
        public int Width { get; }

        /// <summary>Of its area, in cells.</summary>
        public int Height { get; }

        /// <summary>Where a unit must stand to have reached it.</summary>
        public Reach Reach { get; }

        /// <summary>The key that it gives, if any.</summary>
        public string? Key { get; }

        /// <summary>Its class, if any.</summary>
        public string? Class { get; }

        /// <summary>Its object layer, if any.</summary>
        public string? Layer { get; }
    }

    /// <summary>A way between two cells that need not be neighbours.</summary>
    public readonly struct Link
    {
        /// <summary>A link whose cost is above 0, and at most 1e9.</summary>
        public Link(Cell from, Cell to, double cost, bool isTwoWay = false) =>
            (From, To, Cost, IsTwoWay) = (from, to, cost, isTwoWay);

        /// <summary>Where it starts.</summary>
        public Cell From { get; }

        /// <summary>Where it ends.</summary>
        public Cell To { get; }

        /// <summary>Of taking it once.</summary>
        public double Cost { get; }

        /// <summary>Whether it also leads back.</summary>
        public bool IsTwoWay { get; }
    }

    /// <summary>A way to another level.</summary>
    public sealed unsafe class Portal
    {
        internal Portal(in navkiln_portal raw)
        {
            (Kind, ToCell, Cost) = ((PortalKind)raw.kind, raw.to_cell, raw.cost);
            Cells = Copy.ToArray(raw.cells, raw.cell_count);
            ToLevel = Copy.Text(raw.to_level);
            ToMarker = Copy.TextUnlessEmpty(raw.to_marker);
            Key = Copy.TextUnlessEmpty(raw.key);
        }

        /// <summary>When a unit takes it.</summary>
        public PortalKind Kind { get; }

        /// <summary>Where it is.</summary>
        public Cell[] Cells { get; }

        /// <summary>The <see cref="Level.NameInWorld"/> of the level that it leads to.</summary>
        public string ToLevel { get; }

        /// <summary>The marker that it leads to; null when it leads to <see cref="ToCell"/>.</summary>
        public string? ToMarker { get; }

        /// <summary>Where it leads, unless it names a marker.</summary>
        public Cell ToCell { get; }

        /// <summary>The key that it needs, if any.</summary>
        public string? Key { get; }

        /// <summary>Of taking it once.</summary>
        public double Cost { get; }
    }
}
