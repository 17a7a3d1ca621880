using System;
using System.Collections.Generic;
using Navkiln.Interop;
using static Navkiln.Interop.Native;

namespace Navkiln
{
    /// <summary>
    /// Searches a level for one agent, on one thread at a time. It keeps its memory between searches, so keep it too.
    /// </summary>
    public sealed unsafe partial class Query : IDisposable
    {
        private readonly Level level;
        private readonly Handle handle;

        internal Query(Level level, string? agent)
        {
            using Lease owner = level.Handle.Share();
            using var pins = new Pins();
            IntPtr address;
            Check.Ok(navkiln_create_query(owner, pins.TextOrNull(agent, nameof(agent)), &address));
            this.level = level;
            handle = new Handle(nameof(Query), address, query => navkiln_destroy_query(query), level.Handle);
        }

        /// <summary>A path; null if there is none.</summary>
        /// <exception cref="NotSupportedException">The file was not prepared for the method.</exception>
        public GridPath? FindPath(Cell from, Cell to, PathOptions options = default)
        {
            using Lease query = handle.Take();
            navkiln_path_options chosen = options.ToRaw();
            var path = navkiln_path.Sized;
            return GridPath.From(navkiln_find_path(query, from, to, &chosen, &path), path);
        }

        /// <summary>A path to the goal, or else to the nearest cell in reach. Null if the start is blocked.</summary>
        public GridPath? FindPathTowards(Cell from, Cell to, PathOptions options = default)
        {
            using Lease query = handle.Take();
            navkiln_path_options chosen = options.ToRaw();
            var path = navkiln_path.Sized;
            return GridPath.From(navkiln_find_path_towards(query, from, to, &chosen, &path), path);
        }

        /// <summary>An exact or weighted path to the cheapest goal, and that one's index; or null and -1.</summary>
        public GridPath? FindPathToAny(Cell from, IEnumerable<Cell> goals, out int goalIndex,
            PathOptions options = default)
        {
            using var pins = new Pins();
            Cell* first = pins.Array(goals, nameof(goals), out nuint count);
            using Lease query = handle.Take();
            navkiln_path_options chosen = options.ToRaw();
            var path = navkiln_path.Sized;
            nuint goal = 0;
            int status = navkiln_find_path_to_any(query, from, first, count, &chosen, &path, &goal);
            goalIndex = status == NAVKILN_OK ? (int)goal : -1;
            return GridPath.From(status, path);
        }

        /// <summary>
        /// A taut line across the navigation mesh; null if there is none. It keeps a clearance from walls, which is in
        /// the world's units and less than half a cell. 0 means a twentieth of a cell.
        /// </summary>
        public GridPath? FindMeshPath(Point from, Point to, double clearance = 0)
        {
            using Lease query = handle.Take();
            var path = navkiln_path.Sized;
            return GridPath.From(navkiln_find_mesh_path(query, from, to, clearance, &path), path);
        }

        /// <summary>Starts a search for <see cref="ContinuePath"/> to do in slices, on the level as it is.</summary>
        public void BeginPath(Cell from, Cell to, PathOptions options = default)
        {
            using Lease query = handle.Take();
            navkiln_path_options chosen = options.ToRaw();
            Check.Ok(navkiln_begin_path(query, from, to, &chosen));
        }

        /// <summary>Expands at most that many cells. True when done: the path is then null if there is none.</summary>
        public bool ContinuePath(int expansions, out GridPath? path)
        {
            if (expansions < 0)
            {
                throw new ArgumentOutOfRangeException(nameof(expansions));
            }
            using Lease query = handle.Take();
            var raw = navkiln_path.Sized;
            int status = navkiln_continue_path(query, (nuint)expansions, &raw);
            path = GridPath.From(status, raw);
            return status != NAVKILN_IN_PROGRESS;
        }

        /// <summary>The cells that cost at most a budget to get to. It ends a path that is in progress.</summary>
        public CellRange FindRange(Cell from, double budget)
        {
            using Lease query = handle.Take();
            var range = navkiln_range.Sized;
            Check.Ok(navkiln_find_range(query, from, budget, &range));
            return new CellRange(range);
        }

        /// <summary>A field to the cheapest of some goals. It searches the whole map.</summary>
        public FlowField BuildField(IEnumerable<Cell> goals)
        {
            using var pins = new Pins();
            Cell* first = pins.Array(goals, nameof(goals), out nuint count);
            using Lease query = handle.Take();
            IntPtr field;
            Check.Ok(navkiln_build_field(query, first, count, &field));
            return new FlowField(level, field);
        }

        /// <summary>A field to one goal. It searches the whole map.</summary>
        public FlowField BuildField(Cell goal) => BuildField(new[] { goal });

        /// <summary>
        /// A field away from threats, to ground that costs each at least <paramref name="safeCost"/> to get to, or else
        /// to the best place that there is.
        /// </summary>
        public FlowField BuildFleeField(IEnumerable<Cell> threats, double safeCost)
        {
            using var pins = new Pins();
            Cell* first = pins.Array(threats, nameof(threats), out nuint count);
            using Lease query = handle.Take();
            IntPtr field;
            Check.Ok(navkiln_build_flee_field(query, first, count, safeCost, &field));
            return new FlowField(level, field);
        }

        /// <summary>
        /// Lays a copy of some costs over the level, for this query's paths, ranges and rays. Null takes them away.
        /// With costs, only exact and weighted paths work. It ends a path that is in progress.
        /// </summary>
        public void SetCosts(QueryCosts? costs)
        {
            using var pins = new Pins();
            navkiln_costs raw = costs?.ToRaw(pins) ?? default;
            using Lease query = handle.Take();
            Check.Ok(navkiln_set_costs(query, costs == null ? null : &raw));
        }

        /// <summary>Frees the query. The fields that it built live on.</summary>
        public void Dispose() => handle.Dispose();
    }
}
