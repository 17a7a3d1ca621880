using Navkiln.Interop;

namespace Navkiln
{
    /// <summary>The cells within a budget. Its arrays are copies, and have an item for each cell.</summary>
    public sealed unsafe class CellRange
    {
        internal CellRange(in navkiln_range raw)
        {
            Cells = Copy.ToArray(raw.cells, raw.count);
            Costs = Copy.ToArray(raw.costs, raw.count);
            Previous = Copy.ToArray((int*)raw.previous, raw.count);
        }

        /// <summary>The cheapest first.</summary>
        public Cell[] Cells { get; }

        /// <summary>Of getting to each.</summary>
        public double[] Costs { get; }

        /// <summary>The index of the cell before each on a cheapest way to it; 0 for the start.</summary>
        public int[] Previous { get; }
    }
}
