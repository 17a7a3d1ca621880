using System;
using Navkiln.Interop;
using static Navkiln.Interop.Native;

namespace Navkiln
{
    /// <summary>Keeps one unit's search for one goal, and repairs it as the level changes (D* Lite).</summary>
    public sealed unsafe class Replanner : IDisposable
    {
        private readonly Handle handle;

        internal Replanner(Level level, Cell goal, string? agent)
        {
            using Lease owner = level.Handle.Share();
            using var pins = new Pins();
            IntPtr address;
            Check.Ok(navkiln_create_replanner(owner, pins.TextOrNull(agent, nameof(agent)), goal, &address));
            handle = new Handle(nameof(Replanner), address, made => navkiln_destroy_replanner(made), level.Handle);
        }

        /// <summary>A cheapest path from where the unit is now, on the level as it is; null if there is none.</summary>
        public GridPath? Replan(Cell from)
        {
            using Lease replanner = handle.Take();
            var path = navkiln_path.Sized;
            return GridPath.From(navkiln_replan(replanner, from, &path), path);
        }

        /// <summary>Frees the replanner.</summary>
        public void Dispose() => handle.Dispose();
    }
}
