"""The play of ../scenario.c."""

import functools
import math

import gridplay as gp


def show(label: str, *numbers: float) -> None:
    print(label, *(math.floor(number * 1e6) for number in numbers))


def digest(data: bytes) -> int:
    return functools.reduce(lambda total, byte: (total * 257 + byte) % 1000000007, data, 0)


rng = gp.Rng.from_def(seed=2**64 - 1, stream=7)
for _ in range(3):
    show("next", rng.next())
show("unit", rng.unit())
show("chance", rng.chance(0.5))
values = [1, 2, 3, 4, 5]
rng.shuffle(values)
show("shuffle", *values)
show("sample", *rng.sample(100, 3))
show("pick", rng.pick([1, 0, 2.5]), digest(rng.save()))

blocks = gp.Tilegraph.from_positions([(0, 0, 0), (1, 0.5, 0), (1, 0, 1)])
show("blocks", blocks.locate((1, 0, 1)), digest(blocks.save()))
MAP = "........\n.##..#..\n....##..\n.#......\n........\n"
graph = gp.Tilegraph.from_text(MAP, shape=gp.Grid.SQUARE8)
graph.set_cost(3, 4)
graph.set_opaque(27, True)
show("costs", digest(graph.layer(gp.Layer.COST)))
show("grid", graph.width, digest(graph.save()))

finder = gp.Pathfinder(graph)
path = finder.find(0, 39, avoid=[16, 19], stop_beside=True)
show("path", *path.tiles)
show("cost", path.cost)
show("route", *finder.generate(rng, start=0, goal=39).tiles)
refused = finder.generate(rng, start=0, goal=39, min_length=99)
print(refused.status.value, refused.message)

field = gp.Field(graph)
field.compute([0, 7])
show("field", field.distances()[39], field.next(39))
sight = gp.Sight(graph)
sight.compute(32, facing=(1, -0.5))
show("sight", *sight.tiles())
show("clear", graph.sight_is_clear(0, 7), graph.sight_is_clear(8, 11))

walkers = gp.Walkers(graph, report_steps=True)
walkers.seek(walkers.add(speed=2, hop_height=1) or gp.NO_ID, [39])
walkers.step(1.3)
for step in walkers.events():
    show("walk", step.kind, step.tile, step.time)
[walker] = walkers.get_all()
show("walker", walker.position.z, walker.remaining, digest(walkers.save()))

chase = gp.Chase(graph)
chase.move_target(0, (0.5, 0.5), 0)
chase.add(rng, random_chance=0.25)
chase.step(20)
events = chase.events()
show("chase", len(events), events[0].kind, events[0].time, digest(chase.save()))
keys = gp.Keymap()
keys.shuffle(rng)
show("keys", keys.up, keys.key(gp.Direction.WEST), keys.direction(9))

patrol = gp.Patrol(graph)
guard = patrol.add(rng, waypoints=[(0.5, 4.5), (3.5, 4.5)]) or gp.NO_ID
patrol.set_target(0, (7.5, 4.5))
patrol.step(9)
for event in patrol.events():
    show("watch", event.kind, event.state, event.destination.x, event.time)
patrol.set_target(0, None)
show("guard", patrol.walkers_get(guard).tile, digest(patrol.save()))

arena = gp.Arena()
for _ in range(9):
    arena.add(rng, speed=7)
saved = arena.save()
show("size", gp.snapshot_size(saved + b"\0"))
arena.step(1)
arena.load(saved)
arena.step(10)
show("bounce", arena.count, *arena.positions()[8], digest(arena.save()))

game = gp.CampaignDef(rules=gp.CombatRules(spread=10))
game.hero.attack = 30
campaign = gp.Campaign(rules=game.rules, hero=game.hero)
while campaign.can_act(gp.Action.ATTACK):
    campaign.act(gp.Action.ATTACK, 0, rng)
    show("hit", campaign.events()[0].amount)
view = campaign.view()
show("campaign", view.state, view.hero.hp, digest(campaign.save()))
blow = view.hero.take_blow(1000)
show("blow", blow.damage, blow.is_fatal, view.hero.hp)

odds = gp.combat_odds(game.hero, game.stages[1], gp.Play.PARRY)
show("odds", odds.low, odds.high)
strategy = gp.Strategy(game.hero, game.stages[1], budget=0)
advice = strategy.advise(50, 100)
show("advice", strategy.status, advice.action, advice.odds.high)
tally, stages = gp.combat_simulate_campaign(game, rng, 9, runs=50)
show("runs", tally.turns, stages[1].losses)
