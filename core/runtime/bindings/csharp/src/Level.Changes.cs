using System;
using System.Collections.Generic;
using System.IO;
using System.Threading;
using Navkiln.Interop;
using static Navkiln.Interop.Native;

namespace Navkiln
{
    // A change holds for the queries that begin after it. Fields and routes stay as they were.
    public sealed unsafe partial class Level
    {
        /// <summary>Closes or opens a door. Those of a file start open.</summary>
        public void SetDoor(string name, bool isClosed)
        {
            using Lease level = Handle.Share();
            using var pins = new Pins();
            Check.Ok(navkiln_set_door(level, pins.Text(name, nameof(name)), isClosed ? 1 : 0));
        }

        /// <summary>Gives a cell another terrain.</summary>
        public void SetCell(Cell cell, string terrain) => SetCells(new[] { cell }, terrain);

        /// <summary>Gives some cells another terrain. If one is off the map, none is changed.</summary>
        public void SetCells(IEnumerable<Cell> cells, string terrain)
        {
            using Lease level = Handle.Share();
            using var pins = new Pins();
            Cell* first = pins.Array(cells, nameof(cells), out nuint count);
            Check.Ok(navkiln_set_cells(level, first, count, pins.Text(terrain, nameof(terrain))));
        }

        /// <summary>Sets one side between two cells of the map, numbered as for <see cref="FencesAt"/>.</summary>
        public void SetFence(Cell cell, int side, Fence fence)
        {
            using Lease level = Handle.Share();
            Check.Ok(navkiln_set_fence(level, cell, side, (int)fence));
        }

        /// <summary>Adds or replaces a link.</summary>
        public void SetLink(string name, Link link)
        {
            using Lease level = Handle.Share();
            using var pins = new Pins();
            var raw = navkiln_link.Sized;
            (raw.from, raw.to, raw.cost, raw.two_way) = (link.From, link.To, link.Cost, link.IsTwoWay ? 1 : 0);
            Check.Ok(navkiln_set_link(level, pins.Text(name, nameof(name)), &raw));
        }

        /// <summary>Removes a link.</summary>
        public void RemoveLink(string name)
        {
            using Lease level = Handle.Share();
            using var pins = new Pins();
            Check.Ok(navkiln_set_link(level, pins.Text(name, nameof(name)), null));
        }

        /// <summary>
        /// The changes from now until the result is disposed of, from any thread, take hold together then. Batches may
        /// nest. An exception inside one does not undo the changes before it.
        /// </summary>
        public IDisposable BeginChanges()
        {
            using Lease level = Handle.Share();
            Check.Ok(navkiln_begin_changes(level));
            return new Batch(Handle);
        }

        /// <summary>How the level differs from its file, for a saved game.</summary>
        public byte[] SaveChanges()
        {
            using Lease level = Handle.Share();
            nuint length;
            Check.Ok(navkiln_save_changes(level, null, 0, &length));
            while (true)
            {
                var bytes = new byte[length];
                fixed (byte* first = bytes)
                {
                    int status = navkiln_save_changes(level, first, length, &length);
                    // Another thread may have changed the level since it was measured.
                    if (length == (nuint)bytes.Length)
                    {
                        Check.Ok(status);
                        return bytes;
                    }
                }
            }
        }

        /// <summary>Makes the level as it was at <see cref="SaveChanges"/>, which undoes all other changes.</summary>
        /// <exception cref="InvalidDataException">The bytes are damaged.</exception>
        public void RestoreChanges(byte[] saved)
        {
            using Lease level = Handle.Share();
            using var pins = new Pins();
            byte* first = pins.Array(saved, nameof(saved), out nuint count);
            Check.Ok(navkiln_restore_changes(level, first, count));
        }

        /// <summary>Whether the changes have made a baked route wrong, or have opened a cheaper way.</summary>
        public bool IsRouteOutdated(string name)
        {
            using Lease level = Handle.Share();
            using var pins = new Pins();
            return !Check.Ok(navkiln_check_route(level, pins.Text(name, nameof(name))));
        }

        private sealed class Batch : IDisposable
        {
            private Handle? uncommitted;

            public Batch(Handle level) => uncommitted = level;

            public void Dispose()
            {
                if (Interlocked.Exchange(ref uncommitted, null) is { IsDisposed: false } handle)
                {
                    using Lease level = handle.Share();
                    Check.Ok(navkiln_commit_changes(level));
                }
            }
        }
    }
}
