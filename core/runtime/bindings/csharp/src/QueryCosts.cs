using System;
using System.Collections.Generic;
using System.Linq;
using Navkiln.Interop;

namespace Navkiln
{
    /// <summary>What one query counts differently from its level. See <see cref="Query.SetCosts"/>.</summary>
    public sealed unsafe class QueryCosts
    {
        /// <summary>Cells that it cannot enter.</summary>
        public IList<Cell> Walls { get; } = new List<Cell>();

        /// <summary>The names of doors that are closed to it.</summary>
        public IList<string> ClosedDoors { get; } = new List<string>();

        /// <summary>Costs by a terrain's name, in place of what the agent pays there.</summary>
        public IDictionary<string, double> Terrains { get; } = new Dictionary<string, double>();

        /// <summary>How much more each move into a cell costs: from 0 to 1e9.</summary>
        public IDictionary<Cell, double> Extra { get; } = new Dictionary<Cell, double>();

        internal navkiln_costs ToRaw(Pins pins)
        {
            var raw = navkiln_costs.Sized;
            raw.walls = pins.Array(Walls, nameof(Walls), out raw.wall_count);
            raw.closed_doors = (byte**)pins.Array(
                ClosedDoors.Select(name => (IntPtr)pins.Text(name, nameof(ClosedDoors))),
                nameof(ClosedDoors), out raw.closed_door_count);
            raw.terrains = pins.Array(
                Terrains.Select(pair => new Terrain(pair.Key, pair.Value).ToRaw(pins)),
                nameof(Terrains), out raw.terrain_count);
            raw.extra_cells = pins.Array(Extra.Keys, nameof(Extra), out raw.extra_count);
            raw.extra_costs = pins.Array(Extra.Values, nameof(Extra), (long)raw.extra_count);
            return raw;
        }
    }
}
