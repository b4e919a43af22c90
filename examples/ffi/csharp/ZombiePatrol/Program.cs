// Zombies on patrol, driven by the host: the library decides where each goes, and the engine's own
// agents walk there. A player strolls past them, lingers and runs off. Takes --seed N.
using System;
using System.Linq;
using System.Numerics;
using Gridplay;

const float Frame = 1 / 60f;

ulong seed = (ulong)Random.Shared.Next(100000);
if (args.Length != 0 && !(args is ["--seed", var digits] && ulong.TryParse(digits, out seed)))
{
    Console.Error.WriteLine($"ZombiePatrol: cannot use \"{string.Join(' ', args)}\". Try --seed N");
    return 2;
}
Console.WriteLine($"seed {seed}");

// With no graph, the patrol asks the host to do the walking.
using var rng = new Rng(seed);
using var patrol = new Patrol();

Zombie[] zombies =
[
    Spawn(0, "Shambler", new Vector3(0, 0, 0), Pattern.Sampled),
    Spawn(1, "Sentry", new Vector3(12, 0, 0), Pattern.Square), // one corner is in the pillar
    Spawn(2, "Sleeper", new Vector3(6, 0, -12), Pattern.None),
];
GuardReport[] reports = zombies.Select(zombie => zombie.Report).ToArray();

for (int frame = 0; frame < 40 * 60; frame++)
{
    float time = frame * Frame;
    Vector3 player = PlayerAt(time);
    foreach (var (_, agent, report) in zombies)
    {
        agent.Update(Frame);
        report.Position = ToVec3(agent.Position);
        report.Hidden = Level.Linecast(agent.Position, player) ? 1u : 0u;
        report.Trip =
            agent.HasFailed ? Trip.Failed : agent.HasArrived ? Trip.Arrived : Trip.Underway;
    }
    patrol.SetTarget(0, ToVec3(player));
    patrol.Report(reports);
    patrol.Step(Frame);
    foreach (PatrolEvent happened in patrol.Events())
    {
        Obey(zombies[happened.User], happened, time);
    }
}
return 0;

Zombie Spawn(int index, string name, Vector3 home, Pattern pattern)
{
    var def = new GuardDef { Home = ToVec3(home), Pattern = pattern, User = index };
    int id = patrol.Add(rng, def)!.Value; // null only on a graph, for a home in a wall
    var stops = patrol.Waypoints(id).Select(point => $" ({point.X}, {point.Z})");
    Console.WriteLine($"{name} has waypoints:{string.Concat(stops.DefaultIfEmpty(" none"))}");
    return new Zombie(name, new NavAgent(home), new GuardReport { Id = id });
}

static void Obey(Zombie zombie, PatrolEvent happened, float time)
{
    void Say(string words) => Console.WriteLine($"{time,5:F1} s  {zombie.Name,-9} {words}");

    switch (happened.Kind)
    {
        case PatrolKind.Go:
            Vec3 to = happened.Destination;
            zombie.Agent.SetDestination(new Vector3(to.X, to.Y, to.Z));
            break;
        case PatrolKind.Stop:
            zombie.Agent.Stop();
            break;
        case PatrolKind.Changed:
            zombie.Agent.Speed = happened.State == GuardState.Chasing ? 3 : 1.5f;
            Say($"{happened.Previous} -> {happened.State}");
            break;
        case PatrolKind.Attacked:
            Say("bites");
            break;
        case PatrolKind.Skipped:
            Say($"cannot reach waypoint {happened.Waypoint}");
            break;
    }
}

static Vector3 PlayerAt(float time)
{
    Vector3 start = new(6, 0, 16), camp = new(5, 0, 0), exit = new(6, 0, -40);
    return time < 14
        ? Vector3.Lerp(start, camp, Math.Min(time / 10, 1))
        : Vector3.Lerp(camp, exit, Math.Min((time - 14) / 7, 1));
}

static Vec3 ToVec3(Vector3 point) => new(point.X, point.Y, point.Z);

record Zombie(string Name, NavAgent Agent, GuardReport Report);
