using System;
using System.Collections.Generic;
using Navkiln.Interop;
using static Navkiln.Interop.Native;

namespace Navkiln
{
    /// <summary>
    /// Units of one agent that keep from walls and from each other, for one thread at a time. It follows the level's
    /// changes. An id that is not in it gives a <see cref="KeyNotFoundException"/>.
    /// </summary>
    public sealed unsafe class Crowd : IDisposable
    {
        private readonly Level level;
        private readonly Handle handle;
        private readonly FollowedFields followed;
        private uint[] ids = Array.Empty<uint>();
        private Point[] positions = Array.Empty<Point>();
        private Point[] velocities = Array.Empty<Point>();
        private CrowdEvent[] events = Array.Empty<CrowdEvent>();

        internal Crowd(Level level, string? agent, CrowdOptions options)
        {
            using Lease owner = level.Handle.Share();
            using var pins = new Pins();
            navkiln_crowd_options raw = options.ToRaw();
            IntPtr address;
            Check.Ok(navkiln_create_crowd(owner, pins.TextOrNull(agent, nameof(agent)), &raw, &address));
            this.level = level;
            FollowedFields fields = followed = new FollowedFields();
            handle = new Handle(nameof(Crowd), address, crowd =>
            {
                navkiln_destroy_crowd(crowd);
                fields.Clear();
            }, level.Handle);
        }

        /// <summary>Adds a unit, which stands until it is sent somewhere. Ids count up from 1.</summary>
        /// <param name="position">On the map. In a wall, the unit steps to the nearest free cell.</param>
        /// <param name="radius">In the world's units. 0 means the playtest's for the agent.</param>
        /// <param name="speed">In those units a second on ground of cost 1. 0 means 3 cells.</param>
        public uint Add(Point position, double radius = 0, double speed = 0)
        {
            using Lease crowd = handle.Take();
            navkiln_unit unit = new Unit { Position = position, Radius = radius, Speed = speed }.ToRaw();
            uint id;
            Check.Ok(navkiln_add_unit(crowd, &unit, &id));
            return id;
        }

        /// <summary>Removes a unit. Its id is not used again.</summary>
        public void Remove(uint id)
        {
            using Lease crowd = handle.Take();
            Check.Ok(navkiln_remove_unit(crowd, id));
            followed.Remove(id);
        }

        /// <summary>A copy of one unit. <see cref="Read"/> is faster for many.</summary>
        public Unit GetUnit(uint id)
        {
            using Lease crowd = handle.Take();
            var unit = navkiln_unit.Sized;
            Check.Ok(navkiln_get_unit(crowd, id, &unit));
            return new Unit { Position = unit.position, Radius = unit.radius, Speed = unit.speed };
        }

        /// <summary>Changes a unit, which keeps its orders. Another position takes it out of a link.</summary>
        public void SetUnit(uint id, Unit unit)
        {
            using Lease crowd = handle.Take();
            navkiln_unit raw = unit.ToRaw();
            Check.Ok(navkiln_set_unit(crowd, id, &raw));
        }

        /// <summary>
        /// Sends a unit along a field of this level and agent, which the crowd keeps alive. Repair the field after a
        /// change: until then, units wait where it leads into a wall.
        /// </summary>
        public void Follow(uint id, FlowField field)
        {
            using Lease crowd = handle.Take();
            using Lease guide = Check.NotNull(field, nameof(field)).Handle.Share();
            Check.Ok(navkiln_follow_field(crowd, id, guide));
            followed.Set(id, field.Handle);
        }

        /// <summary>Sends a unit along some cells. It finds its own way across gaps and around new walls.</summary>
        public void Follow(uint id, IEnumerable<Cell> cells)
        {
            using var pins = new Pins();
            Cell* first = pins.Array(cells, nameof(cells), out nuint count);
            Follow(id, first, count);
        }

        /// <summary>Sends a unit to a cell, by a way that it finds itself.</summary>
        public void GoTo(uint id, Cell cell) => Follow(id, &cell, 1);

        /// <summary>Takes away a unit's orders.</summary>
        public void Stop(uint id)
        {
            using Lease crowd = handle.Take();
            Check.Ok(navkiln_follow_field(crowd, id, IntPtr.Zero));
            followed.Remove(id);
        }

        /// <summary>Advances by up to 60 seconds, in equal steps of at most 1/30 s.</summary>
        public void Step(double seconds)
        {
            using Lease crowd = handle.Take();
            try
            {
                followed.EnterAll();
                Check.Ok(navkiln_step_crowd(crowd, seconds));
            }
            finally
            {
                followed.LeaveAll();
            }
            if (!followed.IsEmpty)
            {
                ReleaseFieldsOfArrivals(crowd);
            }
        }

        /// <summary>
        /// Copies every unit, and the events of the last step, into arrays that the next call reuses. Units may be
        /// added and removed in a loop over them.
        /// </summary>
        public CrowdState Read()
        {
            using Lease crowd = handle.Take();
            var state = navkiln_crowd_state.Sized;
            Check.Ok(navkiln_read_crowd(crowd, &state));
            ArraySegment<CrowdEvent> happened = Copy.Reserve(ref events, state.event_count);
            for (int index = 0; index < happened.Count; ++index)
            {
                navkiln_event raw = state.events[index];
                events[index] = new CrowdEvent(raw.unit, (CrowdEventKind)raw.kind, level.Intern(raw.link));
            }
            return new CrowdState(
                Copy.Into(ref ids, state.ids, state.unit_count),
                Copy.Into(ref positions, state.positions, state.unit_count),
                Copy.Into(ref velocities, state.velocities, state.unit_count),
                happened);
        }

        /// <summary>Frees the crowd.</summary>
        public void Dispose() => handle.Dispose();

        private void Follow(uint id, Cell* cells, nuint count)
        {
            using Lease crowd = handle.Take();
            Check.Ok(navkiln_follow_path(crowd, id, cells, count));
            followed.Remove(id);
        }

        // The game need not read after every step, and the next one drops these events.
        private void ReleaseFieldsOfArrivals(Lease crowd)
        {
            var state = navkiln_crowd_state.Sized;
            Check.Ok(navkiln_read_crowd(crowd, &state));
            for (nuint index = 0; index < state.event_count; ++index)
            {
                if (state.events[index].kind == NAVKILN_UNIT_ARRIVED)
                {
                    followed.Remove(state.events[index].unit);
                }
            }
        }
    }
}
