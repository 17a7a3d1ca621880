using System;

namespace Navkiln.Interop
{
    /// <summary>Keeps a C object alive through a call and the copying of its result, which points into it.</summary>
    internal readonly struct Lease : IDisposable
    {
        private readonly Handle handle;

        public Lease(Handle handle) => this.handle = handle;

        public static implicit operator IntPtr(Lease lease) => lease.handle.DangerousGetHandle();

        public void Dispose() => handle.Leave();
    }
}
