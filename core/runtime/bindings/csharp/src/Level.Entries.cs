using System;
using System.Collections.Generic;
using Navkiln.Interop;
using static Navkiln.Interop.Native;

namespace Navkiln
{
    // Reading what a level names. Each result is a copy, so keep it instead of asking in each frame.
    public sealed unsafe partial class Level
    {
        private readonly Dictionary<string, FlowField> bakedFields = new();

        /// <summary>The names of the entries of a kind, in the level's order.</summary>
        public IReadOnlyList<string> GetNames(EntryKind kind)
        {
            using Lease level = Handle.Share();
            var names = new List<string>();
            while (Intern(navkiln_entry_name(level, NumberOf(kind), (nuint)names.Count)) is string name)
            {
                names.Add(name);
            }
            return names;
        }

        /// <summary>
        /// A value of an entry's properties, as text; null if there is no such value or entry. Dots lead into maps and
        /// lists, as in "loot.0.item". For <see cref="EntryKind.Level"/>, the name may be null.
        /// </summary>
        public string? GetProperty(EntryKind kind, string? name, string key)
        {
            using Lease level = Handle.Share();
            using var pins = new Pins();
            byte* owner = OwnerOf(kind, name, pins);
            return Copy.TextOrNull(navkiln_property(level, NumberOf(kind), owner, pins.Text(key, nameof(key))));
        }

        /// <summary>The keys that <see cref="GetProperty"/> has a value for, sorted.</summary>
        public IReadOnlyList<string> GetPropertyKeys(EntryKind kind, string? name)
        {
            using Lease level = Handle.Share();
            using var pins = new Pins();
            byte* owner = OwnerOf(kind, name, pins);
            var keys = new List<string>();
            while (Copy.TextOrNull(navkiln_property_key(level, NumberOf(kind), owner, (nuint)keys.Count)) is string key)
            {
                keys.Add(key);
            }
            return keys;
        }

        /// <summary>An agent, or the first.</summary>
        public Agent GetAgent(string? name = null)
        {
            using Lease level = Handle.Share();
            using var pins = new Pins();
            var raw = navkiln_agent.Sized;
            Check.Ok(navkiln_get_agent(level, pins.TextOrNull(name, nameof(name)), &raw));
            double[] costs = Copy.ToArray(raw.costs, (nuint)GetNames(EntryKind.Terrain).Count);
            return new Agent(Copy.Text(raw.name), raw.cells_across, costs, raw.ignores_fences != 0);
        }

        /// <summary>A door as it is now.</summary>
        public Door GetDoor(string name)
        {
            using Lease level = Handle.Share();
            using var pins = new Pins();
            var raw = navkiln_door.Sized;
            Check.Ok(navkiln_get_door(level, pins.Text(name, nameof(name)), &raw));
            return new Door(Copy.Text(raw.name), Copy.ToArray(raw.cells, raw.cell_count), raw.closed != 0);
        }

        /// <summary>A link as it is now.</summary>
        public Link GetLink(string name)
        {
            using Lease level = Handle.Share();
            using var pins = new Pins();
            var raw = navkiln_link.Sized;
            Check.Ok(navkiln_get_link(level, pins.Text(name, nameof(name)), &raw));
            return new Link(raw.from, raw.to, raw.cost, raw.two_way != 0);
        }

        /// <summary>A named place.</summary>
        public Marker GetMarker(string name)
        {
            using Lease level = Handle.Share();
            using var pins = new Pins();
            byte* text = pins.Text(name, nameof(name));
            var raw = navkiln_marker.Sized;
            Check.Ok(navkiln_get_marker(level, text, &raw));
            return new Marker(raw, navkiln_marker_class(level, text), navkiln_marker_layer(level, text));
        }

        /// <summary>A way to another level.</summary>
        public Portal GetPortal(string name)
        {
            using Lease level = Handle.Share();
            using var pins = new Pins();
            var raw = navkiln_portal.Sized;
            Check.Ok(navkiln_get_portal(level, pins.Text(name, nameof(name)), &raw));
            return new Portal(raw);
        }

        /// <summary>A baked route.</summary>
        public GridPath GetRoute(string name)
        {
            using Lease level = Handle.Share();
            using var pins = new Pins();
            var raw = navkiln_path.Sized;
            Check.Ok(navkiln_get_route(level, pins.Text(name, nameof(name)), &raw));
            return new GridPath(raw, isPartial: false);
        }

        /// <summary>A baked field. The level owns it, and gives the same object each time.</summary>
        public FlowField GetField(string name)
        {
            using Lease level = Handle.Share();
            lock (bakedFields)
            {
                if (!bakedFields.TryGetValue(Check.NotNull(name, nameof(name)), out FlowField field))
                {
                    using var pins = new Pins();
                    IntPtr address;
                    Check.Ok(navkiln_get_field(level, pins.Text(name, nameof(name)), &address));
                    bakedFields[name] = field = new FlowField(this, address, name);
                }
                return field;
            }
        }

        /// <summary>A layer of art.</summary>
        public TileLayer GetTileLayer(string name)
        {
            using Lease level = Handle.Share();
            using var pins = new Pins();
            var raw = navkiln_tile_layer.Sized;
            Check.Ok(navkiln_get_tile_layer(level, pins.Text(name, nameof(name)), &raw));
            return new TileLayer(raw, Width * Height);
        }

        /// <summary>A sheet of art.</summary>
        public Tileset GetTileset(string name)
        {
            using Lease level = Handle.Share();
            using var pins = new Pins();
            var raw = navkiln_tileset.Sized;
            Check.Ok(navkiln_get_tileset(level, pins.Text(name, nameof(name)), &raw));
            return new Tileset(raw);
        }

        private static int NumberOf(EntryKind kind) =>
            Enum.IsDefined(typeof(EntryKind), kind) ? (int)kind : throw new ArgumentOutOfRangeException(nameof(kind));

        private static byte* OwnerOf(EntryKind kind, string? name, Pins pins) =>
            kind == EntryKind.Level ? null : pins.Text(name!, nameof(name));
    }
}
