using System;
using System.Collections.Generic;
using System.Linq;
using Navkiln.Interop;
using static Navkiln.Interop.Native;

namespace Navkiln
{
    /// <summary>Finds cheapest ways across some levels of one exported world, and follows their changes.</summary>
    public sealed unsafe class Router : IDisposable
    {
        private readonly Level[] levels;
        private readonly Handle handle;

        /// <summary>A router for an agent, or for the first level's first. It keeps to these levels.</summary>
        public Router(IEnumerable<Level> levels, string? agent = null)
        {
            this.levels = Check.NotNull(levels, nameof(levels)).ToArray();
            Handle[] owners = Array.ConvertAll(this.levels, level => Check.NotNull(level, nameof(levels)).Handle);
            var leases = new List<Lease>(owners.Length);
            try
            {
                Array.ForEach(owners, owner => leases.Add(owner.Share()));
                using var pins = new Pins();
                IntPtr* first = pins.Array(leases.Select(lease => (IntPtr)lease), nameof(levels), out nuint count);
                IntPtr address;
                Check.Ok(navkiln_create_router(first, count, pins.TextOrNull(agent, nameof(agent)), &address));
                handle = new Handle(nameof(Router), address, router => navkiln_destroy_router(router), owners);
            }
            finally
            {
                leases.ForEach(lease => lease.Dispose());
            }
        }

        /// <summary>The first leg of a cheapest way; null if there is none. Ask once for each leg.</summary>
        public Leg? NextPortal(Level fromLevel, Cell from, Level toLevel, Cell to)
        {
            using Lease router = handle.Take();
            using Lease start = Check.NotNull(fromLevel, nameof(fromLevel)).Handle.Share();
            using Lease goal = Check.NotNull(toLevel, nameof(toLevel)).Handle.Share();
            var leg = navkiln_leg.Sized;
            return Check.Ok(navkiln_next_portal(router, start, from, goal, to, &leg))
                ? new Leg(leg, LevelAt(leg.next_level))
                : null;
        }

        /// <summary>Frees the router. Its levels stay open.</summary>
        public void Dispose() => handle.Dispose();

        private Level? LevelAt(IntPtr address) =>
            Array.Find(levels, level => level.Handle.DangerousGetHandle() == address);
    }

    /// <summary>The part of a way that lies on one level.</summary>
    public sealed unsafe class Leg
    {
        internal Leg(in navkiln_leg raw, Level? nextLevel)
        {
            (NextLevel, Arrival, Cost) = (nextLevel, raw.arrival, raw.cost);
            Cells = Copy.ToArray(raw.cells, raw.cell_count);
            Portal = Copy.TextOrNull(raw.portal);
        }

        /// <summary>The walk on this level, both ends included.</summary>
        public Cell[] Cells { get; }

        /// <summary>The portal to take at its end. Null at a joined edge, and when the walk ends at the goal.</summary>
        public string? Portal { get; }

        /// <summary>Null when the walk ends at the goal.</summary>
        public Level? NextLevel { get; }

        /// <summary>Where to go on from, on the next level.</summary>
        public Cell Arrival { get; }

        /// <summary>Of the whole way to the goal.</summary>
        public double Cost { get; }
    }
}
