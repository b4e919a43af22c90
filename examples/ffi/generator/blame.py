"""What a binding says, once C has refused a call that has no message, to name the bad argument.

It tests each argument against its range, and if all pass it states the call's rule. That only
words the error: what is accepted is decided by C alone.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from .headers import UnmappedError
from .model import Enum, Flag, Function, Handle, Shape, Slot, Struct

Limit = int | float | str | None  # a word is the name of a constant, and None is no limit
INDEX, POINT, RANGE = "index", "point", "range"
ORDER = ("tile", "id", "layer", RANGE, INDEX, POINT)

# By the name of an argument or a field: alone, or after that of its handle or its C function.
LIMITS: dict[str, tuple[str, Limit] | tuple[str, Limit, Limit]] = {
    "aim": (POINT, 1e12),
    "arena.max": (POINT, 1e9),
    "arena.min": (POINT, 1e9),
    "arena.seconds": (RANGE, 0, None),
    "arena.speed": (RANGE, 0, 10**9),
    "budget": (RANGE, 0, None),
    "centre_size": (RANGE, 1, "max_unit_size"),
    "chase.position": (POINT, 1e12),
    "chase.target": (INDEX, "max_chase_targets"),
    "chase_speed": (RANGE, 0, None),
    "cone_cosine": (RANGE, -1, 1),
    "cost": (RANGE, 1, "max_cost"),
    "goal_values": (RANGE, -(10**9), 10**9),
    "gp_walkers_steer.direction": (RANGE, -1, 7),
    "max_advance": (RANGE, 0, None),
    "max_cost": (RANGE, 0, None),
    "max_distance": (RANGE, 0, None),
    "min_steps": (RANGE, 0, None),
    "patrol.position": (POINT, 1e9),
    "patrol.target": (INDEX, "max_patrol_targets"),
    "population": (RANGE, 0, None),
    "radius": (RANGE, 0, None),
    "seconds": (RANGE, 0, "max_step_seconds"),
    "speed": (RANGE, 0, None),
    "target_team": (RANGE, -1, 31),
    "team": (INDEX, "max_teams"),
    "tilegraph.size": (RANGE, 1, "max_unit_size"),
    "walkers.point": (POINT, 1e15),
    "weights": (RANGE, 0, None),
}

SPEED = "must be from 0 to {max_walk_speed} tiles a second"
STEP = "`seconds` must be so few that nobody passes over {max_step_tiles} tiles in one step"
STEPS = "`max_steps` must be at least `min_steps`, on a grid"
# What else a call asks, which depends on the handle or on more than one argument.
RULES = {
    "gp_arena_resize": "`max` must be at least `min` on each axis, in an arena that has no grid",
    "gp_arena_set_direction": "`direction` must be finite, and not 0, 0",
    "gp_arena_step": "`seconds` must be finite, and on a grid make at most {max_bounces} bounces",
    "gp_chase_set_speed": f"`speed` {SPEED}",
    "gp_chase_set_target": "`target_id` must be another member of the crowd, or {no_id}",
    "gp_chase_step": STEP,
    "gp_field_compute": "`goal_values` must be empty, or as long as `goals`",
    "gp_path_smooth": "`tiles` must have from 1 item to as many as the graph has tiles",
    "gp_patrol_set_speed": f"`speed` and `chase_speed` {SPEED}",
    "gp_patrol_step": STEP,
    "gp_patrol_watch": "`target_id` must be a member or {no_id}, in a patrol that has a graph",
    "gp_rng_pick": "`weights` must add up to a finite number above 0",
    "gp_rng_sample": "`pick_count` must be from 0 to `population`",
    "gp_sight_compute": "`facing` must be finite",
    "gp_strategy_advise": "`hero_hp` and `monster_hp` must be from 0 to that fighter's maximum",
    "gp_tilegraph_set_layer": "`values` must be from 1 to {max_cost} for costs",
    "gp_tilegraph_set_link": "`to` must not be `from`, nor pass {max_extra_links} links on a tile",
    "gp_tilegraph_set_thin_wall": "`other` must share a side with `tile`",
    "gp_tilegraph_set_value": "`value` must be from 0 to 255, or from 1 for a cost",
    "gp_tilegraph_unit_within": f"{STEPS}; sizes must be 1 on hexes",
    "gp_tilegraph_within": STEPS,
    "gp_walkers_set_speed": f"`speed` {SPEED}",
    "gp_walkers_step": STEP,
}
NEVER_WRONG = ("gp_keymap_shuffle", "gp_rng_create", "gp_rng_shuffle")


@dataclass(frozen=True)
class Test:
    kind: str  # one of ORDER: the name of a function that each runtime has
    slot: Slot
    holder: Slot | None  # the argument that `slot` is a field of
    limits: tuple[Limit, ...] = ()

    @property
    def needs_handle(self) -> bool:
        return self.kind in ("tile", "id", "layer")


@dataclass(frozen=True)
class Language:
    """How a binding writes the calls of its runtime's tests."""

    argument: Callable[[str], str]  # the name of one, given C's
    field: Callable[[str], str]
    value: Callable[[Test], str]  # the expression that reads what is tested
    constant: Callable[[str], str]
    infinity: str
    handle: Callable[[str], str]  # the first argument of a test that needs one, given its kind
    test: Callable[[str], str] = "blame.{}".format

    def limit(self, limit: Limit) -> str:
        if limit is None:
            return self.infinity
        return self.constant(limit) if isinstance(limit, str) else str(limit)


