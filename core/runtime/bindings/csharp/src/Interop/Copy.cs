using System;
using System.Text;

namespace Navkiln.Interop
{
    /// <summary>Copies results out of the runtime's memory.</summary>
    internal static unsafe class Copy
    {
        public static string Text(byte* text)
        {
            int length = 0;
            while (text[length] != 0)
            {
                ++length;
            }
            return Encoding.UTF8.GetString(text, length);
        }

        public static string? TextOrNull(byte* text) => text == null ? null : Text(text);

        public static string? TextUnlessEmpty(byte* text) => text == null || *text == 0 ? null : Text(text);

        public static T[] ToArray<T>(T* items, nuint count) where T : unmanaged
        {
            var array = new T[count];
            Into(ref array, items, count);
            return array;
        }

        public static ArraySegment<T> Into<T>(ref T[] buffer, T* items, nuint count) where T : unmanaged
        {
            ArraySegment<T> segment = Reserve(ref buffer, count);
            fixed (T* first = buffer)
            {
                Buffer.MemoryCopy(items, first, (long)buffer.Length * sizeof(T), (long)count * sizeof(T));
            }
            return segment;
        }

        /// <summary>Replaces a buffer that is too short with one that is at least twice as long.</summary>
        public static ArraySegment<T> Reserve<T>(ref T[] buffer, nuint count)
        {
            int length = checked((int)count);
            if (buffer.Length < length)
            {
                buffer = new T[Math.Max(length, 2 * buffer.Length)];
            }
            return new ArraySegment<T>(buffer, 0, length);
        }
    }
}
