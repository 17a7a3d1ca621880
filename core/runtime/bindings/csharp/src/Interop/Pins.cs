using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

namespace Navkiln.Interop
{
    /// <summary>Holds the strings and arrays of one call where C can read them.</summary>
    internal sealed unsafe class Pins : IDisposable
    {
        private static readonly UTF8Encoding StrictUtf8 = new(false, throwOnInvalidBytes: true);

        private readonly List<GCHandle> pinned = new();

        public T* Array<T>(IEnumerable<T> items, string parameter, out nuint count) where T : unmanaged
        {
            T[] array = items as T[] ?? Check.NotNull(items, parameter).ToArray();
            pinned.Add(GCHandle.Alloc(array, GCHandleType.Pinned));
            count = (nuint)array.Length;
            return (T*)pinned[pinned.Count - 1].AddrOfPinnedObject();
        }

        /// <summary>For an array whose length C cannot see.</summary>
        public T* Array<T>(IEnumerable<T> items, string parameter, long length) where T : unmanaged
        {
            T* first = Array(items, parameter, out nuint count);
            return (long)count == length
                ? first
                : throw new ArgumentException($"It has {count} items, and must have {length}.", parameter);
        }

        public byte* Text(string text, string parameter)
        {
            return Check.NotNull(text, parameter).Contains('\0')
                ? throw new ArgumentException("It has a NUL character.", parameter)
                : Array(StrictUtf8.GetBytes(text + '\0'), parameter, out _);
        }

        public byte* TextOrNull(string? text, string parameter) => text == null ? null : Text(text, parameter);

        public void Dispose()
        {
            pinned.ForEach(pin => pin.Free());
            pinned.Clear();
        }
    }
}
