using System;
using System.Runtime.InteropServices;

namespace Navkiln
{
    /// <summary>A position or a direction in the world.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Point : IEquatable<Point>
    {
        /// <summary>Grows to the right.</summary>
        public readonly double X;

        /// <summary>Grows downwards, as in the editor.</summary>
        public readonly double Y;

        /// <summary>The point with these coordinates.</summary>
        public Point(double x, double y) => (X, Y) = (x, y);

        /// <summary>Moves a point by an offset.</summary>
        public static Point operator +(Point left, Point right) => new(left.X + right.X, left.Y + right.Y);

        /// <summary>The offset from the right point to the left one.</summary>
        public static Point operator -(Point left, Point right) => new(left.X - right.X, left.Y - right.Y);

        /// <summary>Scales an offset.</summary>
        public static Point operator *(Point point, double factor) => new(point.X * factor, point.Y * factor);

        /// <summary>Whether they are exactly the same.</summary>
        public static bool operator ==(Point left, Point right) => left.Equals(right);

        /// <summary>Whether they differ at all.</summary>
        public static bool operator !=(Point left, Point right) => !left.Equals(right);

        /// <summary>Allows <c>var (x, y) = point</c>.</summary>
        public void Deconstruct(out double x, out double y) => (x, y) = (X, Y);

        /// <inheritdoc/>
        public bool Equals(Point other) => X.Equals(other.X) && Y.Equals(other.Y);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Point other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => (X, Y).GetHashCode();

        /// <summary>Such as "(3.5, 4)".</summary>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }
}