def test_of(function: Function, slot: Slot, holder: Slot | None) -> Test | None:
    for key in (f"{function.source.name}.", f"{function.owner}.", ""):
        if found := LIMITS.get(key + slot.name):
            return Test(found[0], slot, holder, found[1:])
    if slot.name == "target_id":  # any member of the crowd, which a behaviour's ids do not list
        return None
    if slot.alias:
        return Test(slot.alias, slot, holder)
    if function.name == "set_layer" and slot.is_list:
        return Test("layer", slot, holder)
    if isinstance(slot.type, Enum):
        values = [int(each.value) for each in slot.type.members if each.name != "count"]
        return Test(RANGE, slot, holder, (min(values), max(values)))
    return None


def faults(function: Function, language: Language) -> list[str]:
    """Expressions for what may be wrong with the arguments, the likeliest first."""
    if function.has(Shape.ERROR) or function.source.name in NEVER_WRONG:
        return []
    given: list[tuple[Slot, Slot | None]] = [(slot, None) for slot in function.inputs]
    fields = []
    if (settings := function.settings) and isinstance(settings.type, Struct):
        given[-1:] = [(slot, settings) for slot in settings.type.members]
        fields = [slot.name for slot in settings.type.members]

    def spell(name: str) -> str:
        return language.field(name) if name in fields else language.argument(name)

    rule, tests = RULES.get(function.source.name, ""), []
    for slot, holder in given:
        if test := test_of(function, slot, holder):
            tests.append(test)
        elif not isinstance(slot.type, Flag | Handle) and f"`{slot.input_name}`" not in rule:
            problem = f"give `{slot.input_name}` its LIMITS or RULES in generator/blame.py"
            raise UnmappedError(function.source, problem)

    edits_graph = function.receiver and function.source.parts[0].type == "gp_tilegraph *"
    found = [f"{language.test('view')}({language.handle('view')})"] if edits_graph else []
    for test in sorted(tests, key=lambda each: ORDER.index(each.kind)):
        arguments = [language.handle(test.kind)] * test.needs_handle
        arguments += [f'"{spell(test.slot.name)}"', language.value(test)]
        arguments += map(language.limit, test.limits)
        found.append(f"{language.test(test.kind)}({', '.join(arguments)})")
    rule = re.sub(r"`(\w+)`", lambda name: spell(name[1]), rule)
    rule = re.sub(r"{(\w+)}", lambda name: language.constant(name[1]), rule)
    return found + [f'"{rule}"'] * bool(rule)
