using System;
using System.Runtime.InteropServices;
using System.Threading.Tasks;

namespace Navkiln.Interop
{
    /// <summary>A crowd's run_tasks, over Parallel.For. Its `user` is not an address but the most threads.</summary>
    internal static class ParallelTasks
    {
        // The field keeps the delegate, and so the address, alive.
        private static readonly RunTasks Callback = Run;

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void RunTasks(IntPtr user, nuint count, IntPtr task, IntPtr context);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void NativeTask(IntPtr context, nuint index);

        public static IntPtr Address => Marshal.GetFunctionPointerForDelegate(Callback);

        [MonoPInvokeCallback(typeof(RunTasks))]
        private static void Run(IntPtr user, nuint count, IntPtr task, IntPtr context)
        {
            NativeTask run = Marshal.GetDelegateForFunctionPointer<NativeTask>(task);
            Parallel.For(0, (int)count, new ParallelOptions { MaxDegreeOfParallelism = (int)user },
                index => run(context, (nuint)index));
        }
    }
}
