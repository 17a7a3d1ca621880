using System.Collections.Generic;
using Navkiln.Interop;
using static Navkiln.Interop.Native;

namespace Navkiln
{
    // What a query can tell of places, with no path.
    public sealed unsafe partial class Query
    {
        /// <summary>Whether there is a way, known without a search of cells.</summary>
        public bool Reaches(Cell from, Cell to)
        {
            using Lease query = handle.Take();
            return Check.Ok(navkiln_reaches(query, from, to));
        }

        /// <summary>Whether every start would still reach the goal if some cells were walls.</summary>
        public bool WouldReach(IEnumerable<Cell> walls, IEnumerable<Cell> starts, Cell goal) =>
            WouldReach(walls, starts, goal, out _);

        /// <summary>The same, with the answer for each start.</summary>
        public bool WouldReach(IEnumerable<Cell> walls, IEnumerable<Cell> starts, Cell goal, out bool[] reaches)
        {
            using var pins = new Pins();
            Cell* firstWall = pins.Array(walls, nameof(walls), out nuint wallCount);
            Cell* firstStart = pins.Array(starts, nameof(starts), out nuint startCount);
            using Lease query = handle.Take();
            fixed (bool* answers = reaches = new bool[startCount])
            {
                return Check.Ok(
                    navkiln_would_reach(query, firstWall, wallCount, firstStart, startCount, goal, (byte*)answers));
            }
        }

        /// <summary>What the agent pays for each unit of length into a cell. Infinite where it cannot stand.</summary>
        public double CostAt(Cell cell)
        {
            using Lease query = handle.Take();
            double cost;
            Check.Ok(navkiln_cost_at(query, cell, &cost));
            return cost;
        }

        /// <summary>The largest factor on a distance that keeps your own A* admissible. It may be infinite.</summary>
        public double SafeScale(Heuristic heuristic = Heuristic.Tightest)
        {
            using Lease query = handle.Take();
            double scale;
            Check.Ok(navkiln_safe_scale(query, (int)heuristic, &scale));
            return scale;
        }

        /// <summary>Any cell in reach within a radius in cells, which may be infinite; null if there is none.</summary>
        public Cell? RandomCell(Cell from, double radius, ulong seed)
        {
            using Lease query = handle.Take();
            Cell cell;
            return Check.Ok(navkiln_random_cell(query, from, radius, seed, &cell)) ? cell : null;
        }

        /// <summary>The nearest cell where the agent can stand, within a radius in cells; or null.</summary>
        public Cell? NearestStandable(Cell cell, double radius)
        {
            using Lease query = handle.Take();
            Cell nearest;
            return Check.Ok(navkiln_nearest_standable(query, cell, radius, &nearest)) ? nearest : null;
        }

        /// <summary>
        /// The cell in or beside a marker's area that is cheapest to get to; null if none is in reach. Unless the
        /// marker has only one place, this costs as much as building a field.
        /// </summary>
        public Cell? MarkerPlace(string name, Cell from)
        {
            using Lease query = handle.Take();
            using var pins = new Pins();
            Cell place;
            return Check.Ok(navkiln_marker_place(query, pins.Text(name, nameof(name)), from, &place)) ? place : null;
        }

        /// <summary>
        /// Where a straight line first touches a wall or a fence that bars the agent; null if it is clear. With costs
        /// set, it ends a path that is in progress.
        /// </summary>
        public RayHit? CastRay(Point from, Point to)
        {
            using Lease query = handle.Take();
            var hit = navkiln_hit.Sized;
            return Check.Ok(navkiln_cast_ray(query, from, to, &hit)) ? null : new RayHit(hit);
        }
    }

    /// <summary>Where a ray stopped.</summary>
    public readonly struct RayHit
    {
        internal RayHit(in navkiln_hit raw) =>
            (Cell, Side, Point, Distance) = (raw.cell, raw.side, raw.point, raw.distance);

        /// <summary>The last one before the obstacle.</summary>
        public Cell Cell { get; }

        /// <summary>Of that cell, numbered as for fences; -1 when the ray starts in an obstacle.</summary>
        public int Side { get; }

        /// <summary>Where the ray touches the obstacle.</summary>
        public Point Point { get; }

        /// <summary>From the ray's start, in the world's units.</summary>
        public double Distance { get; }
    }
}
