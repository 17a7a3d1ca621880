using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.InteropServices;
using Navkiln.Interop;
using static Navkiln.Interop.Native;

namespace Navkiln
{
    /// <summary>
    /// An open level, which any number of threads may use at once. A name that it does not have gives a
    /// <see cref="KeyNotFoundException"/>.
    /// </summary>
    public sealed unsafe partial class Level : IDisposable
    {
        // By address. The runtime's strings live as long as the level, so each is copied once.
        private readonly Dictionary<nuint, string> strings = new();

        private Level(IntPtr address, IntPtr block = default)
        {
            Handle = new Handle(nameof(Level), address, level =>
            {
                navkiln_close(level);
                Marshal.FreeHGlobal(block);
            });
            using Lease level = Handle.Share();
            var info = navkiln_info.Sized;
            Check.Ok(navkiln_get_info(level, &info));
            (Width, Height, Topology) = (info.width, info.height, (Topology)info.topology);
            Name = Copy.Text(info.name);
            NameInWorld = Copy.TextOrNull(navkiln_name_in_world(level));
        }

        /// <summary>The name that its designer gave it.</summary>
        public string Name { get; }

        /// <summary>What portals call it; null unless it was exported as part of a world.</summary>
        public string? NameInWorld { get; }

        /// <summary>The number of columns.</summary>
        public int Width { get; }

        /// <summary>The number of rows.</summary>
        public int Height { get; }

        /// <summary>The shape of its cells.</summary>
        public Topology Topology { get; }

        internal Handle Handle { get; }

        /// <summary>Opens a .nav file.</summary>
        /// <param name="path">Of the file.</param>
        /// <param name="cellSize">The distance in the world between the centres of neighbours.</param>
        /// <param name="origin">The centre of cell [0, 0] is half a cell from it along both axes.</param>
        /// <exception cref="IOException">The file cannot be read.</exception>
        /// <exception cref="InvalidDataException">The file is damaged.</exception>
        public static Level Open(string path, double cellSize = 1, Point origin = default)
        {
            using var pins = new Pins();
            navkiln_open_options options = OptionsOf(cellSize, origin);
            IntPtr level;
            Check.Ok(navkiln_open_file(pins.Text(path, nameof(path)), &options, &level));
            return new Level(level);
        }

        /// <summary>Opens a copy of a .nav file's bytes, placed as by <see cref="Open"/>.</summary>
        /// <exception cref="InvalidDataException">The bytes are damaged.</exception>
        public static Level FromBytes(byte[] bytes, double cellSize = 1, Point origin = default)
        {
            // The runtime reads the block in place, and the game may reuse its array.
            IntPtr block = Marshal.AllocHGlobal(Math.Max(Check.NotNull(bytes, nameof(bytes)).Length, 1));
            Marshal.Copy(bytes, 0, block, bytes.Length);
            navkiln_open_options options = OptionsOf(cellSize, origin);
            IntPtr level = default;
            try
            {
                Check.Ok(navkiln_open_memory((void*)block, (nuint)bytes.Length, &options, &level));
            }
            catch
            {
                Marshal.FreeHGlobal(block);
                throw;
            }
            return new Level(level, block);
        }

        /// <summary>Makes a level from a copy of a map's arrays, placed as by <see cref="Open"/>.</summary>
        public static Level Create(Map map, double cellSize = 1, Point origin = default)
        {
            using var pins = new Pins();
            navkiln_map raw = Check.NotNull(map, nameof(map)).ToRaw(pins);
            navkiln_open_options options = OptionsOf(cellSize, origin);
            IntPtr level;
            Check.Ok(navkiln_create_level(&raw, &options, &level));
            return new Level(level);
        }

        /// <summary>Makes a query for an agent, or for the first. Keep one for each thread.</summary>
        public Query CreateQuery(string? agent = null) => new(this, agent);

        /// <summary>Makes a crowd of units of an agent, or of the first.</summary>
        public Crowd CreateCrowd(string? agent = null, CrowdOptions options = default) => new(this, agent, options);

        /// <summary>Makes a replanner for one unit of an agent, or of the first.</summary>
        public Replanner CreateReplanner(Cell goal, string? agent = null) => new(this, goal, agent);

        /// <summary>The cell that a position is in. It may be off the map.</summary>
        public Cell CellAt(Point position)
        {
            using Lease level = Handle.Share();
            return navkiln_cell_at(level, position);
        }

        /// <summary>The position of a cell's centre.</summary>
        public Point CentreOf(Cell cell)
        {
            using Lease level = Handle.Share();
            return navkiln_centre_of(level, cell);
        }

        /// <summary>The name of a cell's terrain; null off the map.</summary>
        public string? TerrainAt(Cell cell)
        {
            using Lease level = Handle.Share();
            return Intern(navkiln_terrain_at(level, cell));
        }

        /// <summary>
        /// Bit d is set when a fence bars leaving the cell by side d. The sides run clockwise: E, S, W, N on squares,
        /// from E on pointy hexes and from SE on flat ones.
        /// </summary>
        public int FencesAt(Cell cell)
        {
            using Lease level = Handle.Share();
            return (int)navkiln_fences_at(level, cell);
        }

        /// <summary>Frees the level, and every query, field, crowd, replanner and router made from it.</summary>
        public void Dispose() => Handle.Dispose();

        internal string? Intern(byte* text)
        {
            if (text == null)
            {
                return null;
            }
            lock (strings)
            {
                return strings.TryGetValue((nuint)text, out string known)
                    ? known
                    : strings[(nuint)text] = Copy.Text(text);
            }
        }

        private static navkiln_open_options OptionsOf(double cellSize, Point origin)
        {
            var options = navkiln_open_options.Sized;
            (options.cell_size, options.origin) = (cellSize, origin);
            return options;
        }
    }
}
