using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;

namespace Navkiln.Interop
{
    /// <summary>
    /// Owns one handle of the C interface. It counts as a reference to the levels that it was made from, so they are
    /// closed after it, in whatever order a game disposes of them or the finalizers run.
    /// </summary>
    internal sealed class Handle : SafeHandle
    {
        private const int Exclusive = -1;

        private readonly string name;
        private readonly Action<IntPtr> destroy;
        private readonly Handle[] levels;
        // Weak, so that a forgotten query is collected while its level lives on.
        private readonly HashSet<WeakReference> dependents = new();
        private readonly WeakReference self;
        // IsClosed stays false for as long as anything holds a reference.
        private volatile bool isDisposed;
        // The number of shared leases, or Exclusive.
        private int users;

        /// <summary>The caller has a lease on each of the levels, or on something that was made from it.</summary>
        public Handle(string name, IntPtr address, Action<IntPtr> destroy, params Handle[] levels)
            : base(IntPtr.Zero, ownsHandle: true)
        {
            this.name = name;
            this.destroy = destroy;
            this.levels = levels;
            self = new WeakReference(this, trackResurrection: true);
            Array.ForEach(levels, level => level.Retain());
            SetHandle(address);
            if (!levels.All(level => level.Adopt(self)))
            {
                Dispose();
            }
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        public bool IsDisposed => isDisposed;

        /// <summary>For a call that other threads may make at the same time.</summary>
        public Lease Share()
        {
            ThrowIfDisposed();
            Enter(isExclusive: false);
            return new Lease(this);
        }

        /// <summary>For a call that would corrupt memory if another ran beside it.</summary>
        public Lease Take()
        {
            ThrowIfDisposed();
            Enter(isExclusive: true);
            return new Lease(this);
        }

        /// <summary>Keeps the C object until DangerousRelease, even if it is disposed of.</summary>
        public void Retain()
        {
            bool isRetained = false;
            DangerousAddRef(ref isRetained);
        }

        public void Enter(bool isExclusive)
        {
            Retain();
            int seen;
            do
            {
                seen = Volatile.Read(ref users);
                if (isExclusive ? seen != 0 : seen == Exclusive)
                {
                    DangerousRelease();
                    throw new InvalidOperationException($"The {name} is in use by a call that has not yet returned.");
                }
            }
            while (Interlocked.CompareExchange(ref users, isExclusive ? Exclusive : seen + 1, seen) != seen);
        }

        public void Leave()
        {
            Interlocked.Add(ref users, Volatile.Read(ref users) == Exclusive ? 1 : -1);
            DangerousRelease();
        }

        protected override void Dispose(bool disposing)
        {
            if (disposing)
            {
                WeakReference[] made;
                lock (dependents)
                {
                    isDisposed = true;
                    made = dependents.ToArray();
                }
                Array.ForEach(made, dependent => (dependent.Target as Handle)?.Dispose());
            }
            base.Dispose(disposing);
        }

        protected override bool ReleaseHandle()
        {
            destroy(handle);
            foreach (Handle level in levels)
            {
                lock (level.dependents)
                {
                    level.dependents.Remove(self);
                }
                level.DangerousRelease();
            }
            return true;
        }

        private bool Adopt(WeakReference dependent)
        {
            lock (dependents)
            {
                return !isDisposed && dependents.Add(dependent);
            }
        }

        private void ThrowIfDisposed()
        {
            if (isDisposed)
            {
                throw levels.Any(level => level.isDisposed)
                    ? new ObjectDisposedException(name, $"The level of this {name} has been disposed of.")
                    : new ObjectDisposedException(name);
            }
        }
    }
}
