using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Threading;
using Gridplay;

// With no argument, runs each public method here, beside layout.txt.
static class BindingTests
{
    const string Map = "..#.\n..#.\n";

    static int Main(string[] arguments)
    {
        if (arguments.Contains("scenario"))
        {
            Scenario.Play();
            return 0;
        }
        if (arguments.Contains("wrong-version"))
        {
            Console.WriteLine(Throws<DllNotFoundException>(() => new Rng(1)).Message);
            return 0;
        }
        var tests = typeof(BindingTests).GetMethods(BindingFlags.Public | BindingFlags.Static);
        foreach (var test in tests)
        {
            test.Invoke(null, null);
        }
        Console.WriteLine($"{tests.Length} passed");
        return 0;
    }

    static void Assert(bool holds, string about = "", [CallerLineNumber] int line = 0)
    {
        if (!holds)
        {
            throw new Exception($"line {line} failed: {about}");
        }
    }

    static T Throws<T>(Action call) where T : Exception
    {
        try
        {
            call();
        }
        catch (T expected)
        {
            return expected;
        }
        throw new Exception($"no {typeof(T).Name} was thrown");
    }

    static string Plain(string name) => name.Replace("gp_", "").Replace("_", "").ToLower();

    public static void StructsAreLaidOutAsInC()
    {
        const BindingFlags Any =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        var structs =
            typeof(Gp).Assembly.GetTypes().Where(type => type.IsValueType && !type.IsEnum);
        string[] lines = File.ReadAllLines("layout.txt");
        Assert(lines.Length > 100);
        foreach (string[] words in lines.Select(line => line.Split(' ')))
        {
            Type type = structs.Single(each => Plain(each.Name) == Plain(words[0]));
            FieldInfo field =
                type.GetFields(Any).SingleOrDefault(each => Plain(each.Name) == Plain(words[1]));
            int found =
                words.Length == 2 ? Marshal.SizeOf(type) : (int)Marshal.OffsetOf(type, field.Name);
            Assert(found == int.Parse(words.Last()), string.Join(" ", words));
        }
    }

    public static void RefusalCarriesTheMessageAndStatus()
    {
        var refusal = Throws<GridplayException>(() => Tilegraph.FromText("..\n.?\n"));
        Assert(refusal.Status == Status.BadData && refusal.Message.Contains("line 2"));
        refusal = Throws<GridplayException>(() => Tilegraph.Grid().SetCost(-5, 1));
        Assert(refusal.Message.StartsWith("Tilegraph.SetCost: invalid argument"));
        Throws<ArgumentNullException>(() => new Pathfinder(null));
    }

    public static void OrdinaryNoIsAnOrdinaryValue()
    {
        using var graph = Tilegraph.FromText(Map);
        using var finder = new Pathfinder(graph);
        var path = finder.Find(0, 3);
        Assert(path.Status == Status.Unreachable && path.Tiles.Length == 0);
        Assert(finder.Check(0, 2) == Status.GoalBlocked);
        Assert(new Walkers(graph).Add(new WalkerDef { Tile = 2 }) == null);
    }

    public static void ResultsOutlastTheNextCallAndTheirHandle()
    {
        var finder = new Pathfinder(Tilegraph.FromText(Map));
        var path = finder.Find(0, 1);
        finder.Find(5, 4);
        finder.Dispose();
        Assert(path.Tiles.SequenceEqual(new[] { 0, 1 }));
    }

    public static void EachFramesReadFillsTheCallersArrayWithoutGarbage()
    {
        using var arena = new Arena();
        arena.Add(new Rng(1), new BodyDef { Position = new Vec2(3, 4) });
        var into = new Vec2[2];
        Assert(arena.Positions(into) == 1 && into[0].X == 3 && into[0].Y == 4);
        Throws<ArgumentException>(() => arena.Positions(new Vec2[0]));

        arena.Step(1);
        long before = GC.GetAllocatedBytesForCurrentThread();
        arena.Step(1);
        arena.Positions(into);
        Assert(GC.GetAllocatedBytesForCurrentThread() == before);
    }

    public static void WholeRowsFillTheCallersArray()
    {
        using var walkers = new Walkers(Tilegraph.Grid());
        var into = new Walker[1];
        Assert(walkers.GetAll(new Walker[0]) == 0);
        walkers.Add(new WalkerDef { User = 7 });
        Assert(walkers.GetAll(into) == 1 && into[0].User == 7);
        walkers.Add();
        Throws<ArgumentException>(() => walkers.GetAll(into));
    }

