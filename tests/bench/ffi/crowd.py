"""As crowd.c, through the Python binding."""

import timeit
from array import array

import gridplay as gp

AGENTS, SIDE, BATCHES, FRAMES = 10000, 256, 30, 100


def report(name: str, crowd: gp.Arena | gp.Walkers) -> None:
    positions = array("f", [0] * 3 * AGENTS)

    def frame() -> None:
        crowd.step(1 / 60)
        crowd.positions_into(positions)

    print(f"{name} {1e6 * min(timeit.repeat(frame, repeat=BATCHES, number=FRAMES)) / FRAMES:.3f}")


rng = gp.Rng(1)
arena = gp.Arena(max=(SIDE, SIDE), capacity=AGENTS)
walkers = gp.Walkers(gp.Tilegraph.grid(width=SIDE, height=SIDE), capacity=AGENTS)
for index in range(AGENTS):
    walker = walkers.add(tile=index, speed=rng.real(1, 3))
    assert walker is not None
    walkers.seek(walker, [SIDE * SIDE - 1])
    arena.add(rng, position=(index % SIDE, 128), speed=50)
report("bounce", arena)
report("walk", walkers)
