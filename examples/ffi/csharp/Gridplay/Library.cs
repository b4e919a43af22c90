#nullable enable
using System;
using System.Collections.Concurrent;
using System.Runtime.InteropServices;

namespace Gridplay
{
    /// <summary>A call was refused. The message is the library's.</summary>
    public sealed class GridplayException : Exception
    {
        internal GridplayException(Status status, string message)
            : base(message) => Status = status;

        /// <summary>What sort of refusal it was.</summary>
        public Status Status { get; }
    }

    // What the generated classes stand on: the version check, statuses, and views of C's memory.
    internal static unsafe class Library
    {
        internal const string Name = "gridplay";

        private static readonly ConcurrentDictionary<int, string> StatusTexts =
            new ConcurrentDictionary<int, string>();

        private static bool isChecked;

        internal delegate int Save(byte* bytes, UIntPtr capacity, UIntPtr* size);

        // Not a static constructor, which would hide the message inside another exception.
        internal static void Require()
        {
            if (isChecked)
            {
                return;
            }
            int version = Native.gp_version();
            var (major, minor) = (version / 10000, version / 100 % 100);
            if (major != Gp.VersionMajor || minor < Gp.VersionMinor)
            {
                throw new DllNotFoundException(
                    $"lib{Name} is version {major}.{minor}.{version % 100}, " +
                    "and this binding needs " +
                    $"{Gp.VersionMajor}.{Gp.VersionMinor} or a later {Gp.VersionMajor}.x");
            }
            isChecked = true;
        }

        internal static T Given<T>(T? value) where T : class =>
            value ?? throw new ArgumentNullException(
                null, $"A {typeof(T).Name} is needed, not null.");

        internal static string Text(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

        // The library's message if it wrote one, or else its words for the status.
        internal static string Describe(Status status, Native.gp_error* error = null) =>
            error != null && error->message[0] != 0
                ? Text(error->message)
                : StatusTexts.GetOrAdd((int)status, code => Text(Native.gp_status_text(code)));

        internal static void Check(int status, string where, Native.gp_error* error = null)
        {
            if (status != 0)
            {
                throw new GridplayException(
                    (Status)status, $"{where}: {Describe((Status)status, error)}");
            }
        }

        // Lets an ordinary "no" through.
        internal static Status Answer(int status, string where, Native.gp_error* error = null)
        {
            Check(Math.Min(status, 0), where, error);
            return (Status)status;
        }

        internal static ReadOnlySpan<T> View<T>(void* items, int count) where T : unmanaged =>
            new ReadOnlySpan<T>(items, count);

        // Returns the count, if the caller's array has room for that many.
        internal static int Fit(int count, int room) =>
            count <= room ? count : throw new ArgumentException(
                $"It holds {room} items, and needs {count}.", "into");

        internal static int Copy<T>(void* items, int count, Span<T> into) where T : unmanaged
        {
            View<T>(items, Fit(count, into.Length)).CopyTo(into);
            return count;
        }

        internal static byte[] Snapshot(string where, Save save)
        {
            UIntPtr size;
            Check(save(null, UIntPtr.Zero, &size), where);
            var bytes = new byte[(int)size];
            fixed (byte* start = bytes)
            {
                Check(save(start, size, &size), where);
            }
            return bytes;
        }
    }
}
