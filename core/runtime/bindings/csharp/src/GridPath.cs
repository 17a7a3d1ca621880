using Navkiln.Interop;
using static Navkiln.Interop.Native;

namespace Navkiln
{
    /// <summary>A path. Its arrays are copies, which are yours to keep.</summary>
    public sealed unsafe class GridPath
    {
        internal GridPath(in navkiln_path raw, bool isPartial)
        {
            (Cost, Expanded, IsPartial) = (raw.cost, (long)raw.expanded, isPartial);
            Cells = Copy.ToArray(raw.cells, raw.cell_count);
            Points = Copy.ToArray(raw.points, raw.point_count);
            PointCells = Copy.ToArray((int*)raw.point_cells, raw.point_count);
        }

        /// <summary>Of walking all of it.</summary>
        public double Cost { get; }

        /// <summary>Every cell, both ends included. Two that are not neighbours are a link's ends.</summary>
        public Cell[] Cells { get; }

        /// <summary>Where to walk straight between: each cell's centre, or fewer when smoothed.</summary>
        public Point[] Points { get; }

        /// <summary>Each point's index in <see cref="Cells"/>.</summary>
        public int[] PointCells { get; }

        /// <summary>How many nodes the search expanded.</summary>
        public long Expanded { get; }

        /// <summary>Whether it ends short of the goal. Only <see cref="Query.FindPathTowards"/> gives such.</summary>
        public bool IsPartial { get; }

        internal static GridPath? From(int status, in navkiln_path raw) =>
            Check.Ok(status) || status == NAVKILN_PARTIAL ? new GridPath(raw, status == NAVKILN_PARTIAL) : null;
    }

    /// <summary>How to find a path. The default is an exact one through the centres of cells.</summary>
    public struct PathOptions
    {
        /// <summary>The kind of search.</summary>
        public PathMethod Method { get; set; }

        /// <summary>For <see cref="PathMethod.Weighted"/>. 0 means the level's.</summary>
        public double Weight { get; set; }

        /// <summary>Whether to straighten <see cref="GridPath.Points"/>.</summary>
        public bool Smooth { get; set; }

        internal readonly navkiln_path_options ToRaw()
        {
            var raw = navkiln_path_options.Sized;
            (raw.method, raw.weight, raw.smooth) = ((int)Method, Weight, Smooth ? 1 : 0);
            return raw;
        }
    }
}
