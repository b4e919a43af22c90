#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Gridplay
{
    // Unmanaged memory for the arguments of one call. Each thread reuses one, to spare garbage.
    internal sealed unsafe class Scratch : IDisposable
    {
        [ThreadStatic]
        private static Scratch? current;

        private readonly List<IntPtr> blocks = new List<IntPtr>();

        internal static Scratch Open() => current ??= new Scratch();

        internal T* Room<T>(int count) where T : unmanaged
        {
            var block = Marshal.AllocHGlobal(new IntPtr((long)sizeof(T) * Math.Max(count, 1)));
            blocks.Add(block);
            return (T*)block;
        }

        internal T* Put<T>(T value) where T : unmanaged
        {
            T* room = Room<T>(1);
            *room = value;
            return room;
        }

        internal T* Copy<T>(ReadOnlySpan<T> values) where T : unmanaged
        {
            T* room = Room<T>(values.Length);
            values.CopyTo(new Span<T>(room, values.Length));
            return room;
        }

        internal TRaw* Convert<T, TRaw>(IReadOnlyList<T>? values, Func<T, Scratch, TRaw> convert)
            where TRaw : unmanaged
        {
            values = Library.Given(values);
            int count = values.Count;
            TRaw* room = Room<TRaw>(count);
            for (int index = 0; index < count; index++)
            {
                room[index] = convert(values[index], this);
            }
            return room;
        }

        public void Dispose()
        {
            foreach (var block in blocks)
            {
                Marshal.FreeHGlobal(block);
            }
            blocks.Clear();
        }
    }
}
