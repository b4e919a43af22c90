#nullable enable
using System;

namespace Gridplay
{
    /// <summary>
    /// Something of the library's. It frees itself when it is collected, or sooner when disposed.
    /// </summary>
    public abstract class Handle : IDisposable
    {
        // A graph counts the handles on it without a lock, and finalizers run on another thread.
        private protected static readonly object Lifetimes = new object();

        private IntPtr address;

        private protected Handle()
        {
        }

        /// <summary>Frees it, if nobody has.</summary>
        ~Handle() => Release();

        internal IntPtr Address
        {
            get
            {
                Rng.RefuseWhileDrawing();
                return address != IntPtr.Zero
                    ? address : throw new ObjectDisposedException(GetType().Name);
            }
            set => address = value;
        }

        /// <summary>Frees it now. Twice is harmless; any other use afterwards throws.</summary>
        public void Dispose()
        {
            Rng.RefuseWhileDrawing();
            Release();
            GC.SuppressFinalize(this);
        }

        private protected abstract void Destroy(IntPtr address);

        private void Release()
        {
            lock (Lifetimes)
            {
                if (address != IntPtr.Zero)
                {
                    Destroy(address);
                    address = IntPtr.Zero;
                }
            }
        }
    }
}
