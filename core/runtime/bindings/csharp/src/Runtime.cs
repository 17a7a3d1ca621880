using System;
using System.Diagnostics;
using System.Runtime.InteropServices;
using Navkiln.Interop;
using static Navkiln.Interop.Native;

namespace Navkiln
{
    /// <summary>A source of native memory. Any thread may call it, including the finalizer's.</summary>
    public interface IAllocator
    {
        /// <summary>Returns a block, or <see cref="IntPtr.Zero"/> when there is no more.</summary>
        IntPtr Allocate(long bytes, int alignment);

        /// <summary>Takes back a block that <see cref="Allocate"/> gave.</summary>
        void Release(IntPtr block, long bytes);
    }

    /// <summary>What concerns the native library as a whole.</summary>
    public static unsafe class Runtime
    {
        // The fields keep the delegates, and so their addresses, alive.
        private static readonly AllocateCallback OnAllocate = Allocate;
        private static readonly ReleaseCallback OnRelease = Release;
        private static readonly object Gate = new();
        private static GCHandle current;

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate IntPtr AllocateCallback(IntPtr user, nuint bytes, nuint alignment);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void ReleaseCallback(IntPtr user, IntPtr block, nuint bytes);

        /// <summary>The release of the native library, such as "0.1.0".</summary>
        public static string Version => Copy.Text(navkiln_version());

        /// <summary>
        /// Sets where the native arrays with an item for each cell or unit come from. Null restores the standard
        /// source. An exception cannot pass through C, so one from the allocator goes to <see cref="Trace"/>, and
        /// counts as a lack of memory if it was allocating.
        /// </summary>
        /// <exception cref="ArgumentException">A level is open.</exception>
        public static void SetAllocator(IAllocator? allocator)
        {
            lock (Gate)
            {
                GCHandle spare = GCHandle.Alloc(allocator);
                try
                {
                    var raw = navkiln_allocator.Sized;
                    raw.allocate = (void*)Marshal.GetFunctionPointerForDelegate(OnAllocate);
                    raw.release = (void*)Marshal.GetFunctionPointerForDelegate(OnRelease);
                    raw.user = (void*)GCHandle.ToIntPtr(spare);
                    Check.Ok(navkiln_set_allocator(allocator == null ? null : &raw));
                    (current, spare) = (spare, current);
                }
                finally
                {
                    if (spare.IsAllocated)
                    {
                        spare.Free();
                    }
                }
            }
        }

        [MonoPInvokeCallback(typeof(AllocateCallback))]
        private static IntPtr Allocate(IntPtr user, nuint bytes, nuint alignment)
        {
            try
            {
                return ((IAllocator)GCHandle.FromIntPtr(user).Target).Allocate((long)bytes, (int)alignment);
            }
            catch (Exception exception)
            {
                Trace.TraceError(exception.ToString());
                return IntPtr.Zero;
            }
        }

        [MonoPInvokeCallback(typeof(ReleaseCallback))]
        private static void Release(IntPtr user, IntPtr block, nuint bytes)
        {
            try
            {
                ((IAllocator)GCHandle.FromIntPtr(user).Target).Release(block, (long)bytes);
            }
            catch (Exception exception)
            {
                Trace.TraceError(exception.ToString());
            }
        }
    }
}
