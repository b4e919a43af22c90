// A stand-in for the host: the little of Unity's NavMeshAgent and Physics that a patrol needs.
using System;
using System.Numerics;

// Open ground, y up, with one round pillar.
static class Level
{
    static readonly Vector3 Pillar = new(14, 0, 2);
    const float Radius = 1.2f;

    public static bool IsWalkable(Vector3 point) => Vector3.Distance(point, Pillar) >= Radius;

    public static bool Linecast(Vector3 from, Vector3 to)
    {
        Vector3 line = to - from;
        float along = Vector3.Dot(Pillar - from, line) / Math.Max(line.LengthSquared(), 1e-6f);
        return !IsWalkable(from + Math.Clamp(along, 0, 1) * line);
    }

    public static Vector3 PushOut(Vector3 point) =>
        IsWalkable(point) ? point : Pillar + Radius * Vector3.Normalize(point - Pillar);
}

// Walks straight at its destination, and slides round the pillar.
sealed class NavAgent(Vector3 position)
{
    Vector3? destination;

    public Vector3 Position { get; private set; } = position;
    public float Speed { get; set; } = 1.5f;
    public bool HasArrived { get; private set; }
    public bool HasFailed { get; private set; }

    public void SetDestination(Vector3 point)
    {
        (HasArrived, HasFailed) = (false, !Level.IsWalkable(point));
        destination = HasFailed ? null : point;
    }

    public void Stop() => destination = null;

    public void Update(float seconds)
    {
        if (destination is not Vector3 goal)
        {
            return;
        }
        float left = Vector3.Distance(Position, goal);
        HasArrived = left <= Speed * seconds;
        Position =
            HasArrived ? goal : Level.PushOut(Vector3.Lerp(Position, goal, Speed * seconds / left));
        destination = HasArrived ? null : goal;
    }
}
