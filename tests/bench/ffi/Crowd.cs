// As crowd.c, through the C# binding.
using System;
using System.Diagnostics;
using Gridplay;

static class Crowd
{
    const int Agents = 10000, Side = 256, Batches = 30, Frames = 100;

    static void Report(string name, Action frame)
    {
        double best = double.PositiveInfinity;
        for (int batch = 0; batch < Batches; batch++)
        {
            var clock = Stopwatch.StartNew();
            for (int index = 0; index < Frames; index++)
            {
                frame();
            }
            best = Math.Min(best, clock.Elapsed.TotalMilliseconds / Frames);
        }
        Console.WriteLine(FormattableString.Invariant($"{name} {1000 * best:F3}"));
    }

    static void Main()
    {
        using var rng = new Rng(1);
        using var arena = new Arena(new ArenaDef { Max = new Vec2(Side, Side), Capacity = Agents });
        using var graph = Tilegraph.Grid(new GridDef { Width = Side, Height = Side });
        using var walkers = new Walkers(graph, new WalkersDef { Capacity = Agents });
        for (int index = 0; index < Agents; index++)
        {
            int id = walkers.Add(new WalkerDef { Tile = index, Speed = rng.Real(1, 3) }).Value;
            walkers.Seek(id, new[] { Side * Side - 1 });
            arena.Add(rng, new BodyDef { Position = new Vec2(index % Side, 128), Speed = 50 });
        }

        var (flat, solid) = (new Vec2[Agents], new Vec3[Agents]);
        Report("bounce", () =>
        {
            arena.Step(1.0 / 60);
            arena.Positions(flat);
        });
        Report("walk", () =>
        {
            walkers.Step(1.0 / 60);
            walkers.Positions(solid);
        });
    }
}
