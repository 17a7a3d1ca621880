using System;
using System.Collections.Concurrent;
using System.Runtime.InteropServices;

namespace Navkiln.Tests
{
    /// <summary>The runtime's allocator until it is disposed of, which fails if any block is still out.</summary>
    internal sealed class CountingAllocator : IAllocator, IDisposable
    {
        private readonly ConcurrentDictionary<IntPtr, IntPtr> unaligned = new();

        public CountingAllocator() => Runtime.SetAllocator(this);

        public int Blocks => unaligned.Count;

        /// <summary>Called first for each block, and may refuse it.</summary>
        public Func<bool> Allows { get; set; } = () => true;

        public IntPtr Allocate(long bytes, int alignment)
        {
            if (!Allows())
            {
                return IntPtr.Zero;
            }
            IntPtr whole = Marshal.AllocHGlobal(new IntPtr(bytes + alignment));
            var block = new IntPtr((whole.ToInt64() + alignment - 1) / alignment * alignment);
            unaligned[block] = whole;
            return block;
        }

        public void Release(IntPtr block, long bytes)
        {
            unaligned.TryRemove(block, out IntPtr whole);
            Marshal.FreeHGlobal(whole);
        }

        public void Dispose() => Runtime.SetAllocator(null);
    }
}