    public static void GeneratorOfTheCallersGivesEveryDraw()
    {
        using var seeded = new Rng(1);
        var bits = new Queue<uint>(Enumerable.Range(0, 9999).Select(_ => seeded.Next()));
        using var own = Rng.FromFunction(() =>
        {
            Gp.CombatExpNeeded(1, new CombatRules()); // which must not free the outer call's room
            return bits.Dequeue();
        });
        Assert(own.Sample(99, 9).SequenceEqual(new Rng(1).Sample(99, 9)));
    }

    public static void WhatAGeneratorThrowsComesOutOfTheCallThatDrew()
    {
        using var arena = new Arena();
        Action during = () => throw new IOException();
        using var own = Rng.FromFunction(() => { during(); return 5; });
        Throws<IOException>(() => arena.Add(own));
        foreach (var use in new Action[] { arena.Dispose, () => arena.Step(1), () => own.Next() })
        {
            during = use;
            Throws<InvalidOperationException>(() => arena.Add(own));
        }
        during = () => { };
        Assert(own.Next() == 5);
    }

    public static void UseAfterDisposeIsAnError()
    {
        var graph = Tilegraph.Grid();
        using var finder = new Pathfinder(graph);
        graph.Dispose();
        graph.Dispose();
        Throws<ObjectDisposedException>(() => graph.Cost(0));
        Throws<ObjectDisposedException>(() => new Field(graph));
        Assert(finder.Find(0, 2).Cost == 2);
    }

    public static void HandleFreesItself()
    {
        // A graph takes a snapshot of another size only when nothing stands on it.
        using var graph = Tilegraph.Grid();
        byte[] other = Tilegraph.FromText(Map).Save();
        // On a thread that ends, since Mono takes any stale word on a stack for a reference.
        var maker = new Thread(() =>
        {
            var walkers = new Walkers(graph);
            Throws<GridplayException>(() => graph.Load(other));
            GC.KeepAlive(walkers);
        });
        maker.Start();
        maker.Join();
        graph.Load(other);
        Assert(graph.Width == 4);
    }

    public static void FindersKeptOrDroppedFollowTheirGraphToTheNextLevel()
    {
        using var graph = Tilegraph.Grid();
        using var kept = new Pathfinder(graph);
        Assert(new Pathfinder(graph).Find(0, 3).Ok);
        graph.Load(Tilegraph.FromText(Map).Save());
        Assert(!kept.Find(0, 3).Ok && kept.Find(0, 5).Cost == 2);
    }

    public static void FinalizersMayRunDuringALoad()
    {
        using var graph = Tilegraph.Grid();
        byte[] level = graph.Save();
        for (int round = 0; round < 20000; round++)
        {
            Assert(new Pathfinder(graph).Find(0, 3).Cost == 3);
            graph.Load(level);
            if (round % 500 == 0)
            {
                GC.Collect();
            }
        }
    }

    public static void DroppedFindersAreCollectedByTheirSize()
    {
        using var graph = Tilegraph.Grid(new GridDef { Width = 512, Height = 512 });
        var finders = new List<WeakReference>();
        for (int round = 0; round < 100; round++)
        {
            finders.Add(new WeakReference(new Pathfinder(graph)));
        }
        Assert(finders.Count(finder => finder.IsAlive) < 50);
    }

    public static void ErrorNamesTheArgumentAndItsRange()
    {
        using var graph = Tilegraph.FromText(Map);
        using var finder = new Pathfinder(graph);
        void Says(string words, Action call)
        {
            string message = Throws<GridplayException>(call).Message;
            Assert(message.Contains(words), message);
        }
        Says("goal is -1: it must be from 0 to 7", () => finder.Find(0, Gp.NoTile));
        Says("Avoid[1] is 8", () => finder.Find(0, 1, new PathOptions { Avoid = new[] { 1, 8 } }));
        Says("MaxCost is -1", () => finder.Find(0, 1, new PathOptions { MaxCost = -1 }));
        Says("maxSteps must be at least minSteps", () => graph.Within(0, 2, 1));
        Says("cost is 0: it must be from 1 to 255", () => graph.SetCost(0, 0));
        Says("id is 77: no member", () => new Walkers(graph).Remove(77));
        var guard = new GuardDef { NoticeRange = 9, GiveUpRange = 1 };
        Says("GiveUpRange is 1", () => new Patrol(graph).Add(new Rng(1), guard));
    }

