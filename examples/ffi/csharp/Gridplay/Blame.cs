#nullable enable
using System;
using static System.FormattableString;

namespace Gridplay
{
    // Words the error for a call that C refused without a message. Each test returns what is wrong
    // with an argument, or null.
    internal static class Blame
    {
        internal static string? Range(string name, double? value, double low, double high)
        {
            string wanted = double.IsInfinity(high)
                ? Invariant($"at least {low}") : Invariant($"from {low} to {high}");
            return value == null || (value >= low && value <= high)
                ? null : Invariant($"{name} is {value}: it must be {wanted}");
        }

        internal static string? Range<T>(string name, T[]? values, double low, double high)
        {
            string? fault = null;
            for (int index = 0; fault == null && index < values?.Length; index++)
            {
                fault = Range($"{name}[{index}]", Convert.ToDouble(values![index]), low, high);
            }
            return fault;
        }

        internal static string? Index(string name, int value, int count) =>
            Range(name, value, 0, count - 1);

        internal static string? Point(string name, Vec2? value, double reach) =>
            Range($"{name}.X", value?.X, -reach, reach) ??
            Range($"{name}.Y", value?.Y, -reach, reach);

        internal static string? Point(string name, Vec3? value, double reach) =>
            Point(name, value == null ? default : new Vec2(value.Value.X, value.Value.Y), reach) ??
            Range($"{name}.Z", value?.Z, -reach, reach);

        internal static string? Tile(Handle handle, string name, int value) =>
            value == Gp.NoTile
                ? Index(name, value, TileCount(handle)) + " (NoTile stands for a place off the map)"
                : Index(name, value, TileCount(handle));

        internal static string? Tile(Handle handle, string name, int[]? values) =>
            Range(name, values, 0, TileCount(handle) - 1);

        internal static string? Id(int[] ids, string name, int value) =>
            Array.IndexOf(ids, value) >= 0 ? null : $"{name} is {value}: no member has that id";

        internal static string? Layer(Handle graph, string name, byte[] values) =>
            values.Length == TileCount(graph)
                ? null : $"{name} has {values.Length} items: it must have {TileCount(graph)}";

        internal static string? View(Handle graph) =>
            graph.Parent == null ? null : "a view is read-only: edit its graph";

        private static int TileCount(Handle handle) =>
            handle.Root is Tilegraph graph && graph.IsOpen ? graph.TileCount : int.MaxValue;
    }
}
