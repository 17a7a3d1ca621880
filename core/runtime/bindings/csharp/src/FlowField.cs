using System;
using Navkiln.Interop;
using static Navkiln.Interop.Native;

namespace Navkiln
{
    /// <summary>The way to a goal from every cell. Any number of threads may sample it at once.</summary>
    public sealed unsafe class FlowField : IDisposable
    {
        private readonly Level level;
        private readonly string? bakedName;

        internal FlowField(Level level, IntPtr address, string? bakedName = null)
        {
            this.level = level;
            this.bakedName = bakedName;
            Action<IntPtr> destroy = bakedName == null ? field => navkiln_destroy_field(field) : _ => { };
            Handle = new Handle(nameof(FlowField), address, destroy, level.Handle);
        }

        internal Handle Handle { get; }

        /// <summary>The move from a cell's centre, in constant time. Off the map is stranded.</summary>
        public FieldSample Sample(Cell cell)
        {
            using Lease field = Handle.Share();
            return new FieldSample(navkiln_sample_cell(field, cell));
        }

        /// <summary>The move from any position. A unit that follows it in strides below half a cell arrives.</summary>
        public FieldSample Sample(Point position)
        {
            using Lease field = Handle.Share();
            return new FieldSample(navkiln_sample_point(field, position));
        }

        /// <summary>Whether the level's changes have made it wrong, or have opened a cheaper way.</summary>
        public bool IsOutdated()
        {
            using Lease field = Handle.Share();
            return !Check.Ok(navkiln_check_field(field));
        }

        /// <summary>Brings it up to date. No other thread may sample it, or step a crowd on it, meanwhile.</summary>
        public void Repair()
        {
            using Lease field = Handle.Take();
            if (bakedName == null)
            {
                Check.Ok(navkiln_repair_field(field));
                return;
            }
            using Lease owner = level.Handle.Share();
            using var pins = new Pins();
            Check.Ok(navkiln_repair_baked_field(owner, pins.Text(bakedName, nameof(bakedName))));
        }

        /// <summary>Frees a built field, once no unit follows it. A baked field stays: it is its level's.</summary>
        public void Dispose()
        {
            if (bakedName == null)
            {
                Handle.Dispose();
            }
        }
    }

    /// <summary>What a field says at one place.</summary>
    public readonly struct FieldSample
    {
        internal FieldSample(in navkiln_sample raw) =>
            (Move, Next, Direction, Cost) = ((Move)raw.move, raw.next, raw.direction, raw.cost);

        /// <summary>What to do.</summary>
        public Move Move { get; }

        /// <summary>Where that leads. The cell itself when arrived or stranded.</summary>
        public Cell Next { get; }

        /// <summary>Of length 1, on the way to <see cref="Next"/>; zero unless the move is a step.</summary>
        public Point Direction { get; }

        /// <summary>To the goal; infinite when stranded.</summary>
        public double Cost { get; }
    }
}
