using System;
using System.Runtime.InteropServices;

namespace Navkiln
{
    /// <summary>A cell of a map.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Cell : IEquatable<Cell>
    {
        /// <summary>The column, from 0 at the left.</summary>
        public readonly int X;

        /// <summary>The row, from 0 at the top.</summary>
        public readonly int Y;

        /// <summary>The cell in a column and a row.</summary>
        public Cell(int x, int y) => (X, Y) = (x, y);

        /// <summary>Whether they are the same cell.</summary>
        public static bool operator ==(Cell left, Cell right) => left.Equals(right);

        /// <summary>Whether they are different cells.</summary>
        public static bool operator !=(Cell left, Cell right) => !left.Equals(right);

        /// <summary>Allows <c>var (x, y) = cell</c>.</summary>
        public void Deconstruct(out int x, out int y) => (x, y) = (X, Y);

        /// <inheritdoc/>
        public bool Equals(Cell other) => X == other.X && Y == other.Y;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Cell other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => unchecked(Y * 8209 + X);

        /// <summary>As in a level file: "[3, 4]".</summary>
        public override string ToString() => FormattableString.Invariant($"[{X}, {Y}]");
    }
}
