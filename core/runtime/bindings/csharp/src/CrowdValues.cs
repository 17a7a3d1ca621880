using System;
using Navkiln.Interop;

namespace Navkiln
{
    /// <summary>How a crowd moves. The default is separation, on the calling thread.</summary>
    public unsafe struct CrowdOptions
    {
        /// <summary>How units keep from each other.</summary>
        public Avoidance Avoidance { get; set; }

        /// <summary>Whether units that follow fields go around jams. That builds each field anew each second.</summary>
        public bool AvoidsCongestion { get; set; }

        /// <summary>
        /// The most threads that a step may use. Above 1 it runs Parallel.For, which makes a little garbage. The
        /// results are the same with any number.
        /// </summary>
        public int Threads { get; set; }

        internal readonly navkiln_crowd_options ToRaw()
        {
            if (Threads < 0)
            {
                throw new ArgumentException("The number of threads must not be negative.");
            }
            var raw = navkiln_crowd_options.Sized;
            (raw.avoidance, raw.avoids_congestion) = ((int)Avoidance, AvoidsCongestion ? 1 : 0);
            raw.run_tasks = Threads > 1 ? (void*)ParallelTasks.Address : null;
            raw.user = (void*)Threads;
            return raw;
        }
    }

    /// <summary>One unit of a crowd.</summary>
    public struct Unit
    {
        /// <summary>On the map.</summary>
        public Point Position { get; set; }

        /// <summary>In the world's units, up to 64 cells. 0 means the playtest's for the agent.</summary>
        public double Radius { get; set; }

        /// <summary>In those units a second on ground of cost 1, up to 100 cells. 0 means 3 cells.</summary>
        public double Speed { get; set; }

        internal readonly navkiln_unit ToRaw()
        {
            var raw = navkiln_unit.Sized;
            (raw.position, raw.radius, raw.speed) = (Position, Radius, Speed);
            return raw;
        }
    }

    /// <summary>Something that happened to a unit in a step.</summary>
    public readonly struct CrowdEvent
    {
        internal CrowdEvent(uint unit, CrowdEventKind kind, string? link) => (Unit, Kind, Link) = (unit, kind, link);

        /// <summary>The unit's id.</summary>
        public uint Unit { get; }

        /// <summary>What happened.</summary>
        public CrowdEventKind Kind { get; }

        /// <summary>The link's name; null unless the event is of a link.</summary>
        public string? Link { get; }
    }

    /// <summary>A view of a crowd's arrays, which its next <see cref="Crowd.Read"/> overwrites.</summary>
    public readonly struct CrowdState
    {
        internal CrowdState(ArraySegment<uint> ids, ArraySegment<Point> positions, ArraySegment<Point> velocities,
            ArraySegment<CrowdEvent> events) =>
            (Ids, Positions, Velocities, Events) = (ids, positions, velocities, events);

        /// <summary>The number of units.</summary>
        public int Count => Ids.Count;

        /// <summary>Of each unit, rising.</summary>
        public ArraySegment<uint> Ids { get; }

        /// <summary>Of each unit. In a link, where the unit entered it.</summary>
        public ArraySegment<Point> Positions { get; }

        /// <summary>Of each unit, in the world's units a second.</summary>
        public ArraySegment<Point> Velocities { get; }

        /// <summary>Of the last step, in order.</summary>
        public ArraySegment<CrowdEvent> Events { get; }
    }
}
