using System;
using System.Collections.Generic;
using System.Linq;
using Navkiln.Interop;

namespace Navkiln
{
    /// <summary>The arrays that <see cref="Level.Create"/> makes a level from.</summary>
    public sealed unsafe class Map
    {
        /// <summary>A map of up to 8192 cells a side, all of the first terrain.</summary>
        public Map(int width, int height, Topology topology = Topology.Square8)
        {
            const int LongestSide = 8192;
            Width = width is >= 1 and <= LongestSide ? width : throw new ArgumentOutOfRangeException(nameof(width));
            Height = height is >= 1 and <= LongestSide ? height : throw new ArgumentOutOfRangeException(nameof(height));
            Topology = topology;
            Cells = new byte[width * height];
        }

        /// <summary>The number of columns.</summary>
        public int Width { get; }

        /// <summary>The number of rows.</summary>
        public int Height { get; }

        /// <summary>The shape of the cells.</summary>
        public Topology Topology { get; }

        /// <summary>Row by row, each an index in <see cref="Terrains"/>.</summary>
        public byte[] Cells { get; set; }

        /// <summary>Row by row, as <see cref="Level.FencesAt"/> gives them. Null for none.</summary>
        public byte[]? Fences { get; set; }

        /// <summary>From 1 to 255 kinds of ground.</summary>
        public IList<Terrain> Terrains { get; } = new List<Terrain>();

        /// <summary>Up to 256. With none, there is one named "default".</summary>
        public IList<Agent> Agents { get; } = new List<Agent>();

        /// <summary>The groups of cells that can be closed.</summary>
        public IList<Door> Doors { get; } = new List<Door>();

        /// <summary>From 1 to 2. 0 means the root of 2.</summary>
        public double DiagonalCost { get; set; }

        /// <summary>When a diagonal step may cut the corner of a wall.</summary>
        public Corners Corners { get; set; }

        internal navkiln_map ToRaw(Pins pins)
        {
            var raw = navkiln_map.Sized;
            (raw.width, raw.height, raw.topology) = (Width, Height, (int)Topology);
            (raw.diagonal_cost, raw.corners) = (DiagonalCost, (int)Corners);
            raw.cells = pins.Array(Cells, nameof(Cells), Width * Height);
            raw.fences = Fences == null ? null : pins.Array(Fences, nameof(Fences), Width * Height);
            raw.terrains = pins.Array(Terrains.Select(one => one.ToRaw(pins)), nameof(Terrains), out raw.terrain_count);
            raw.agents = pins.Array(
                Agents.Select(one => Check.NotNull(one, nameof(Agents)).ToRaw(pins, Terrains.Count)),
                nameof(Agents), out raw.agent_count);
            raw.doors = pins.Array(
                Doors.Select(one => Check.NotNull(one, nameof(Doors)).ToRaw(pins)), nameof(Doors), out raw.door_count);
            return raw;
        }
    }

    /// <summary>A kind of ground.</summary>
    public readonly unsafe struct Terrain
    {
        /// <summary>The cost of ground that cannot be crossed.</summary>
        public const double Blocked = double.PositiveInfinity;

        /// <summary>A terrain with a cost from 0.01 to 1000, or <see cref="Blocked"/>.</summary>
        public Terrain(string name, double cost) => (Name, Cost) = (name, cost);

        /// <summary>What the level calls it.</summary>
        public string Name { get; }

        /// <summary>For each unit of length.</summary>
        public double Cost { get; }

        internal navkiln_terrain ToRaw(Pins pins) => new() { name = pins.Text(Name, nameof(Name)), cost = Cost };
    }

    /// <summary>A kind of unit.</summary>
    public sealed unsafe class Agent
    {
        /// <summary>An agent for a <see cref="Map"/>.</summary>
        public Agent(string name, int cellsAcross = 1, double[]? costs = null, bool ignoresFences = false) =>
            (Name, CellsAcross, Costs, IgnoresFences) = (name, cellsAcross, costs, ignoresFences);

        /// <summary>What the level calls it.</summary>
        public string Name { get; }

        /// <summary>Its size, up to 64.</summary>
        public int CellsAcross { get; }

        /// <summary>One for each terrain. In a <see cref="Map"/>, null means the terrains' own.</summary>
        public double[]? Costs { get; }

        /// <summary>Whether it crosses fences.</summary>
        public bool IgnoresFences { get; }

        internal navkiln_agent ToRaw(Pins pins, int terrainCount)
        {
            var raw = navkiln_agent.Sized;
            raw.name = pins.Text(Name, nameof(Name));
            raw.cells_across = CellsAcross;
            raw.costs = Costs == null ? null : pins.Array(Costs, nameof(Costs), terrainCount);
            raw.ignores_fences = IgnoresFences ? 1 : 0;
            return raw;
        }
    }

    /// <summary>Cells that can be closed.</summary>
    public sealed unsafe class Door
    {
        /// <summary>A door for a <see cref="Map"/>.</summary>
        public Door(string name, Cell[] cells, bool isClosed = false) =>
            (Name, Cells, IsClosed) = (name, cells, isClosed);

        /// <summary>What the level calls it.</summary>
        public string Name { get; }

        /// <summary>Those that it blocks while closed.</summary>
        public Cell[] Cells { get; }

        /// <summary>Whether it was closed when this was made or read.</summary>
        public bool IsClosed { get; }

        internal navkiln_door ToRaw(Pins pins)
        {
            var raw = navkiln_door.Sized;
            raw.name = pins.Text(Name, nameof(Name));
            raw.cells = pins.Array(Cells, nameof(Cells), out raw.cell_count);
            raw.closed = IsClosed ? 1 : 0;
            return raw;
        }
    }
}
