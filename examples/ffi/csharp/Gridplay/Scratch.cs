#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Gridplay
{
    // Unmanaged memory for the arguments of one call. Each thread reuses one, to spare garbage.
    internal sealed unsafe class Scratch : IDisposable
    {
        private const int Size = 4096;

        [ThreadStatic]
        private static Scratch? current;

        private readonly IntPtr start = Marshal.AllocHGlobal(Size);
        private readonly List<IntPtr> blocks = new List<IntPtr>(); // what did not fit
        private long used;
        private int depth; // calls nest when the caller's list or generator uses the library

        ~Scratch() => Marshal.FreeHGlobal(start);

        internal static Scratch Open()
        {
            Scratch scratch = current ??= new Scratch();
            scratch.depth++;
            return scratch;
        }

        internal T* Room<T>(int count) where T : unmanaged
        {
            long size = ((long)sizeof(T) * Math.Max(count, 1) + 7) & ~7;
            if (size <= Size - used)
            {
                used += size;
                return (T*)((byte*)start + used - size);
            }
            var block = Marshal.AllocHGlobal(new IntPtr(size));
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

        // .NET Standard 2.1 cannot make a span of a list's own array.
        internal ReadOnlySpan<int> Span(List<int> values)
        {
            var room = new Span<int>(Room<int>(Library.Given(values).Count), values.Count);
            for (int index = 0; index < room.Length; index++)
            {
                room[index] = values[index];
            }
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
            if (--depth > 0)
            {
                return;
            }
            used = 0;
            foreach (var block in blocks)
            {
                Marshal.FreeHGlobal(block);
            }
            blocks.Clear();
        }
    }
}