    public static void ListGrowsToFitAllEvents()
    {
        using var walkers = new Walkers(Tilegraph.Grid(), new WalkersDef { ReportSteps = true });
        walkers.Seek(walkers.Add().Value, new[] { 255 });
        var events = new List<WalkEvent> { default };
        walkers.Step(99);
        Assert(walkers.EventCount == 31 && walkers.Events(events) == 31 && events.Count == 31);
        Assert(events[30].Kind == Walk.Arrived);
    }

    public static void MapGoesInAsAGameHoldsIt()
    {
        var legend = new[] { new LegendEntry { Id = 7 }, new LegendEntry { Id = 8, Solid = true } };
        var def = new GridDef { Legend = legend };
        using var byIds = Tilegraph.FromRows(new[,] { { 7, 8, 7 } }, def);
        using var byWalls = Tilegraph.FromRows(new[,] { { false, true, false } });
        Assert(byIds.Layer(Layer.Solid).SequenceEqual(new byte[] { 0, 1, 0 }) && def.Width == 16);
        Assert(byWalls.Within(0, 1, 2).SequenceEqual(new[] { 1, 2 }));
        var (tiles, status) = byWalls.SightLine(0, 2);
        Assert(tiles.SequenceEqual(new[] { 0, 1 }) && status == Status.Partial);
    }

    public static void ViewBelongsToItsGraph()
    {
        var graph = Tilegraph.FromText(Map);
        var flyer = new ProfileDef { Flies = true, Costs = new byte[] { 2 } };
        var view = graph.View(graph.AddProfile(flyer));
        view.Dispose();
        Assert(new Pathfinder(view).Find(0, 3).Cost == 6);
        Throws<GridplayException>(() => graph.View(2));
        Assert(Throws<GridplayException>(() => view.SetWall(0, true)).Message.Contains("read-only"));
        graph.Dispose();
        Throws<ObjectDisposedException>(() => view.Cost(0));
    }

    public static void ChaseOrPatrolLivesAsLongAsItsCrowdOrUntilItIsDisposed()
    {
        using var crowd = new Walkers(Tilegraph.Grid());
        var (player, chase) = (crowd.Add().Value, Chase.On(crowd));
        chase.Add(new Rng(1), new ChaserDef { Tile = 9, TargetId = player });
        var maker = new Thread(() => Patrol.On(chase.Walkers).Add(new Rng(1)));
        maker.Start();
        maker.Join();
        Assert(chase.Count == 1 && chase.GetAll().Length == 3);
        chase.Dispose();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        crowd.Step(0);
        Assert(crowd.Within(default, 99).Length == 2 && new Patrol(null).Walkers == null);
    }

    public static void PathIsFoundWithoutGarbage()
    {
        using var finder = new Pathfinder(Tilegraph.FromText(Map));
        var (tiles, options) = (new List<int>(), new PathOptions { Avoid = new[] { 1 } });
        finder.Find(0, 5, tiles, out _, options);
        long before = GC.GetAllocatedBytesForCurrentThread();
        Status no = finder.Find(0, 3, tiles, out _);
        Status yes = finder.Find(0, 5, tiles, out double cost, options);
        Assert(GC.GetAllocatedBytesForCurrentThread() == before);
        Assert(no == Status.Unreachable && yes == Status.Ok && cost == 2);
        Assert(tiles.SequenceEqual(new[] { 0, 4, 5 }));
    }

    public static void AListThatAPathFilledIsAnOrderWithNoGarbage()
    {
        using var graph = Tilegraph.FromText(Map);
        using var finder = new Pathfinder(graph);
        using var crowd = new Walkers(graph);
        var (id, tiles) = (crowd.Add()!.Value, new List<int>());
        long allocated = 0;
        for (int round = 0; round < 2; round++)
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            finder.Find(0, 5, tiles, out _);
            finder.Smooth(tiles, tiles, out _);
            crowd.Follow(id, tiles);
            allocated = GC.GetAllocatedBytesForCurrentThread() - before;
        }
        crowd.Step(9);
        Assert(allocated == 0 && crowd.Get(id).Tile == 5);
        crowd.Follow(id, null); // which still means the span
    }

    public static void LayersGoInAsRowsAndPathsComeOutAsCellsAndPoints()
    {
        using var graph = Tilegraph.Grid(new GridDef { Width = 2, Height = 2, TileSize = 32 });
        graph.SetLayer(Layer.Solid, new[,] { { false, true }, { false, false } });
        int[] tiles = new Pathfinder(graph).Find(0, 3).Tiles;
        Assert(graph.Cells(tiles)[1] == (0, 1) && graph.Points(tiles)[1].Equals(new Vec2(16, 48)));
        Throws<ArgumentException>(() => graph.SetLayer(Layer.Solid, new byte[1, 4]));
    }
}
