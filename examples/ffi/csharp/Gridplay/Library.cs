#nullable enable
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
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
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        internal const string Name = "__Internal"; // linked into the game
#else
        // With its prefix on Windows too, where gridplay.dll would be this assembly's own name.
        internal const string Name = "libgridplay";
#endif

        private static readonly ConcurrentDictionary<int, string> StatusTexts =
            new ConcurrentDictionary<int, string>();

        private static bool isChecked;

        internal delegate int Save(byte* bytes, UIntPtr capacity, UIntPtr* size);

        // Chooses the constructor that makes nothing in C.
        internal enum Blank
        {
            Handle,
        }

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
                    $"libgridplay is version {major}.{minor}.{version % 100}, " +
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
                ? Respell(Text(error->message))
                : StatusTexts.GetOrAdd((int)status, code => Text(Native.gp_status_text(code)));

        // `faults` are what may be wrong with the arguments, the likeliest first.
        internal static GridplayException Failure(
            Status status, string where, Native.gp_error* error, params string?[] faults)
        {
            string? fault = status == Status.InvalidArgument || status == Status.TooLarge
                ? Array.Find(faults, each => each != null) : null;
            string more = fault == null ? "" : $": {fault}";
            return new GridplayException(status, $"{where}: {Describe(status, error)}{more}");
        }

        internal static void Check(int status, string where)
        {
            if (status != 0)
            {
                throw Failure((Status)status, where, null);
            }
        }

        internal static Vec2[] Flatten(Vec3[] positions) =>
            Array.ConvertAll(positions, position => new Vec2(position.X, position.Y));

        internal static int Refill<T>(void* items, int count, List<T> into) where T : unmanaged
        {
            Given(into).Clear();
            for (int index = 0; index < count; index++)
            {
                into.Add(((T*)items)[index]);
            }
            return count;
        }

        internal static ReadOnlySpan<T> View<T>(void* items, int count) where T : unmanaged =>
            new ReadOnlySpan<T>(items, count);

        // Returns the count, if the caller's array has room for that many.
        internal static int Fit(int count, int room) =>
            count <= room ? count : throw new ArgumentException(
                $"It holds {room} items, and needs {count}. A List grows to fit.", "into");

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

        // A plain word is a field's name only at the start of a message, or after a dot.
        private static string Respell(string message)
        {
            var text = new System.Text.StringBuilder();
            for (int start = 0, end = 0; start < message.Length; start = ++end)
            {
                while (end < message.Length &&
                       (char.IsLetterOrDigit(message[end]) || message[end] == '_'))
                {
                    end++;
                }
                string word = message.Substring(start, end - start);
                bool isName = start == 0 || message[start - 1] == '.' || word.Contains("_");
                text.Append(isName ? Gp.Spelling(word) : word);
                text.Append(message, end, end < message.Length ? 1 : 0);
            }
            return text.ToString();
        }
    }
}
