"""libgridplay: the logic of grid games.

Written by examples/ffi/generate.py from the public headers. Do not edit.
"""

from __future__ import annotations

import ctypes
import dataclasses
import typing
from collections.abc import Callable, MutableSequence, Sequence

from . import _arrays as arrays
from . import _blame as blame
from . import _extras as extras
from . import _handles as handles
from . import _native as c
from . import _runtime as rt
from ._handles import drawing
from ._native import lib
from ._runtime import GridplayError as GridplayError

__version__ = "2.0.0"

MAX_BOUNCES: typing.Final = 65536
"""The most bounces, and stretches of 16 tiles, that one step works out for a body on a
grid.
"""
MAX_CHASE_TARGETS: typing.Final = 8
"""Targets are numbered from 0 to one less than this."""
MAX_STAGES: typing.Final = 65536
"""The most stages in a campaign."""
VERSION_MAJOR: typing.Final = 2
"""Changes, with the SONAME, when a struct or a call does."""
VERSION_MINOR: typing.Final = 0
"""Changes when calls are added."""
VERSION_PATCH: typing.Final = 0
"""Changes with fixes."""
NO_TILE: typing.Final = -1
"""Stands where there is no tile."""
NO_ID: typing.Final = -1
"""Stands where there is no body or agent."""
MAX_CROWD: typing.Final = 1048576
"""The most bodies or agents that one handle holds."""
AUTO: typing.Final = -1000000000
"""The default of a speed or a range that follows the size of a tile, as its field
describes.
"""
MAX_WALK_SPEED: typing.Final = 10000
"""The highest speed, in tiles per second."""
MAX_STEP_TILES: typing.Final = 65536
"""The most tiles that an agent may pass in one `_step`."""
MAX_STEP_SECONDS: typing.Final = 1000000
"""The longest `_step`. All together last 100 years."""
MAX_TEAMS: typing.Final = 32
"""Teams are numbered from 0 to one less than this."""
MAX_BEHAVIOURS: typing.Final = 16
"""The most chases and patrols on one crowd."""
MAX_FIGURE: typing.Final = 1000000000
"""The most HP, attack, EXP and so on. Growth stops there."""
MAX_LEVEL: typing.Final = 10000
"""The highest level."""
MAX_SPREAD_STEPS: typing.Final = 21
"""The most sizes that a blow may come in."""
MAX_SIDE: typing.Final = 16384
"""The most columns or rows in a grid."""
MAX_LEGEND: typing.Final = 4096
"""The most entries in a legend."""
MAX_WAYPOINTS: typing.Final = 64
"""The most waypoints of one guard."""
MAX_RUNS: typing.Final = 100000000
"""The most runs in one simulation."""
MAX_TURNS: typing.Final = 1000000
"""The highest `turn_limit` or `stay_limit` of a simulation."""
MAX_PATROL_TARGETS: typing.Final = 32
"""Targets are numbered from 0 to one below this."""
MAX_PROFILES: typing.Final = 64
"""The most profiles on a graph, profile 0 included."""
MAX_UNIT_SIZE: typing.Final = 8
"""The most tiles along each side of a unit."""
MAX_DICE: typing.Final = 65536
"""The most dice in one roll."""
ROUTE_BUDGET_AUTO: typing.Final = -1
"""A route's budget that follows the length asked for: enough to fill nearly all of a
map.
"""
MAX_TILES: typing.Final = 16777216
"""The most tiles in a graph: 4096 by 4096."""
MAX_COST: typing.Final = 255
"""The highest cost of a tile."""
MAX_EXTRA_LINKS: typing.Final = 24
"""The most extra links that leave one tile, or enter it."""
MAX_CLUSTER: typing.Final = 256
"""The most blocks in a cube as wide as the linking distance."""
NO_DIRECTION: typing.Final = -1
"""Stands where no key is held."""


class Status(rt.Outcome):
    """The values of `Status`."""

    OK = 0
    """Done."""
    UNREACHABLE = 1
    """No path exists."""
    START_BLOCKED = 2
    """The start is solid."""
    GOAL_BLOCKED = 3
    """The goal is solid."""
    IMPOSSIBLE = 4
    """Proved: nothing meets the request."""
    OVER_BUDGET = 5
    """Stopped without an answer either way."""
    PARTIAL = 6
    """The result comes as near as it can, and falls short."""
    INVALID_ARGUMENT = -1
    """An argument or a field is missing or out of range."""
    BAD_DATA = -2
    """A text or a snapshot cannot be read."""
    TOO_LARGE = -3
    """Past one of the `GP_MAX_` limits, or a capacity."""
    OUT_OF_MEMORY = -4
    """The allocator returned None."""


class Grid(rt.Enum):
    """Which tiles of a grid are neighbours."""

    SQUARE4 = 0
    """Squares that share a side."""
    SQUARE8 = 1
    """Squares that share a side or a corner."""
    HEX = 2
    """Hexagons that share a side."""


class Corners(rt.Enum):
    """How many solid tiles a diagonal step may brush past."""

    NONE = 0
    """Both tiles beside the step must be open."""
    ONE = 1
    """One of them may be solid."""
    BOTH = 2
    """The step squeezes between two solid tiles."""


class Hex(rt.Enum):
    """How hexagons stand, and which of their lines are shifted by half a tile."""

    POINTY_ODD = 0
    """Point up; odd rows are shifted east."""
    POINTY_EVEN = 1
    """Point up; even rows are shifted east."""
    FLAT_ODD = 2
    """Side up; odd columns are shifted south."""
    FLAT_EVEN = 3
    """Side up; even columns are shifted south."""


class Plane(rt.Enum):
    """Which axes lie along the ground. East is along x, and south along the other."""

    XY = 0
    """For 2D engines. Height is z."""
    XZ = 1
    """For 3D engines. Height is y."""


class Terrain(rt.Enum):
    """The kinds of terrain that a Moving AI map gets when it is read without a legend."""

    GROUND = 0
    """Floors and walls. `.` and `G` are open, and `@` and `O` walls."""
    SWAMP = 1
    """`S`, which is open."""
    TREES = 2
    """`T`, which is solid and opaque."""
    WATER = 3
    """`W`, which is solid and clear."""


class Direction(rt.Enum):
    """Where a neighbour lies. North is toward row 0. The opposite of `d` is `d ^ 1`."""

    NORTH = 0
    """Not on pointy hexes."""
    SOUTH = 1
    """Not on pointy hexes."""
    WEST = 2
    """Not on flat hexes."""
    EAST = 3
    """Not on flat hexes."""
    NORTH_WEST = 4
    """On eight-way grids and hexes."""
    SOUTH_EAST = 5
    """On eight-way grids and hexes."""
    NORTH_EAST = 6
    """On eight-way grids and hexes."""
    SOUTH_WEST = 7
    """On eight-way grids and hexes."""
    COUNT = 8
    """How many directions there are."""


class Layer(rt.Enum):
    """What a graph holds for each tile, as one byte."""

    SOLID = 0
    """0 or 1; any other value is written as 1."""
    OPAQUE = 1
    """0 or 1; any other value is written as 1."""
    COST = 2
    """1 to `MAX_COST`."""
    TERRAIN = 3
    """The tile's kind, which profiles give costs to: 0 to 255. At first 0."""
    MARKER = 4
    """The game's own number, such as for a spawn point: 0 to 255. At first 0."""
    WALL = 5
    """Writes the solid and opaque layers at once. It cannot be read."""


class Hit(rt.Enum):
    """What a body does when it hits a wall."""

    BOUNCE = 0
    """Reflects, as a ball does."""
    STOP = 1
    """Stops, as a bullet does: its speed becomes 0."""
    SLIDE = 2
    """Slides along it, as a player does, and keeps its speed and direction."""


class WalkerState(rt.Enum):
    """What a walker is doing."""

    STANDING = 0
    """It is on a tile, with no order or about to set off."""
    MOVING = 1
    """It is stepping from `tile` to `next_tile`."""
    BACKING = 2
    """`next_tile` was barred, so it is going back to `tile`."""
    WAITING = 3
    """It is queueing for `next_tile`, or cannot set off at a speed of 0."""
    BLOCKED = 4
    """No path leads to its goal, or others bar it. It goes on when it can."""
    SLIDING = 5
    """`Walkers.place` has put it on `tile`, and it is sliding there."""


class Walk(rt.Enum):
    """What can happen to a walker."""

    STEPPED = 0
    """It reached the next tile. Only with `report_steps`."""
    ARRIVED = 1
    """It carried out its order, and has none now. With `queue` it may have gathered near a
    goal that is taken, so check the event's `tile`.
    """
    BLOCKED = 2
    """It stopped, and keeps its order. Either no path leads to its goal, and its `remaining`
    is infinity, or others bar it, as in a long jam.
    """


class Order(rt.Enum):
    """What an order's tiles are."""

    FOLLOW = 0
    """A path, as for `Walkers.follow`."""
    SEEK = 1
    """Goals, as for `Walkers.seek`."""


class Way(rt.Enum):
    """How a chaser chooses a step. Without its target, all but a wanderer wait."""

    SHORTEST = 0
    """By the cheapest path. Many with one target share a flow field."""
    GREEDY = 1
    """To the neighbour with the least Manhattan distance, the first `Direction` of equals. A
    wall can stop it for good.
    """
    FLEE = 2
    """Away from the target and not into dead ends, until it is far off."""
    WANDER = 3
    """At random, turning back only at a dead end."""


class ChaseKind(rt.Enum):
    """What a chaser can do to its target."""

    CAUGHT = 0
    """It came closer than `catch_radius`. It cannot catch again until the two have been 1.5
    times that far apart.
    """
    LANDED_NEAR = 1
    """It ended a step closer than `near_radius`."""
    BESIDE = 2
    """A turn ended with its target in reach, on its own tile or the next. Only with
    `report_beside`.
    """


class Defence(rt.Enum):
    """What a fighter's `defence` means."""

    PERCENT = 0
    """It turns away that percentage of a blow, up to `defence_cap`."""
    FLAT = 1
    """It comes off the blow, down to `damage_floor`."""


class Action(rt.Enum):
    """What the hero can do: the first three in a fight, the others after a win in a
    campaign.
    """

    ATTACK = 0
    """Strike. Then the monster, if it lives, strikes back."""
    DODGE = 1
    """Heal, or be struck."""
    PARRY = 2
    """Guess a boss's zone: counter, or be struck harder."""
    CONTINUE = 3
    """Go on to the next stage."""
    STAY = 4
    """Fight this stage again."""
    EXIT = 5
    """End the run alive."""


class Combat(rt.Enum):
    """How a duel or a campaign stands."""

    FIGHTING = 0
    """Both live."""
    WON = 1
    """The monster is dead. A campaign waits for the hero's choice."""
    LOST = 2
    """The hero is dead, for good."""
    CLEARED = 3
    """A campaign's last stage is won."""
    EXITED = 4
    """The hero left a campaign."""


class Side(rt.Enum):
    """The two sides of a fight."""

    HERO = 0
    """The side that chooses actions."""
    MONSTER = 1
    """The side that answers."""


class Fight(rt.Enum):
    """What can happen to a side."""

    HIT = 0
    """It lost `amount` HP."""
    DOUBLE_HIT = 1
    """It lost `amount` HP to a double attack."""
    DODGED = 2
    """It dodged, and gained `amount` HP."""
    DODGE_FAILED = 3
    """A blow follows."""
    PARRIED = 4
    """It guessed the boss's `zone`. Its counter follows."""
    PARRY_FAILED = 5
    """The boss chose another `zone`. A blow follows."""
    DIED = 6
    """Its HP reached 0."""
    REWARDED = 7
    """It gained `amount` EXP, above 0."""
    LEVELLED = 8
    """It gained `amount` levels."""
    MISSED = 9
    """A blow missed it. This stands in place of a hit."""


class FieldKind(rt.Enum):
    """What a field is for. With tile costs or one-way links, there and back are different
    lengths.
    """

    TOWARD = 0
    """Measures from each tile to a goal, and leads there."""
    OUTWARD = 1
    """Measures from a goal to each tile, and leads back: a movement range."""
    FLEE = 2
    """Measures from a goal to each tile, and leads away, past dead ends."""


class GuardState(rt.Enum):
    """The five states."""

    IDLE = 0
    """It has no waypoints, and stands at home."""
    PATROLLING = 1
    """It visits its waypoints in order, or paces if they are barred."""
    CHASING = 2
    """It makes for a target, where it last saw one, or a noise."""
    ATTACKING = 3
    """It stands in range of its target, and strikes on a cool-down."""
    RETURNING = 4
    """It goes home. If its chase was barred, it ignores targets until then."""


class Pattern(rt.Enum):
    """Where waypoints lie, as offsets east and south of home."""

    NONE = 0
    """Nowhere: the guard is idle."""
    SAMPLED = 1
    """Drawn from `offsets`, without replacement."""
    BACK_AND_FORTH = 2
    """(0, -2) and (0, 2)."""
    LEFT_AND_RIGHT = 3
    """(-2, 0) and (2, 0)."""
    TRIANGLE = 4
    """(0, -2), (2, 2) and (-2, 2)."""
    SQUARE = 5
    """(-2, -2), (2, -2), (2, 2) and (-2, 2)."""


class Play(rt.Enum):
    """How the hero plays."""

    ATTACK = 0
    """Always attack."""
    PARRY = 1
    """Always parry; against a monster that cannot be parried, attack."""
    BEST = 2
    """Take whichever action gives the best chance to win this duel."""


class PatrolKind(rt.Enum):
    """What can happen to a guard."""

    CHANGED = 0
    """It went from the state `previous` to `state`."""
    ATTACKED = 1
    """It struck at `target`, or at `target_id`."""
    REACHED = 2
    """It came to `waypoint`."""
    SKIPPED = 3
    """It cannot get to `waypoint`. Told once, until it is next reached."""
    GO = 4
    """With no graph: the host should send it to `destination`."""
    STOP = 5
    """With no graph: the host should stop it where it is."""


class Trip(rt.Enum):
    """How a guard is getting on with its last `PatrolKind.GO`."""

    UNDERWAY = 0
    """No news."""
    ARRIVED = 1
    """It is there."""
    FAILED = 2
    """It cannot get there."""


class Vec2(typing.NamedTuple):
    """A point or a direction in a plane."""

    x: float
    """World units."""
    y: float
    """World units."""

    @staticmethod
    def _from_c(raw: c.gp_vec2) -> Vec2:
        return Vec2(raw.x, raw.y)


class Vec3(typing.NamedTuple):
    """A point or a direction in space."""

    x: float
    """World units."""
    y: float
    """World units."""
    z: float
    """World units."""

    @staticmethod
    def _from_c(raw: c.gp_vec3) -> Vec3:
        return Vec3(raw.x, raw.y, raw.z)


_raw_rng_def = rt.defaults(c.gp_rng_def, lib.gp_rng_def_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class RngDef:
    """How to make a `Rng`."""

    seed: int = _raw_rng_def.seed
    """Any value. Default 0."""
    stream: int = _raw_rng_def.stream
    """Each stream below 2^63 gives a seed another sequence. Default 0."""

    @staticmethod
    def _from_c(raw: c.gp_rng_def) -> RngDef:
        return RngDef(seed=raw.seed, stream=raw.stream)

    def _to_c(self) -> c.gp_rng_def:
        return c.gp_rng_def(
            seed=rt.uint64(self.seed, "seed"), stream=rt.uint64(self.stream, "stream")
        )


_RNG_DEF = RngDef()


_raw_legend_entry = c.gp_legend_entry()


@dataclasses.dataclass(slots=True)
class LegendEntry:
    """What a letter or a tile id means. With only `id` set, it is an open tile of cost 1."""

    id: int | str = _raw_legend_entry.id
    """A letter's Unicode number, such as `'#'`; or a tile id."""
    last_id: int | str = _raw_legend_entry.last_id
    """If it is not 0, the entry covers every id from `id` to this one."""
    solid: bool = bool(_raw_legend_entry.solid)
    """True makes the tile an obstacle."""
    opaque: bool = bool(_raw_legend_entry.opaque)
    """True makes it block sight."""
    cost: int = _raw_legend_entry.cost
    """Of entering it, up to 255. 0 counts as 1."""
    terrain: int = _raw_legend_entry.terrain
    """Its kind, for profiles: 0 to 255."""
    marker: int = _raw_legend_entry.marker
    """A number to find it by, with `Tilegraph.find`: 0 to 255."""

    @staticmethod
    def _from_c(raw: c.gp_legend_entry) -> LegendEntry:
        return LegendEntry(
            raw.id,
            raw.last_id,
            bool(raw.solid),
            bool(raw.opaque),
            raw.cost,
            raw.terrain,
            raw.marker
        )

    def _to_c(self) -> c.gp_legend_entry:
        return c.gp_legend_entry(
            id=rt.letter(self.id, "id"),
            last_id=rt.letter(self.last_id, "last_id"),
            solid=bool(self.solid),
            opaque=bool(self.opaque),
            cost=rt.int32(self.cost, "cost"),
            terrain=rt.int32(self.terrain, "terrain"),
            marker=rt.int32(self.marker, "marker")
        )


_raw_grid_def = rt.defaults(c.gp_grid_def, lib.gp_grid_def_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class GridDef:
    """How to make a grid."""

    width: int = _raw_grid_def.width
    """Columns. Default 16; text supplies its own."""
    height: int = _raw_grid_def.height
    """Rows. Default 16; text supplies its own."""
    shape: Grid = Grid._of(_raw_grid_def.shape)
    """A `Grid` value. Default `Grid.SQUARE4`."""
    corners: Corners = Corners._of(_raw_grid_def.corners)
    """A `Corners` value. Default `Corners.NONE`."""
    hex_layout: Hex = Hex._of(_raw_grid_def.hex_layout)
    """A `Hex` value. Default `Hex.POINTY_ODD`."""
    plane: Plane = Plane._of(_raw_grid_def.plane)
    """A `Plane` value. Default `Plane.XY`."""
    tile_size: float = _raw_grid_def.tile_size
    """World units between centres across a side: 1e-6 to 1e6. Default 1."""
    origin: Vec3 = dataclasses.field(default_factory=lambda: Vec3._from_c(_raw_grid_def.origin))
    """The minimum corner of the grid's bounds, within a million tiles of 0. Default 0, 0, 0."""
    wrap_x: bool = bool(_raw_grid_def.wrap_x)
    """True joins the east and west edges. It takes 3 columns or more; of flat hexes, an even
    number. Default False.
    """
    wrap_y: bool = bool(_raw_grid_def.wrap_y)
    """True joins the north and south edges. It takes 3 rows or more; of pointy hexes, an
    even number. Default False.
    """
    row_spacing: float = _raw_grid_def.row_spacing
    """World units in y (or z) from one row's centres to the next's, within a factor of 1024
    of `tile_size`. Default 0, for that of regular tiles; or if isometric, `tile_size` /
    4.
    """
    column_spacing: float = _raw_grid_def.column_spacing
    """The same in x, for columns. Default 0, for regular tiles; if isometric, `tile_size` /
    2.
    """
    hex_side: float = _raw_grid_def.hex_side
    """World units along each upright side of a pointy hex, or level side of a flat one; at
    most the spacing of its lines. Default 0, for two thirds of that.
    """
    isometric: bool = bool(_raw_grid_def.isometric)
    """True draws squares as diamonds: east is toward +x and +y, south toward -x and +y.
    Default False.
    """
    y_up: bool = bool(_raw_grid_def.y_up)
    """True mirrors y (or z), so that row 0 is at the top in an engine whose y is up. Default
    False.
    """
    unit_diagonals: bool = bool(_raw_grid_def.unit_diagonals)
    """True makes a diagonal step count 1, as a straight one. Default False."""
    legend: list[LegendEntry] = dataclasses.field(
        default_factory=lambda: [
            LegendEntry._from_c(item) for item in _raw_grid_def.legend[: _raw_grid_def.legend_count]
        ]
    )
    """What a text's letters or an array's ids mean. Of two entries for one id, the later
    holds. Empty by default.
    """

    @staticmethod
    def _from_c(raw: c.gp_grid_def) -> GridDef:
        return GridDef(
            width=raw.width,
            height=raw.height,
            shape=Grid._of(raw.shape),
            corners=Corners._of(raw.corners),
            hex_layout=Hex._of(raw.hex_layout),
            plane=Plane._of(raw.plane),
            tile_size=raw.tile_size,
            origin=Vec3._from_c(raw.origin),
            wrap_x=bool(raw.wrap_x),
            wrap_y=bool(raw.wrap_y),
            row_spacing=raw.row_spacing,
            column_spacing=raw.column_spacing,
            hex_side=raw.hex_side,
            isometric=bool(raw.isometric),
            y_up=bool(raw.y_up),
            unit_diagonals=bool(raw.unit_diagonals),
            legend=[LegendEntry._from_c(item) for item in raw.legend[: raw.legend_count]]
        )

    def _to_c(self) -> c.gp_grid_def:
        return c.gp_grid_def(
            width=rt.int32(self.width, "width"),
            height=rt.int32(self.height, "height"),
            shape=rt.member(self.shape, Grid, "shape"),
            corners=rt.member(self.corners, Corners, "corners"),
            hex_layout=rt.member(self.hex_layout, Hex, "hex_layout"),
            plane=rt.member(self.plane, Plane, "plane"),
            tile_size=rt.real(self.tile_size, "tile_size"),
            origin=rt.vector(c.gp_vec3, self.origin, "origin"),
            wrap_x=bool(self.wrap_x),
            wrap_y=bool(self.wrap_y),
            row_spacing=rt.real(self.row_spacing, "row_spacing"),
            column_spacing=rt.real(self.column_spacing, "column_spacing"),
            hex_side=rt.real(self.hex_side, "hex_side"),
            isometric=bool(self.isometric),
            y_up=bool(self.y_up),
            unit_diagonals=bool(self.unit_diagonals),
            legend=rt.structs(
                c.gp_legend_entry,
                [rt.checked(item, LegendEntry, "legend")._to_c() for item in self.legend]
            ) if rt.length(self.legend, "legend") else None,
            legend_count=len(self.legend)
        )


_GRID_DEF = GridDef()


_raw_linking_def = rt.defaults(c.gp_linking_def, lib.gp_linking_def_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class LinkingDef:
    """How loose blocks link themselves. Each takes the nearest block in each of four
    directions.
    """

    distance: float = _raw_linking_def.distance
    """Linked blocks are closer: 1e-6 to 1e6 world units. Default 1.4."""
    tolerance: float = _raw_linking_def.tolerance
    """They are out of line by less than this, in world units. Default 0.4."""
    plane: Plane = Plane._of(_raw_linking_def.plane)
    """A `Plane` value. Default `Plane.XZ`."""

    @staticmethod
    def _from_c(raw: c.gp_linking_def) -> LinkingDef:
        return LinkingDef(
            distance=raw.distance, tolerance=raw.tolerance, plane=Plane._of(raw.plane)
        )

    def _to_c(self) -> c.gp_linking_def:
        return c.gp_linking_def(
            initialised=_raw_linking_def.initialised,
            distance=rt.real(self.distance, "distance"),
            tolerance=rt.real(self.tolerance, "tolerance"),
            plane=rt.member(self.plane, Plane, "plane")
        )


_LINKING_DEF = LinkingDef()


_raw_arena_def = rt.defaults(c.gp_arena_def, lib.gp_arena_def_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class ArenaDef:
    """How to make a `Arena`."""

    min: Vec2 = dataclasses.field(default_factory=lambda: Vec2._from_c(_raw_arena_def.min))
    """The minimum corner. Default 0, 0."""
    max: Vec2 = dataclasses.field(default_factory=lambda: Vec2._from_c(_raw_arena_def.max))
    """The greatest corner. Default 16, 16."""
    capacity: int = _raw_arena_def.capacity
    """The most bodies at once, up to `MAX_CROWD`. Default 1024."""

    @staticmethod
    def _from_c(raw: c.gp_arena_def) -> ArenaDef:
        return ArenaDef(min=Vec2._from_c(raw.min), max=Vec2._from_c(raw.max), capacity=raw.capacity)

    def _to_c(self) -> c.gp_arena_def:
        return c.gp_arena_def(
            min=rt.vector(c.gp_vec2, self.min, "min"),
            max=rt.vector(c.gp_vec2, self.max, "max"),
            capacity=rt.int32(self.capacity, "capacity")
        )


_ARENA_DEF = ArenaDef()


_raw_body_def = rt.defaults(c.gp_body_def, lib.gp_body_def_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class BodyDef:
    """How to make a body."""

    position: Vec2 = dataclasses.field(default_factory=lambda: Vec2._from_c(_raw_body_def.position))
    """The box's minimum corner. It is brought inside. Default 0, 0."""
    size: Vec2 = dataclasses.field(default_factory=lambda: Vec2._from_c(_raw_body_def.size))
    """World units, from 0. Default 1, 1."""
    speed: float = _raw_body_def.speed
    """World units per second, from 0. Default 1."""
    direction: Vec2 = dataclasses.field(
        default_factory=lambda: Vec2._from_c(_raw_body_def.direction)
    )
    """Of any length. The default, 0, 0, draws one evenly."""
    user: int = _raw_body_def.user
    """Any number of the caller's. Default 0."""
    on_hit: Hit = Hit._of(_raw_body_def.on_hit)
    """A `Hit` value; with no grid, only the default, `Hit.BOUNCE`."""

    @staticmethod
    def _from_c(raw: c.gp_body_def) -> BodyDef:
        return BodyDef(
            position=Vec2._from_c(raw.position),
            size=Vec2._from_c(raw.size),
            speed=raw.speed,
            direction=Vec2._from_c(raw.direction),
            user=raw.user,
            on_hit=Hit._of(raw.on_hit)
        )

    def _to_c(self) -> c.gp_body_def:
        return c.gp_body_def(
            position=rt.vector(c.gp_vec2, self.position, "position"),
            size=rt.vector(c.gp_vec2, self.size, "size"),
            speed=rt.real(self.speed, "speed"),
            direction=rt.vector(c.gp_vec2, self.direction, "direction"),
            user=rt.int32(self.user, "user"),
            on_hit=rt.member(self.on_hit, Hit, "on_hit")
        )


_BODY_DEF = BodyDef()


@dataclasses.dataclass(slots=True)
class Body:
    """All that can be read of a body."""

    id: int
    """Which body."""
    user: int
    """The caller's number."""
    position: Vec2
    """The box's minimum corner."""
    size: Vec2
    """World units."""
    speed: float
    """World units per second."""
    direction: Vec2
    """Of length 1."""

    @staticmethod
    def _from_c(raw: c.gp_body) -> Body:
        return Body(
            raw.id,
            raw.user,
            Vec2._from_c(raw.position),
            Vec2._from_c(raw.size),
            raw.speed,
            Vec2._from_c(raw.direction)
        )

    def _to_c(self) -> c.gp_body:
        return c.gp_body(
            id=rt.int32(self.id, "id"),
            user=rt.int32(self.user, "user"),
            position=rt.vector(c.gp_vec2, self.position, "position"),
            size=rt.vector(c.gp_vec2, self.size, "size"),
            speed=rt.real(self.speed, "speed"),
            direction=rt.vector(c.gp_vec2, self.direction, "direction")
        )

    @staticmethod
    def array(length: int) -> ctypes.Array[c.gp_body]:
        """Room for an `_into` call to fill: C's structs, which have the same fields."""
        return (c.gp_body * length)()


@dataclasses.dataclass(slots=True)
class BounceEvent:
    """A body's hits in one step: all of them in a rectangle, and on a grid those on one
    tile.
    """

    id: int
    """The body."""
    count: int
    """The walls that it hit, two for a corner; at most 2147483647. 0 if an edit buried it."""
    user: int
    """The caller's number."""
    tile: int
    """The solid tile, or that behind a thin wall; `NO_TILE` for the arena's edge."""

    @staticmethod
    def _from_c(raw: c.gp_bounce_event) -> BounceEvent:
        return BounceEvent(raw.id, raw.count, raw.user, raw.tile)

    def _to_c(self) -> c.gp_bounce_event:
        return c.gp_bounce_event(
            id=rt.int32(self.id, "id"),
            count=rt.int32(self.count, "count"),
            user=rt.int32(self.user, "user"),
            tile=rt.int32(self.tile, "tile")
        )

    @staticmethod
    def array(length: int) -> ctypes.Array[c.gp_bounce_event]:
        """Room for an `_into` call to fill: C's structs, which have the same fields."""
        return (c.gp_bounce_event * length)()


_raw_keymap = rt.defaults(c.gp_keymap, lib.gp_keymap_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class Keymap:
    """Where the four arrow keys lead. The keys are numbered from 0, in the order of these
    fields.
    """

    up: Direction = Direction._of(_raw_keymap.up)
    """A `Direction` value. At first, east."""
    down: Direction = Direction._of(_raw_keymap.down)
    """A `Direction` value. At first, west."""
    left: Direction = Direction._of(_raw_keymap.left)
    """A `Direction` value. At first, south."""
    right: Direction = Direction._of(_raw_keymap.right)
    """A `Direction` value. At first, north."""

    @staticmethod
    def _from_c(raw: c.gp_keymap) -> Keymap:
        return Keymap(
            up=Direction._of(raw.up),
            down=Direction._of(raw.down),
            left=Direction._of(raw.left),
            right=Direction._of(raw.right)
        )

    def _to_c(self) -> c.gp_keymap:
        return c.gp_keymap(
            up=rt.member(self.up, Direction, "up"),
            down=rt.member(self.down, Direction, "down"),
            left=rt.member(self.left, Direction, "left"),
            right=rt.member(self.right, Direction, "right")
        )

    def shuffle(self, rng: Rng) -> None:
        """Deals the four directions to the keys again, evenly."""
        raw_keymap = rt.checked(self, Keymap, "keymap")._to_c()
        status = rt.drawn(
            lib.gp_keymap_shuffle(ctypes.byref(raw_keymap), rt.address_of(rng, Rng, "rng"))
        )
        if status:
            raise rt.failure(Status(status), "keymap_shuffle", None)
        rt.assign(self, Keymap._from_c(raw_keymap))

    def direction(self, key: int) -> Direction:
        """Returns the `Direction` that a key from 0 to 3 leads in, or -1."""
        raw_keymap = rt.checked(self, Keymap, "keymap")._to_c()
        return Direction(lib.gp_keymap_direction(ctypes.byref(raw_keymap), rt.int32(key, "key")))

    def key(self, direction: Direction) -> int:
        """Returns the key that leads in a direction, to show as a hint; or -1.

        :param direction: A `Direction` value.
        """
        raw_keymap = rt.checked(self, Keymap, "keymap")._to_c()
        return int(
            lib.gp_keymap_key(
                ctypes.byref(raw_keymap), rt.member(direction, Direction, "direction")
            )
        )


_raw_walkers_def = rt.defaults(c.gp_walkers_def, lib.gp_walkers_def_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class WalkersDef:
    """How to make a crowd."""

    capacity: int = _raw_walkers_def.capacity
    """The most walkers: 1 to `MAX_CROWD`. Default 1024."""
    queue: bool = bool(_raw_walkers_def.queue)
    """True makes walkers take up their tiles. They go round each other, let their own team
    pass and step back after, and gather round a goal that is taken. Any that are added on
    one tile spread out. Default False.
    """
    turn_based: bool = bool(_raw_walkers_def.turn_based)
    """True counts time in turns and speed in steps per turn, diagonal ones too. Step by 1
    for a turn, or by parts of 1 to animate it. Default False.
    """
    report_steps: bool = bool(_raw_walkers_def.report_steps)
    """True reports `Walk.STEPPED` on every tile. Default False."""

    @staticmethod
    def _from_c(raw: c.gp_walkers_def) -> WalkersDef:
        return WalkersDef(
            capacity=raw.capacity,
            queue=bool(raw.queue),
            turn_based=bool(raw.turn_based),
            report_steps=bool(raw.report_steps)
        )

    def _to_c(self) -> c.gp_walkers_def:
        return c.gp_walkers_def(
            capacity=rt.int32(self.capacity, "capacity"),
            queue=bool(self.queue),
            turn_based=bool(self.turn_based),
            report_steps=bool(self.report_steps)
        )


_WALKERS_DEF = WalkersDef()


_raw_walker_def = rt.defaults(c.gp_walker_def, lib.gp_walker_def_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class WalkerDef:
    """How to make a walker."""

    tile: int = _raw_walker_def.tile
    """Where it stands; for a large unit, its north-west tile. Default 0."""
    speed: float = _raw_walker_def.speed
    """World units per second, or if `turn_based` steps per turn; from 0 to `MAX_WALK_SPEED`
    tiles. Default `AUTO`: 1 tile.
    """
    hop_height: float = _raw_walker_def.hop_height
    """The top of each step's arc, from 0 to 1e9 world units. Default 0: it slides."""
    user: int = _raw_walker_def.user
    """Any number of the caller's. Default 0."""
    profile: int = _raw_walker_def.profile
    """The number of its profile. To search as it does, use `Tilegraph.view`. Default 0."""
    team: int = _raw_walker_def.team
    """Below `MAX_TEAMS`. It makes way only for its own team. Default 0."""
    stands_firm: bool = bool(_raw_walker_def.stands_firm)
    """True makes way for nobody. Default False."""
    slowed_by_cost: bool = bool(_raw_walker_def.slowed_by_cost)
    """True multiplies a step's time by its tile's cost, so `speed` is that at cost 1.
    Default False.
    """

    @staticmethod
    def _from_c(raw: c.gp_walker_def) -> WalkerDef:
        return WalkerDef(
            tile=raw.tile,
            speed=raw.speed,
            hop_height=raw.hop_height,
            user=raw.user,
            profile=raw.profile,
            team=raw.team,
            stands_firm=bool(raw.stands_firm),
            slowed_by_cost=bool(raw.slowed_by_cost)
        )

    def _to_c(self) -> c.gp_walker_def:
        return c.gp_walker_def(
            initialised=_raw_walker_def.initialised,
            tile=rt.int32(self.tile, "tile"),
            speed=rt.real(self.speed, "speed"),
            hop_height=rt.real(self.hop_height, "hop_height"),
            user=rt.int32(self.user, "user"),
            profile=rt.int32(self.profile, "profile"),
            team=rt.int32(self.team, "team"),
            stands_firm=bool(self.stands_firm),
            slowed_by_cost=bool(self.slowed_by_cost)
        )


_WALKER_DEF = WalkerDef()


@dataclasses.dataclass(slots=True)
class Walker:
    """All that can be read of a walker."""

    id: int
    """Which walker."""
    user: int
    """The caller's number."""
    state: WalkerState
    """A `WalkerState` value."""
    tile: int
    """The tile that it stands on, or last stood on."""
    next_tile: int
    """The other end of its step, or else `tile`. Search from here."""
    heading: Direction
    """The `Direction` that it last moved or turned in. At first, east."""
    position: Vec3
    """Of its centre, in world units, with the height of its hop."""
    speed: float
    """World units per second."""
    remaining: float
    """The path still to go in world units, each tile weighted by its cost. It is 0 at rest
    with no order, and infinity with no path.
    """
    team: int
    """Its team."""
    profile: int
    """The number of its profile."""

    @staticmethod
    def _from_c(raw: c.gp_walker) -> Walker:
        return Walker(
            raw.id,
            raw.user,
            WalkerState._of(raw.state),
            raw.tile,
            raw.next_tile,
            Direction._of(raw.heading),
            Vec3._from_c(raw.position),
            raw.speed,
            raw.remaining,
            raw.team,
            raw.profile
        )

    def _to_c(self) -> c.gp_walker:
        return c.gp_walker(
            id=rt.int32(self.id, "id"),
            user=rt.int32(self.user, "user"),
            state=rt.member(self.state, WalkerState, "state"),
            tile=rt.int32(self.tile, "tile"),
            next_tile=rt.int32(self.next_tile, "next_tile"),
            heading=rt.member(self.heading, Direction, "heading"),
            position=rt.vector(c.gp_vec3, self.position, "position"),
            speed=rt.real(self.speed, "speed"),
            remaining=rt.real(self.remaining, "remaining"),
            team=rt.int32(self.team, "team"),
            profile=rt.int32(self.profile, "profile")
        )

    @staticmethod
    def array(length: int) -> ctypes.Array[c.gp_walker]:
        """Room for an `_into` call to fill: C's structs, which have the same fields."""
        return (c.gp_walker * length)()


@dataclasses.dataclass(slots=True)
class WalkEvent:
    """Something that happened during a step."""

    kind: Walk
    """A `Walk` value."""
    id: int
    """To whom."""
    user: int
    """The caller's number on that walker."""
    tile: int
    """Where."""
    time: float
    """Seconds after the start of the step."""

    @staticmethod
    def _from_c(raw: c.gp_walk_event) -> WalkEvent:
        return WalkEvent(Walk._of(raw.kind), raw.id, raw.user, raw.tile, raw.time)

    def _to_c(self) -> c.gp_walk_event:
        return c.gp_walk_event(
            kind=rt.member(self.kind, Walk, "kind"),
            id=rt.int32(self.id, "id"),
            user=rt.int32(self.user, "user"),
            tile=rt.int32(self.tile, "tile"),
            time=rt.real(self.time, "time")
        )

    @staticmethod
    def array(length: int) -> ctypes.Array[c.gp_walk_event]:
        """Room for an `_into` call to fill: C's structs, which have the same fields."""
        return (c.gp_walk_event * length)()


_raw_order_def = rt.defaults(c.gp_order_def, lib.gp_order_def_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class OrderDef:
    """An order, with all its options."""

    tiles: list[int] = dataclasses.field(
        default_factory=lambda: list(_raw_order_def.tiles[: _raw_order_def.tile_count])
    )
    """The path or the goals. Empty by default."""
    kind: Order = Order._of(_raw_order_def.kind)
    """A `Order` value. Default `Order.FOLLOW`."""
    stop_beside: bool = bool(_raw_order_def.stop_beside)
    """True ends a step short of the goal, which may be solid. Default False."""
    smooth: bool = bool(_raw_order_def.smooth)
    """True follows a path in straight lines at any angle, wherever they are clear: through
    each of the waypoints of `Pathfinder.smooth`, or to a single goal. Not by turns, nor
    among linked blocks. Default False.
    """

    @staticmethod
    def _from_c(raw: c.gp_order_def) -> OrderDef:
        return OrderDef(
            tiles=raw.tiles[: raw.tile_count],
            kind=Order._of(raw.kind),
            stop_beside=bool(raw.stop_beside),
            smooth=bool(raw.smooth)
        )

    def _to_c(self) -> c.gp_order_def:
        return c.gp_order_def(
            tiles=arrays.numbers(
                ctypes.c_int32, self.tiles, "tiles"
            ) if rt.length(self.tiles, "tiles") else None,
            tile_count=len(self.tiles),
            kind=rt.member(self.kind, Order, "kind"),
            stop_beside=bool(self.stop_beside),
            smooth=bool(self.smooth)
        )


_ORDER_DEF = OrderDef()


_raw_chase_def = rt.defaults(c.gp_chase_def, lib.gp_chase_def_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class ChaseDef:
    """How to make a chase."""

    capacity: int = _raw_chase_def.capacity
    """The most chasers: 1 to `MAX_CROWD`. Default 1024."""
    queue: bool = bool(_raw_chase_def.queue)
    """As in `WalkersDef`: they surround their target. Default False."""
    turn_based: bool = bool(_raw_chase_def.turn_based)
    """True counts time in turns, as in `WalkersDef`. Default False."""
    catch_radius: float = _raw_chase_def.catch_radius
    """Up to 1e12 world units; 0 never catches. Members that take up tiles cannot overlap, so
    between them it is raised to reach the next tile. Default `AUTO`: 0.75 tiles.
    """
    near_radius: float = _raw_chase_def.near_radius
    """0 to 1e12 world units. Default `AUTO`: 1.5 tiles."""
    report_steps: bool = bool(_raw_chase_def.report_steps)
    """As in `WalkersDef`. Default False."""
    report_beside: bool = bool(_raw_chase_def.report_beside)
    """True reports `ChaseKind.BESIDE` at the end of each turn, or of each second. Default
    False.
    """

    @staticmethod
    def _from_c(raw: c.gp_chase_def) -> ChaseDef:
        return ChaseDef(
            capacity=raw.capacity,
            queue=bool(raw.queue),
            turn_based=bool(raw.turn_based),
            catch_radius=raw.catch_radius,
            near_radius=raw.near_radius,
            report_steps=bool(raw.report_steps),
            report_beside=bool(raw.report_beside)
        )

    def _to_c(self) -> c.gp_chase_def:
        return c.gp_chase_def(
            initialised=_raw_chase_def.initialised,
            capacity=rt.int32(self.capacity, "capacity"),
            queue=bool(self.queue),
            turn_based=bool(self.turn_based),
            catch_radius=rt.real(self.catch_radius, "catch_radius"),
            near_radius=rt.real(self.near_radius, "near_radius"),
            report_steps=bool(self.report_steps),
            report_beside=bool(self.report_beside)
        )


_CHASE_DEF = ChaseDef()


_raw_chaser_def = rt.defaults(c.gp_chaser_def, lib.gp_chaser_def_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class ChaserDef:
    """How to make a chaser."""

    tile: int = _raw_chaser_def.tile
    """Where it stands. The default, `NO_TILE`, draws evenly from the tiles that can reach
    the target, are not taken, and are at least `spawn_distance` from it.
    """
    spawn_distance: float = _raw_chaser_def.spawn_distance
    """World units, in a straight line. Default `AUTO`: 2 tiles, but at least the chase's
    `catch_radius`.
    """
    target: int = _raw_chaser_def.target
    """The number of its target, and of its aim. Default 0."""
    way: Way = Way._of(_raw_chaser_def.way)
    """A `Way` value. Default `Way.SHORTEST`."""
    random_chance: float = _raw_chaser_def.random_chance
    """That a step goes to any neighbour instead: 0 to 1. Default 0."""
    term: float = _raw_chaser_def.term
    """Seconds before its first step, and from the start of each to the next, up to
    `MAX_STEP_SECONDS`. It always lands first. Default 0.
    """
    speed: float = _raw_chaser_def.speed
    """As in `WalkerDef`. Default `AUTO`: 1 tile."""
    hop_height: float = _raw_chaser_def.hop_height
    """As in `WalkerDef`. Default 0."""
    stop_beside: bool = bool(_raw_chaser_def.stop_beside)
    """True keeps it off the target's own tile. Default False."""
    user: int = _raw_chaser_def.user
    """Any number of the caller's. Default 0."""
    profile: int = _raw_chaser_def.profile
    """As in `WalkerDef`. Default 0."""
    team: int = _raw_chaser_def.team
    """As in `WalkerDef`. Default 1."""
    stands_firm: bool = bool(_raw_chaser_def.stands_firm)
    """As in `WalkerDef`. Default False."""
    slowed_by_cost: bool = bool(_raw_chaser_def.slowed_by_cost)
    """As in `WalkerDef`. Default False."""
    target_id: int = _raw_chaser_def.target_id
    """A member of the crowd that it is after, in place of the numbered target. Default
    `NO_ID`.
    """
    target_team: int = _raw_chaser_def.target_team
    """It is after the nearest member of this team, once any `target_id` has gone, and
    chooses again on each tile. It catches any of them that it meets. Default -1, for
    none.
    """

    @staticmethod
    def _from_c(raw: c.gp_chaser_def) -> ChaserDef:
        return ChaserDef(
            tile=raw.tile,
            spawn_distance=raw.spawn_distance,
            target=raw.target,
            way=Way._of(raw.way),
            random_chance=raw.random_chance,
            term=raw.term,
            speed=raw.speed,
            hop_height=raw.hop_height,
            stop_beside=bool(raw.stop_beside),
            user=raw.user,
            profile=raw.profile,
            team=raw.team,
            stands_firm=bool(raw.stands_firm),
            slowed_by_cost=bool(raw.slowed_by_cost),
            target_id=raw.target_id,
            target_team=raw.target_team
        )

    def _to_c(self) -> c.gp_chaser_def:
        return c.gp_chaser_def(
            initialised=_raw_chaser_def.initialised,
            tile=rt.int32(self.tile, "tile"),
            spawn_distance=rt.real(self.spawn_distance, "spawn_distance"),
            target=rt.int32(self.target, "target"),
            way=rt.member(self.way, Way, "way"),
            random_chance=rt.real(self.random_chance, "random_chance"),
            term=rt.real(self.term, "term"),
            speed=rt.real(self.speed, "speed"),
            hop_height=rt.real(self.hop_height, "hop_height"),
            stop_beside=bool(self.stop_beside),
            user=rt.int32(self.user, "user"),
            profile=rt.int32(self.profile, "profile"),
            team=rt.int32(self.team, "team"),
            stands_firm=bool(self.stands_firm),
            slowed_by_cost=bool(self.slowed_by_cost),
            target_id=rt.int32(self.target_id, "target_id"),
            target_team=rt.int32(self.target_team, "target_team")
        )


_CHASER_DEF = ChaserDef()


@dataclasses.dataclass(slots=True)
class ChaseEvent:
    """Something that happened during a step."""

    kind: ChaseKind
    """A `ChaseKind` value."""
    id: int
    """Which chaser."""
    user: int
    """The caller's number on it."""
    target: int
    """Its `target` number."""
    time: float
    """Seconds after the start of the step."""
    target_id: int
    """The member caught, or that it is after; `NO_ID` for a number."""
    tile: int
    """The chaser's: the nearer end of its step."""

    @staticmethod
    def _from_c(raw: c.gp_chase_event) -> ChaseEvent:
        return ChaseEvent(
            ChaseKind._of(raw.kind), raw.id, raw.user, raw.target, raw.time, raw.target_id, raw.tile
        )

    def _to_c(self) -> c.gp_chase_event:
        return c.gp_chase_event(
            kind=rt.member(self.kind, ChaseKind, "kind"),
            id=rt.int32(self.id, "id"),
            user=rt.int32(self.user, "user"),
            target=rt.int32(self.target, "target"),
            time=rt.real(self.time, "time"),
            target_id=rt.int32(self.target_id, "target_id"),
            tile=rt.int32(self.tile, "tile")
        )

    @staticmethod
    def array(length: int) -> ctypes.Array[c.gp_chase_event]:
        """Room for an `_into` call to fill: C's structs, which have the same fields."""
        return (c.gp_chase_event * length)()


_raw_fighter = rt.defaults(c.gp_fighter, lib.gp_fighter_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class Fighter:
    """A hero or a monster. Only its chances may be negative."""

    hp: float = _raw_fighter.hp
    """From 0, which is dead, to `max_hp`. Default 100."""
    max_hp: float = _raw_fighter.max_hp
    """Above 0. Default 100."""
    attack: float = _raw_fighter.attack
    """The size of its blow, in HP. Default 20."""
    defence: float = _raw_fighter.defence
    """Percent of a blow turned away, or HP if it is flat. Default 0."""
    double_chance: float = _raw_fighter.double_chance
    """Percent of its blows that are double attacks. Default 0."""
    is_boss: bool = bool(_raw_fighter.is_boss)
    """True for a boss: only a boss can be parried. Default False."""
    level: int = _raw_fighter.level
    """From 0. Default 1."""
    exp: float = _raw_fighter.exp
    """Earned toward its next level. Default 0."""
    reward: float = _raw_fighter.reward
    """The EXP that killing it gives. Default 0."""
    miss_chance: float = _raw_fighter.miss_chance
    """Percent of its blows that miss: 100 less its accuracy. The target's `evade_chance` is
    added to this, so below 0 it makes up for that. Default 0.
    """
    evade_chance: float = _raw_fighter.evade_chance
    """Percent, added to the chance that a blow misses it. Default 0."""

    @staticmethod
    def _from_c(raw: c.gp_fighter) -> Fighter:
        return Fighter(
            hp=raw.hp,
            max_hp=raw.max_hp,
            attack=raw.attack,
            defence=raw.defence,
            double_chance=raw.double_chance,
            is_boss=bool(raw.is_boss),
            level=raw.level,
            exp=raw.exp,
            reward=raw.reward,
            miss_chance=raw.miss_chance,
            evade_chance=raw.evade_chance
        )

    def _to_c(self) -> c.gp_fighter:
        return c.gp_fighter(
            hp=rt.real(self.hp, "hp"),
            max_hp=rt.real(self.max_hp, "max_hp"),
            attack=rt.real(self.attack, "attack"),
            defence=rt.real(self.defence, "defence"),
            double_chance=rt.real(self.double_chance, "double_chance"),
            is_boss=bool(self.is_boss),
            level=rt.int32(self.level, "level"),
            exp=rt.real(self.exp, "exp"),
            reward=rt.real(self.reward, "reward"),
            miss_chance=rt.real(self.miss_chance, "miss_chance"),
            evade_chance=rt.real(self.evade_chance, "evade_chance")
        )

    def take_blow(self, size: float, rules: CombatRules | None = None) -> Blow:
        """Deals a blow of exactly `size` HP, less what the fighter's defence stops. It never
        misses.

        :param rules: None for the defaults.
        """
        raw_fighter = rt.checked(self, Fighter, "fighter")._to_c()
        raw_rules = None if rules is None else rt.checked(rules, CombatRules, "rules")._to_c()
        raw_blow = c.gp_blow()
        error = c.gp_error()
        status = lib.gp_fighter_take_blow(
            ctypes.byref(raw_fighter),
            None if raw_rules is None else ctypes.byref(raw_rules),
            rt.as_double(rt.real(size, "size")),
            ctypes.byref(raw_blow),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "fighter_take_blow", error)
        rt.assign(self, Fighter._from_c(raw_fighter))
        return Blow._from_c(raw_blow)

    def take_attack(self, attacker: Fighter, rng: Rng, rules: CombatRules | None = None) -> Blow:
        """Deals `attacker`'s blow, with its chances to miss and to double and the spread, as a
        duel does. If either is dead, nothing happens and nothing is drawn.

        :param rules: None for the defaults.
        """
        raw_fighter = rt.checked(self, Fighter, "fighter")._to_c()
        raw_rules = None if rules is None else rt.checked(rules, CombatRules, "rules")._to_c()
        raw_attacker = rt.checked(attacker, Fighter, "attacker")._to_c()
        raw_blow = c.gp_blow()
        error = c.gp_error()
        status = rt.drawn(
            lib.gp_fighter_take_attack(
                ctypes.byref(raw_fighter),
                None if raw_rules is None else ctypes.byref(raw_rules),
                ctypes.byref(raw_attacker),
                rt.address_of(rng, Rng, "rng"),
                ctypes.byref(raw_blow),
                ctypes.byref(error)
            )
        )
        if status:
            raise rt.failure(Status(status), "fighter_take_attack", error)
        rt.assign(self, Fighter._from_c(raw_fighter))
        return Blow._from_c(raw_blow)

    def forecast(self, attacker: Fighter, rules: CombatRules | None = None) -> Forecast:
        """Works out exactly what `fighter_take_attack` may do, and changes nothing.

        Returns `forecast`: All 0 if either is dead.

        :param rules: None for the defaults.
        """
        raw_fighter = rt.checked(self, Fighter, "fighter")._to_c()
        raw_rules = None if rules is None else rt.checked(rules, CombatRules, "rules")._to_c()
        raw_attacker = rt.checked(attacker, Fighter, "attacker")._to_c()
        raw_forecast = c.gp_forecast()
        error = c.gp_error()
        status = lib.gp_fighter_forecast(
            ctypes.byref(raw_fighter),
            None if raw_rules is None else ctypes.byref(raw_rules),
            ctypes.byref(raw_attacker),
            ctypes.byref(raw_forecast),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "fighter_forecast", error)
        return Forecast._from_c(raw_forecast)

    def heal(self, amount: float) -> float:
        """Gives back up to `amount` HP, as far as `max_hp`. The dead stay dead.

        Returns `healed`: The HP really gained.
        """
        raw_fighter = rt.checked(self, Fighter, "fighter")._to_c()
        raw_healed = ctypes.c_double()
        error = c.gp_error()
        status = lib.gp_fighter_heal(
            ctypes.byref(raw_fighter),
            rt.as_double(rt.real(amount, "amount")),
            ctypes.byref(raw_healed),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "fighter_heal", error)
        rt.assign(self, Fighter._from_c(raw_fighter))
        return raw_healed.value

    def gain_exp(self, amount: float, rng: Rng, rules: CombatRules | None = None) -> int:
        """Adds EXP, and buys all the levels that it can. Each brings growth and full health. The
        dead gain nothing.

        Returns `levels`: How many were gained.

        :param rules: None for the defaults.
        """
        raw_fighter = rt.checked(self, Fighter, "fighter")._to_c()
        raw_rules = None if rules is None else rt.checked(rules, CombatRules, "rules")._to_c()
        raw_levels = ctypes.c_int32()
        error = c.gp_error()
        status = rt.drawn(
            lib.gp_fighter_gain_exp(
                ctypes.byref(raw_fighter),
                None if raw_rules is None else ctypes.byref(raw_rules),
                rt.as_double(rt.real(amount, "amount")),
                rt.address_of(rng, Rng, "rng"),
                ctypes.byref(raw_levels),
                ctypes.byref(error)
            )
        )
        if status:
            raise rt.failure(Status(status), "fighter_gain_exp", error)
        rt.assign(self, Fighter._from_c(raw_fighter))
        return raw_levels.value

    def scale(self, level: int, rules: CombatRules | None = None) -> Fighter:
        """Makes a monster of a given level from its base figures, by adding `level` times
        `scale_hp` to its HP and its maximum, and `level` times `scale_attack` to its attack.

        Returns `scaled`: May be the same fighter as `base`.

        :param rules: None for the defaults.
        """
        raw_base = rt.checked(self, Fighter, "base")._to_c()
        raw_rules = None if rules is None else rt.checked(rules, CombatRules, "rules")._to_c()
        raw_scaled = c.gp_fighter()
        error = c.gp_error()
        status = lib.gp_fighter_scale(
            ctypes.byref(raw_base),
            None if raw_rules is None else ctypes.byref(raw_rules),
            rt.int32(level, "level"),
            ctypes.byref(raw_scaled),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "fighter_scale", error)
        return Fighter._from_c(raw_scaled)


_raw_gain = c.gp_gain()


@dataclasses.dataclass(slots=True)
class Gain:
    """What a figure gains at each level: a whole number, drawn evenly."""

    least: int = _raw_gain.least
    """From 0."""
    most: int = _raw_gain.most
    """From `least`."""

    @staticmethod
    def _from_c(raw: c.gp_gain) -> Gain:
        return Gain(raw.least, raw.most)

    def _to_c(self) -> c.gp_gain:
        return c.gp_gain(least=rt.int32(self.least, "least"), most=rt.int32(self.most, "most"))


_raw_combat_rules = rt.defaults(c.gp_combat_rules, lib.gp_combat_rules_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class CombatRules:
    """The rules of a game. A factor multiplies: 1 changes nothing."""

    dodge_chance: float = _raw_combat_rules.dodge_chance
    """Percent. After a failed dodge the monster strikes. Default 65."""
    dodge_heal: float = _raw_combat_rules.dodge_heal
    """Factor, from 1, on the HP of a hero who dodges. Default 1.2."""
    parry_zones: int = _raw_combat_rules.parry_zones
    """A parry guesses one of these; 0 forbids parrying. Default 9."""
    parry_counter: float = _raw_combat_rules.parry_counter
    """Factor on the hero's blow after a right guess. Default 2."""
    parry_penalty: float = _raw_combat_rules.parry_penalty
    """Factor on the boss's blow after a wrong one. Default 1.1."""
    double_factor: float = _raw_combat_rules.double_factor
    """Factor on a blow that is a double attack. Default 2."""
    spread: float = _raw_combat_rules.spread
    """A blow varies by up to this percent, 0 to 100, each way. Default 0."""
    spread_steps: int = _raw_combat_rules.spread_steps
    """In so many evenly spaced, evenly likely sizes, from 2. Default 5."""
    defence_kind: Defence = Defence._of(_raw_combat_rules.defence_kind)
    """A `Defence` value. Default `Defence.PERCENT`."""
    defence_cap: float = _raw_combat_rules.defence_cap
    """The most percent, up to 100, that defence turns away. Default 90."""
    damage_floor: float = _raw_combat_rules.damage_floor
    """HP of a blow that flat defence cannot stop. Default 1."""
    exp_base: float = _raw_combat_rules.exp_base
    """EXP from level 1 to 2, above 0. Default 100. From level L, the next costs `exp_base *
    exp_factor^(L - 1) + exp_step * (L - 1)`.
    """
    exp_factor: float = _raw_combat_rules.exp_factor
    """From 1. Default 1."""
    exp_step: float = _raw_combat_rules.exp_step
    """EXP. Default 0."""
    level_cap: int = _raw_combat_rules.level_cap
    """EXP buys no level past this. Default `MAX_LEVEL`."""
    hp_growth: float = _raw_combat_rules.hp_growth
    """Factor, from 1, on `max_hp` at each level. Default 1.2."""
    hp_gain: Gain = dataclasses.field(
        default_factory=lambda: Gain._from_c(_raw_combat_rules.hp_gain)
    )
    """Added after that. Default 0 to 0."""
    attack_gain: Gain = dataclasses.field(
        default_factory=lambda: Gain._from_c(_raw_combat_rules.attack_gain)
    )
    """Default 0 to 9."""
    defence_gain: Gain = dataclasses.field(
        default_factory=lambda: Gain._from_c(_raw_combat_rules.defence_gain)
    )
    """Default 0 to 9."""
    double_gain: Gain = dataclasses.field(
        default_factory=lambda: Gain._from_c(_raw_combat_rules.double_gain)
    )
    """To `double_chance`. Default 0 to 9."""
    scale_hp: float = _raw_combat_rules.scale_hp
    """What `fighter_scale` adds for each level. Default 10."""
    scale_attack: float = _raw_combat_rules.scale_attack
    """Likewise. Default 5."""

    @staticmethod
    def _from_c(raw: c.gp_combat_rules) -> CombatRules:
        return CombatRules(
            dodge_chance=raw.dodge_chance,
            dodge_heal=raw.dodge_heal,
            parry_zones=raw.parry_zones,
            parry_counter=raw.parry_counter,
            parry_penalty=raw.parry_penalty,
            double_factor=raw.double_factor,
            spread=raw.spread,
            spread_steps=raw.spread_steps,
            defence_kind=Defence._of(raw.defence_kind),
            defence_cap=raw.defence_cap,
            damage_floor=raw.damage_floor,
            exp_base=raw.exp_base,
            exp_factor=raw.exp_factor,
            exp_step=raw.exp_step,
            level_cap=raw.level_cap,
            hp_growth=raw.hp_growth,
            hp_gain=Gain._from_c(raw.hp_gain),
            attack_gain=Gain._from_c(raw.attack_gain),
            defence_gain=Gain._from_c(raw.defence_gain),
            double_gain=Gain._from_c(raw.double_gain),
            scale_hp=raw.scale_hp,
            scale_attack=raw.scale_attack
        )

    def _to_c(self) -> c.gp_combat_rules:
        return c.gp_combat_rules(
            dodge_chance=rt.real(self.dodge_chance, "dodge_chance"),
            dodge_heal=rt.real(self.dodge_heal, "dodge_heal"),
            parry_zones=rt.int32(self.parry_zones, "parry_zones"),
            parry_counter=rt.real(self.parry_counter, "parry_counter"),
            parry_penalty=rt.real(self.parry_penalty, "parry_penalty"),
            double_factor=rt.real(self.double_factor, "double_factor"),
            spread=rt.real(self.spread, "spread"),
            spread_steps=rt.int32(self.spread_steps, "spread_steps"),
            defence_kind=rt.member(self.defence_kind, Defence, "defence_kind"),
            defence_cap=rt.real(self.defence_cap, "defence_cap"),
            damage_floor=rt.real(self.damage_floor, "damage_floor"),
            exp_base=rt.real(self.exp_base, "exp_base"),
            exp_factor=rt.real(self.exp_factor, "exp_factor"),
            exp_step=rt.real(self.exp_step, "exp_step"),
            level_cap=rt.int32(self.level_cap, "level_cap"),
            hp_growth=rt.real(self.hp_growth, "hp_growth"),
            hp_gain=rt.checked(self.hp_gain, Gain, "hp_gain")._to_c(),
            attack_gain=rt.checked(self.attack_gain, Gain, "attack_gain")._to_c(),
            defence_gain=rt.checked(self.defence_gain, Gain, "defence_gain")._to_c(),
            double_gain=rt.checked(self.double_gain, Gain, "double_gain")._to_c(),
            scale_hp=rt.real(self.scale_hp, "scale_hp"),
            scale_attack=rt.real(self.scale_attack, "scale_attack")
        )


@dataclasses.dataclass(slots=True)
class Blow:
    """What a blow did. To the dead it does nothing, so a fighter is killed and rewarded
    once.
    """

    damage: float
    """HP lost: never more than the fighter had."""
    reward: float
    """The fighter's `reward` if this blow killed it, or else 0."""
    is_fatal: bool
    """True if this blow killed it."""
    is_double: bool
    """True for a double attack."""
    is_miss: bool
    """True if it missed, or was evaded."""

    @staticmethod
    def _from_c(raw: c.gp_blow) -> Blow:
        return Blow(
            raw.damage, raw.reward, bool(raw.is_fatal), bool(raw.is_double), bool(raw.is_miss)
        )

    def _to_c(self) -> c.gp_blow:
        return c.gp_blow(
            damage=rt.real(self.damage, "damage"),
            reward=rt.real(self.reward, "reward"),
            is_fatal=bool(self.is_fatal),
            is_double=bool(self.is_double),
            is_miss=bool(self.is_miss)
        )


@dataclasses.dataclass(slots=True)
class Forecast:
    """What one attack would do. Damage is the HP that would be lost, if the blow lands."""

    hit_chance: float
    """Percent. If it is 0, so is all the rest."""
    kill_chance: float
    """Percent of all such attacks, misses included."""
    least_damage: float
    """HP."""
    mean_damage: float
    """HP. Times `hit_chance` / 100, it is the mean with misses included."""
    most_damage: float
    """HP."""

    @staticmethod
    def _from_c(raw: c.gp_forecast) -> Forecast:
        return Forecast(
            raw.hit_chance, raw.kill_chance, raw.least_damage, raw.mean_damage, raw.most_damage
        )

    def _to_c(self) -> c.gp_forecast:
        return c.gp_forecast(
            hit_chance=rt.real(self.hit_chance, "hit_chance"),
            kill_chance=rt.real(self.kill_chance, "kill_chance"),
            least_damage=rt.real(self.least_damage, "least_damage"),
            mean_damage=rt.real(self.mean_damage, "mean_damage"),
            most_damage=rt.real(self.most_damage, "most_damage")
        )


@dataclasses.dataclass(slots=True)
class CombatView:
    """All that a game shows of a duel or a campaign."""

    hero: Fighter
    """As it is now."""
    monster: Fighter
    """As it is now."""
    state: Combat
    """A `Combat` value."""
    stage: int
    """From 0. In a duel, 0."""
    turns: int
    """Taken in this fight."""

    @staticmethod
    def _from_c(raw: c.gp_combat_view) -> CombatView:
        return CombatView(
            Fighter._from_c(raw.hero),
            Fighter._from_c(raw.monster),
            Combat._of(raw.state),
            raw.stage,
            raw.turns
        )

    def _to_c(self) -> c.gp_combat_view:
        return c.gp_combat_view(
            hero=rt.checked(self.hero, Fighter, "hero")._to_c(),
            monster=rt.checked(self.monster, Fighter, "monster")._to_c(),
            state=rt.member(self.state, Combat, "state"),
            stage=rt.int32(self.stage, "stage"),
            turns=rt.int32(self.turns, "turns")
        )


@dataclasses.dataclass(slots=True)
class FightEvent:
    """One thing that happened in a turn, in numbers: the game writes the words."""

    kind: Fight
    """A `Fight` value."""
    side: Side
    """Whom it happened to: a `Side` value."""
    zone: int
    """Where the boss struck at a parry, or else -1."""
    amount: float
    """As the kind says, or else 0."""
    hp: float
    """That side's HP afterwards."""

    @staticmethod
    def _from_c(raw: c.gp_fight_event) -> FightEvent:
        return FightEvent(Fight._of(raw.kind), Side._of(raw.side), raw.zone, raw.amount, raw.hp)

    def _to_c(self) -> c.gp_fight_event:
        return c.gp_fight_event(
            kind=rt.member(self.kind, Fight, "kind"),
            side=rt.member(self.side, Side, "side"),
            zone=rt.int32(self.zone, "zone"),
            amount=rt.real(self.amount, "amount"),
            hp=rt.real(self.hp, "hp")
        )

    @staticmethod
    def array(length: int) -> ctypes.Array[c.gp_fight_event]:
        """Room for an `_into` call to fill: C's structs, which have the same fields."""
        return (c.gp_fight_event * length)()


_raw_duel_def = rt.defaults(c.gp_duel_def, lib.gp_duel_def_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class DuelDef:
    """How to make a `Duel`."""

    rules: CombatRules = dataclasses.field(
        default_factory=lambda: CombatRules._from_c(_raw_duel_def.rules)
    )
    """Default as `CombatRules`."""
    hero: Fighter = dataclasses.field(default_factory=lambda: Fighter._from_c(_raw_duel_def.hero))
    """Default 100 HP, 20 attack, 15 defence, 20% doubles."""
    monster: Fighter = dataclasses.field(
        default_factory=lambda: Fighter._from_c(_raw_duel_def.monster)
    )
    """Default 50 HP, 15 attack, a reward of 40."""

    @staticmethod
    def _from_c(raw: c.gp_duel_def) -> DuelDef:
        return DuelDef(
            rules=CombatRules._from_c(raw.rules),
            hero=Fighter._from_c(raw.hero),
            monster=Fighter._from_c(raw.monster)
        )

    def _to_c(self) -> c.gp_duel_def:
        return c.gp_duel_def(
            rules=rt.checked(self.rules, CombatRules, "rules")._to_c(),
            hero=rt.checked(self.hero, Fighter, "hero")._to_c(),
            monster=rt.checked(self.monster, Fighter, "monster")._to_c()
        )


_DUEL_DEF = DuelDef()


_raw_campaign_def = rt.defaults(c.gp_campaign_def, lib.gp_campaign_def_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class CampaignDef:
    """How to make a `Campaign`."""

    rules: CombatRules = dataclasses.field(
        default_factory=lambda: CombatRules._from_c(_raw_campaign_def.rules)
    )
    """Default as `CombatRules`."""
    hero: Fighter = dataclasses.field(
        default_factory=lambda: Fighter._from_c(_raw_campaign_def.hero)
    )
    """Default as in `DuelDef`."""
    stages: list[Fighter] = dataclasses.field(
        default_factory=lambda: [
            Fighter._from_c(item) for item in _raw_campaign_def.stages[
                : _raw_campaign_def.stage_count
            ]
        ]
    )
    """A living monster each. Default Rogue and Soul's nine."""

    @staticmethod
    def _from_c(raw: c.gp_campaign_def) -> CampaignDef:
        return CampaignDef(
            rules=CombatRules._from_c(raw.rules),
            hero=Fighter._from_c(raw.hero),
            stages=[Fighter._from_c(item) for item in raw.stages[: raw.stage_count]]
        )

    def _to_c(self) -> c.gp_campaign_def:
        return c.gp_campaign_def(
            rules=rt.checked(self.rules, CombatRules, "rules")._to_c(),
            hero=rt.checked(self.hero, Fighter, "hero")._to_c(),
            stages=rt.structs(
                c.gp_fighter, [rt.checked(item, Fighter, "stages")._to_c() for item in self.stages]
            ) if rt.length(self.stages, "stages") else None,
            stage_count=len(self.stages)
        )


_CAMPAIGN_DEF = CampaignDef()


_raw_field_options = rt.defaults(c.gp_field_options, lib.gp_field_options_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class FieldOptions:
    """How a field is computed."""

    kind: FieldKind = FieldKind._of(_raw_field_options.kind)
    """A `FieldKind` value. Default `FieldKind.TOWARD`."""
    max_distance: float = _raw_field_options.max_distance
    """Farther tiles are left out, and take no work. Default infinity."""
    avoid: list[int] = dataclasses.field(
        default_factory=lambda: list(_raw_field_options.avoid[: _raw_field_options.avoid_count])
    )
    """Occupied tiles, which may be left but not entered. Empty by default."""
    stops: list[int] = dataclasses.field(
        default_factory=lambda: list(_raw_field_options.stops[: _raw_field_options.stop_count])
    )
    """Tiles that end a move, such as zones of control. They may be entered, and left only by
    a move that starts there. Empty by default.
    """
    goal_values: list[float] = dataclasses.field(
        default_factory=lambda: list(
            _raw_field_options.goal_values[: _raw_field_options.goal_value_count]
        )
    )
    """The distance that each goal starts at, from -1e9 to 1e9: a lower one draws from
    farther off. Empty by default, for 0.
    """

    @staticmethod
    def _from_c(raw: c.gp_field_options) -> FieldOptions:
        return FieldOptions(
            kind=FieldKind._of(raw.kind),
            max_distance=raw.max_distance,
            avoid=raw.avoid[: raw.avoid_count],
            stops=raw.stops[: raw.stop_count],
            goal_values=raw.goal_values[: raw.goal_value_count]
        )

    def _to_c(self) -> c.gp_field_options:
        return c.gp_field_options(
            initialised=_raw_field_options.initialised,
            kind=rt.member(self.kind, FieldKind, "kind"),
            max_distance=rt.real(self.max_distance, "max_distance"),
            avoid=arrays.numbers(
                ctypes.c_int32, self.avoid, "avoid"
            ) if rt.length(self.avoid, "avoid") else None,
            avoid_count=len(self.avoid),
            stops=arrays.numbers(
                ctypes.c_int32, self.stops, "stops"
            ) if rt.length(self.stops, "stops") else None,
            stop_count=len(self.stops),
            goal_values=arrays.numbers(
                ctypes.c_double, self.goal_values, "goal_values"
            ) if rt.length(self.goal_values, "goal_values") else None,
            goal_value_count=len(self.goal_values)
        )


_FIELD_OPTIONS = FieldOptions()


_raw_guard_def = rt.defaults(c.gp_guard_def, lib.gp_guard_def_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class GuardDef:
    """How to make a guard. The fields from `target_id` on need a graph."""

    home: Vec3 = dataclasses.field(default_factory=lambda: Vec3._from_c(_raw_guard_def.home))
    """Where it starts and returns to. On a graph it is that tile, and for a large unit its
    north-west one. Default 0, 0, 0.
    """
    facing: Vec2 = dataclasses.field(default_factory=lambda: Vec2._from_c(_raw_guard_def.facing))
    """East and south, of any length but 0: its look at home. Default 1, 0."""
    user: int = _raw_guard_def.user
    """Any number of the caller's. Default 0."""
    speed: float = _raw_guard_def.speed
    """On a graph: world units per second. Default `AUTO`: 1 tile."""
    chase_speed: float = _raw_guard_def.chase_speed
    """The same, while it chases; and if `speed` is 0, while it returns. Default `AUTO`: 2
    tiles, but at least `speed`.
    """
    pattern: Pattern = Pattern._of(_raw_guard_def.pattern)
    """A `Pattern` value. Default `Pattern.SAMPLED`."""
    scale: float = _raw_guard_def.scale
    """Multiplies the pattern's offsets. Default `AUTO`: 1 tile, or 1 if `offsets` are given."""
    offsets: list[Vec2] = dataclasses.field(
        default_factory=lambda: [
            Vec2._from_c(item) for item in _raw_guard_def.offsets[: _raw_guard_def.offset_count]
        ]
    )
    """To sample from. Empty by default, for (0, 0), the four of (+-2, +-2) and the two of
    (+-3, 0).
    """
    sample_size: int = _raw_guard_def.sample_size
    """How many to draw, or all if there are fewer. Default 3."""
    waypoints: list[Vec3] = dataclasses.field(
        default_factory=lambda: [
            Vec3._from_c(item) for item in _raw_guard_def.waypoints[: _raw_guard_def.waypoint_count]
        ]
    )
    """Places in the world, in place of a pattern. Empty by default."""
    reverses: bool = bool(_raw_guard_def.reverses)
    """True walks the waypoints back and forth, not round. Default False."""
    wait: float = _raw_guard_def.wait
    """Seconds at each waypoint. Default 0."""
    notice_range: float = _raw_guard_def.notice_range
    """It notices a target in line of sight within this. Default `AUTO`: 5 tiles, but at
    least `attack_range` and at most `give_up_range`.
    """
    cone_cosine: float = _raw_guard_def.cone_cosine
    """Of the angle from where it faces to the edge of its vision cone: -1 to 1. Once it
    chases, it looks all round. Default -1, for no cone.
    """
    give_up_range: float = _raw_guard_def.give_up_range
    """It loses sight of its target past this. At least `notice_range`. Default `AUTO`: 1.4
    times that, but at least 7 tiles.
    """
    attack_range: float = _raw_guard_def.attack_range
    """It strikes a target in sight within this. Under 2 tiles it is melee, which no obstacle
    or thin wall lets through; from 2 it shoots across them. Until its cool-down ends it
    lets the target edge a quarter farther off. Where members take up tiles it is 0, or at
    least 1 tile. Default `AUTO`: 1.5 tiles.
    """
    leash_radius: float = _raw_guard_def.leash_radius
    """It chases no farther than this from home, and starts no chase that it could not finish
    within it. Default infinity.
    """
    memory: float = _raw_guard_def.memory
    """Seconds that it goes on after a target that it has lost. They do not count while its
    own path has taken it out of sight of the place. Default 2.
    """
    cooldown: float = _raw_guard_def.cooldown
    """Seconds from one strike to the next, from 0.001. Default 1."""
    target_id: int = _raw_guard_def.target_id
    """A member of its crowd to watch for, besides the numbered targets. Default `NO_ID`."""
    target_team: int = _raw_guard_def.target_team
    """A team to watch for, likewise. Default -1, for none."""
    hop_height: float = _raw_guard_def.hop_height
    """As in `WalkerDef`. Default 0."""
    profile: int = _raw_guard_def.profile
    """As in `WalkerDef`. Default 0."""
    team: int = _raw_guard_def.team
    """As in `WalkerDef`; give a friend the player's. Default 2."""
    stands_firm: bool = bool(_raw_guard_def.stands_firm)
    """As in `WalkerDef`. Default False."""
    slowed_by_cost: bool = bool(_raw_guard_def.slowed_by_cost)
    """As in `WalkerDef`. Default False."""

    @staticmethod
    def _from_c(raw: c.gp_guard_def) -> GuardDef:
        return GuardDef(
            home=Vec3._from_c(raw.home),
            facing=Vec2._from_c(raw.facing),
            user=raw.user,
            speed=raw.speed,
            chase_speed=raw.chase_speed,
            pattern=Pattern._of(raw.pattern),
            scale=raw.scale,
            offsets=[Vec2._from_c(item) for item in raw.offsets[: raw.offset_count]],
            sample_size=raw.sample_size,
            waypoints=[Vec3._from_c(item) for item in raw.waypoints[: raw.waypoint_count]],
            reverses=bool(raw.reverses),
            wait=raw.wait,
            notice_range=raw.notice_range,
            cone_cosine=raw.cone_cosine,
            give_up_range=raw.give_up_range,
            attack_range=raw.attack_range,
            leash_radius=raw.leash_radius,
            memory=raw.memory,
            cooldown=raw.cooldown,
            target_id=raw.target_id,
            target_team=raw.target_team,
            hop_height=raw.hop_height,
            profile=raw.profile,
            team=raw.team,
            stands_firm=bool(raw.stands_firm),
            slowed_by_cost=bool(raw.slowed_by_cost)
        )

    def _to_c(self) -> c.gp_guard_def:
        return c.gp_guard_def(
            initialised=_raw_guard_def.initialised,
            home=rt.vector(c.gp_vec3, self.home, "home"),
            facing=rt.vector(c.gp_vec2, self.facing, "facing"),
            user=rt.int32(self.user, "user"),
            speed=rt.real(self.speed, "speed"),
            chase_speed=rt.real(self.chase_speed, "chase_speed"),
            pattern=rt.member(self.pattern, Pattern, "pattern"),
            scale=rt.real(self.scale, "scale"),
            offsets=rt.vectors(
                c.gp_vec2, self.offsets, "offsets"
            ) if rt.length(self.offsets, "offsets") else None,
            offset_count=len(self.offsets),
            sample_size=rt.int32(self.sample_size, "sample_size"),
            waypoints=rt.vectors(
                c.gp_vec3, self.waypoints, "waypoints"
            ) if rt.length(self.waypoints, "waypoints") else None,
            waypoint_count=len(self.waypoints),
            reverses=bool(self.reverses),
            wait=rt.real(self.wait, "wait"),
            notice_range=rt.real(self.notice_range, "notice_range"),
            cone_cosine=rt.real(self.cone_cosine, "cone_cosine"),
            give_up_range=rt.real(self.give_up_range, "give_up_range"),
            attack_range=rt.real(self.attack_range, "attack_range"),
            leash_radius=rt.real(self.leash_radius, "leash_radius"),
            memory=rt.real(self.memory, "memory"),
            cooldown=rt.real(self.cooldown, "cooldown"),
            target_id=rt.int32(self.target_id, "target_id"),
            target_team=rt.int32(self.target_team, "target_team"),
            hop_height=rt.real(self.hop_height, "hop_height"),
            profile=rt.int32(self.profile, "profile"),
            team=rt.int32(self.team, "team"),
            stands_firm=bool(self.stands_firm),
            slowed_by_cost=bool(self.slowed_by_cost)
        )


_GUARD_DEF = GuardDef()


@dataclasses.dataclass(slots=True)
class Guard:
    """All that can be read of a guard."""

    id: int
    """Which guard."""
    user: int
    """The caller's number."""
    state: GuardState
    """A `GuardState` value."""
    target: int
    """The number of the target that it is after, or -1."""
    waypoint: int
    """The index of its next waypoint, or -1 if it has none."""
    position: Vec3
    """In world units."""
    destination: Vec3
    """Its waypoint, its home, a noise, or where it last saw its target."""
    facing: Vec2
    """East and south, of length 1."""
    target_id: int
    """The member of its crowd that it is after, or `NO_ID`."""

    @staticmethod
    def _from_c(raw: c.gp_guard) -> Guard:
        return Guard(
            raw.id,
            raw.user,
            GuardState._of(raw.state),
            raw.target,
            raw.waypoint,
            Vec3._from_c(raw.position),
            Vec3._from_c(raw.destination),
            Vec2._from_c(raw.facing),
            raw.target_id
        )

    def _to_c(self) -> c.gp_guard:
        return c.gp_guard(
            id=rt.int32(self.id, "id"),
            user=rt.int32(self.user, "user"),
            state=rt.member(self.state, GuardState, "state"),
            target=rt.int32(self.target, "target"),
            waypoint=rt.int32(self.waypoint, "waypoint"),
            position=rt.vector(c.gp_vec3, self.position, "position"),
            destination=rt.vector(c.gp_vec3, self.destination, "destination"),
            facing=rt.vector(c.gp_vec2, self.facing, "facing"),
            target_id=rt.int32(self.target_id, "target_id")
        )

    @staticmethod
    def array(length: int) -> ctypes.Array[c.gp_guard]:
        """Room for an `_into` call to fill: C's structs, which have the same fields."""
        return (c.gp_guard * length)()


@dataclasses.dataclass(slots=True)
class Odds:
    """The hero's chance to win, from 0 to 1, lies between these two, to rounding."""

    low: float
    """It is at least this."""
    high: float
    """It is at most this."""

    @staticmethod
    def _from_c(raw: c.gp_odds) -> Odds:
        return Odds(raw.low, raw.high)

    def _to_c(self) -> c.gp_odds:
        return c.gp_odds(low=rt.real(self.low, "low"), high=rt.real(self.high, "high"))


@dataclasses.dataclass(slots=True)
class OddsAnswer(Odds):
    """A `Odds`, with `Status.OK` or the reason for an ordinary "no"."""

    status: Status
    message: str

    def __bool__(self) -> bool:
        """There is a result."""
        return self.status in (Status.OK, Status.PARTIAL)


_raw_odds_options = rt.defaults(c.gp_odds_options, lib.gp_odds_options_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class OddsOptions:
    """How hard to work at the odds."""

    tolerance: float = _raw_odds_options.tolerance
    """How far apart the odds of best play may be: above 0, up to 1. Default 0.002. Those of
    a fixed policy are always worked out to within 1e-6.
    """
    budget: int = _raw_odds_options.budget
    """The most steps of work, each a multiplication and an addition or so, from 0. The
    default, 8,000,000,000, is a few seconds. Whatever it is, a call holds under 200 MB.
    """

    @staticmethod
    def _from_c(raw: c.gp_odds_options) -> OddsOptions:
        return OddsOptions(tolerance=raw.tolerance, budget=raw.budget)

    def _to_c(self) -> c.gp_odds_options:
        return c.gp_odds_options(
            tolerance=rt.real(self.tolerance, "tolerance"), budget=rt.int64(self.budget, "budget")
        )


_ODDS_OPTIONS = OddsOptions()


@dataclasses.dataclass(slots=True)
class Advice:
    """What to do now."""

    action: Action
    """A `Action` value: attack, unless another is better."""
    odds: Odds
    """Of best play. Taking the action, and playing best, gives `low` or more."""

    @staticmethod
    def _from_c(raw: c.gp_advice) -> Advice:
        return Advice(Action._of(raw.action), Odds._from_c(raw.odds))

    def _to_c(self) -> c.gp_advice:
        return c.gp_advice(
            action=rt.member(self.action, Action, "action"),
            odds=rt.checked(self.odds, Odds, "odds")._to_c()
        )


@dataclasses.dataclass(slots=True)
class AdviceAnswer(Advice):
    """A `Advice`, with `Status.OK` or the reason for an ordinary "no"."""

    status: Status
    message: str

    def __bool__(self) -> bool:
        """There is a result."""
        return self.status in (Status.OK, Status.PARTIAL)


_raw_simulation_def = rt.defaults(c.gp_simulation_def, lib.gp_simulation_def_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class SimulationDef:
    """What to simulate."""

    runs: int = _raw_simulation_def.runs
    """Duels or whole campaigns, from 0 to `MAX_RUNS`. Default 10,000."""
    play: Play = Play._of(_raw_simulation_def.play)
    """A `Play` value. Default `Play.ATTACK`."""
    turn_limit: int = _raw_simulation_def.turn_limit
    """A duel this long is left unfinished, with its run. Default 10,000."""
    stay_below: float = _raw_simulation_def.stay_below
    """In a campaign the hero stays to train while its chance, from 0 to 1, in the next stage
    is below this, and below its chance in this one. Default 0: it never stays.
    """
    stay_limit: int = _raw_simulation_def.stay_limit
    """The most stays at each stage. Default 100."""
    options: OddsOptions = dataclasses.field(
        default_factory=lambda: OddsOptions._from_c(_raw_simulation_def.options)
    )
    """For each duel that is solved. Default as its `_init`."""

    @staticmethod
    def _from_c(raw: c.gp_simulation_def) -> SimulationDef:
        return SimulationDef(
            runs=raw.runs,
            play=Play._of(raw.play),
            turn_limit=raw.turn_limit,
            stay_below=raw.stay_below,
            stay_limit=raw.stay_limit,
            options=OddsOptions._from_c(raw.options)
        )

    def _to_c(self) -> c.gp_simulation_def:
        return c.gp_simulation_def(
            runs=rt.int32(self.runs, "runs"),
            play=rt.member(self.play, Play, "play"),
            turn_limit=rt.int32(self.turn_limit, "turn_limit"),
            stay_below=rt.real(self.stay_below, "stay_below"),
            stay_limit=rt.int32(self.stay_limit, "stay_limit"),
            options=rt.checked(self.options, OddsOptions, "options")._to_c()
        )


_SIMULATION_DEF = SimulationDef()


@dataclasses.dataclass(slots=True)
class Tally:
    """How some runs went. A mean of nothing is 0."""

    wins: int
    """Runs that were won."""
    losses: int
    """Runs in which the hero died."""
    unfinished: int
    """Runs that met the turn limit."""
    turns: float
    """Mean over all of them."""
    hp_left: float
    """Mean over the wins, at the last blow: before any level that it buys."""
    level: float
    """Mean over the wins, likewise."""

    @staticmethod
    def _from_c(raw: c.gp_tally) -> Tally:
        return Tally(raw.wins, raw.losses, raw.unfinished, raw.turns, raw.hp_left, raw.level)

    def _to_c(self) -> c.gp_tally:
        return c.gp_tally(
            wins=rt.int32(self.wins, "wins"),
            losses=rt.int32(self.losses, "losses"),
            unfinished=rt.int32(self.unfinished, "unfinished"),
            turns=rt.real(self.turns, "turns"),
            hp_left=rt.real(self.hp_left, "hp_left"),
            level=rt.real(self.level, "level")
        )


@dataclasses.dataclass(slots=True)
class TallyAnswer(Tally):
    """A `Tally`, with `Status.OK` or the reason for an ordinary "no"."""

    status: Status
    message: str

    def __bool__(self) -> bool:
        """There is a result."""
        return self.status in (Status.OK, Status.PARTIAL)


@dataclasses.dataclass(slots=True)
class Path:
    """The tiles from a start to a goal. After an ordinary "no" it is empty."""

    tiles: list[int]
    """Start and goal included."""
    cost: float
    """The sum of each step's length times the cost of the tile entered."""

    @staticmethod
    def _from_c(raw: c.gp_path) -> Path:
        return Path(raw.tiles[: raw.length], raw.cost)

    def _to_c(self) -> c.gp_path:
        return c.gp_path(
            tiles=arrays.numbers(
                ctypes.c_int32, self.tiles, "tiles"
            ) if rt.length(self.tiles, "tiles") else None,
            length=len(self.tiles),
            cost=rt.real(self.cost, "cost")
        )


@dataclasses.dataclass(slots=True)
class PathAnswer(Path):
    """A `Path`, with `Status.OK` or the reason for an ordinary "no"."""

    status: Status
    message: str

    def __bool__(self) -> bool:
        """There is a result."""
        return self.status in (Status.OK, Status.PARTIAL)


_raw_route_def = rt.defaults(c.gp_route_def, lib.gp_route_def_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class RouteDef:
    """What a random route should be like."""

    start: int = _raw_route_def.start
    """The first tile. Default `NO_TILE`: it must be set."""
    goal: int = _raw_route_def.goal
    """The last tile. Default `NO_TILE`: it must be set."""
    min_length: int = _raw_route_def.min_length
    """In tiles, both ends counted. Default 0, for no limit."""
    max_length: int = _raw_route_def.max_length
    """In tiles, both ends counted. Default 2147483647, for no limit."""
    stride: int = _raw_route_def.stride
    """Tiles to a step. Default 1. With 2, on squares only, the route never touches itself,
    has room for a tower in every bend, and takes no extra link. To cross a seam it needs
    an even number of tiles that way.
    """
    straightness: float = _raw_route_def.straightness
    """From 0, which winds most, to 1, which runs straightest. Default 0.5."""
    box_first: int = _raw_route_def.box_first
    """A corner of a box to stay in: of columns and rows, or among linked blocks of the
    ground. Default `NO_TILE`, for no box.
    """
    box_last: int = _raw_route_def.box_last
    """The opposite corner. Both are inside. Default `NO_TILE`."""
    budget: int = _raw_route_def.budget
    """About the most visits to tiles. Default `ROUTE_BUDGET_AUTO`."""

    @staticmethod
    def _from_c(raw: c.gp_route_def) -> RouteDef:
        return RouteDef(
            start=raw.start,
            goal=raw.goal,
            min_length=raw.min_length,
            max_length=raw.max_length,
            stride=raw.stride,
            straightness=raw.straightness,
            box_first=raw.box_first,
            box_last=raw.box_last,
            budget=raw.budget
        )

    def _to_c(self) -> c.gp_route_def:
        return c.gp_route_def(
            initialised=_raw_route_def.initialised,
            start=rt.int32(self.start, "start"),
            goal=rt.int32(self.goal, "goal"),
            min_length=rt.int32(self.min_length, "min_length"),
            max_length=rt.int32(self.max_length, "max_length"),
            stride=rt.int32(self.stride, "stride"),
            straightness=rt.real(self.straightness, "straightness"),
            box_first=rt.int32(self.box_first, "box_first"),
            box_last=rt.int32(self.box_last, "box_last"),
            budget=rt.int32(self.budget, "budget")
        )


_ROUTE_DEF = RouteDef()


_raw_path_options = rt.defaults(c.gp_path_options, lib.gp_path_options_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class PathOptions:
    """What a search may do."""

    avoid: list[int] = dataclasses.field(
        default_factory=lambda: list(_raw_path_options.avoid[: _raw_path_options.avoid_count])
    )
    """Occupied tiles, which may be left but not entered. Empty by default."""
    stop_beside: bool = bool(_raw_path_options.stop_beside)
    """True ends a step short of the goal, which may be blocked. Default False."""
    take_nearest: bool = bool(_raw_path_options.take_nearest)
    """True settles for the nearest tile that can be reached. Default False."""
    budget: int = _raw_path_options.budget
    """The most tiles to expand, from 0. Default 2147483647."""
    max_cost: float = _raw_path_options.max_cost
    """The costliest path to accept, from 0. Default infinity."""
    approximate: bool = bool(_raw_path_options.approximate)
    """True accepts a slightly costlier path, for a much quicker search over terrain. It
    finds one whenever there is one. Default False.
    """
    fewest_turns: bool = bool(_raw_path_options.fewest_turns)
    """True takes, of the cheapest paths, one with the fewest turns. It overrides
    `approximate`. Default False.
    """
    stops: list[int] = dataclasses.field(
        default_factory=lambda: list(_raw_path_options.stops[: _raw_path_options.stop_count])
    )
    """Tiles that end a move, such as zones of control: they may be entered, and left only if
    they are the start. Empty by default.
    """
    max_advance: float = _raw_path_options.max_advance
    """Cuts the path that is found to its first steps that cost no more than this, such as a
    turn's movement points. From 0. Default infinity.
    """

    @staticmethod
    def _from_c(raw: c.gp_path_options) -> PathOptions:
        return PathOptions(
            avoid=raw.avoid[: raw.avoid_count],
            stop_beside=bool(raw.stop_beside),
            take_nearest=bool(raw.take_nearest),
            budget=raw.budget,
            max_cost=raw.max_cost,
            approximate=bool(raw.approximate),
            fewest_turns=bool(raw.fewest_turns),
            stops=raw.stops[: raw.stop_count],
            max_advance=raw.max_advance
        )

    def _to_c(self) -> c.gp_path_options:
        return c.gp_path_options(
            initialised=_raw_path_options.initialised,
            avoid=arrays.numbers(
                ctypes.c_int32, self.avoid, "avoid"
            ) if rt.length(self.avoid, "avoid") else None,
            avoid_count=len(self.avoid),
            stop_beside=bool(self.stop_beside),
            take_nearest=bool(self.take_nearest),
            budget=rt.int32(self.budget, "budget"),
            max_cost=rt.real(self.max_cost, "max_cost"),
            approximate=bool(self.approximate),
            fewest_turns=bool(self.fewest_turns),
            stops=arrays.numbers(
                ctypes.c_int32, self.stops, "stops"
            ) if rt.length(self.stops, "stops") else None,
            stop_count=len(self.stops),
            max_advance=rt.real(self.max_advance, "max_advance")
        )


_PATH_OPTIONS = PathOptions()


_raw_patrol_def = rt.defaults(c.gp_patrol_def, lib.gp_patrol_def_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class PatrolDef:
    """How to make a `Patrol`."""

    capacity: int = _raw_patrol_def.capacity
    """The most guards: 1 to `MAX_CROWD`. Default 1024."""
    plane: Plane = Plane._of(_raw_patrol_def.plane)
    """With no graph: a `Plane` value. Default `Plane.XZ`."""
    queue: bool = bool(_raw_patrol_def.queue)
    """For a crowd of its own: as in `WalkersDef`. Default False."""
    turn_based: bool = bool(_raw_patrol_def.turn_based)
    """Likewise. Default False."""
    report_steps: bool = bool(_raw_patrol_def.report_steps)
    """Likewise. Default False."""

    @staticmethod
    def _from_c(raw: c.gp_patrol_def) -> PatrolDef:
        return PatrolDef(
            capacity=raw.capacity,
            plane=Plane._of(raw.plane),
            queue=bool(raw.queue),
            turn_based=bool(raw.turn_based),
            report_steps=bool(raw.report_steps)
        )

    def _to_c(self) -> c.gp_patrol_def:
        return c.gp_patrol_def(
            capacity=rt.int32(self.capacity, "capacity"),
            plane=rt.member(self.plane, Plane, "plane"),
            queue=bool(self.queue),
            turn_based=bool(self.turn_based),
            report_steps=bool(self.report_steps)
        )


_PATROL_DEF = PatrolDef()


_raw_guard_report = rt.defaults(c.gp_guard_report, lib.gp_guard_report_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class GuardReport:
    """What the host knows of a guard."""

    id: int = _raw_guard_report.id
    """Which guard. Default `NO_ID`."""
    position: Vec3 = dataclasses.field(
        default_factory=lambda: Vec3._from_c(_raw_guard_report.position)
    )
    """In world units. Default 0, 0, 0."""
    facing: Vec2 = dataclasses.field(default_factory=lambda: Vec2._from_c(_raw_guard_report.facing))
    """East and south, of any length. The default, 0, 0, leaves it as it is."""
    hidden: int = _raw_guard_report.hidden
    """Bit n is set if something hides target n from it. Default 0."""
    trip: Trip = Trip._of(_raw_guard_report.trip)
    """A `Trip` value. Default `Trip.UNDERWAY`. After a chase fails, the guard ignores that
    target until it has moved by more than `attack_range`, or is within it.
    """

    @staticmethod
    def _from_c(raw: c.gp_guard_report) -> GuardReport:
        return GuardReport(
            id=raw.id,
            position=Vec3._from_c(raw.position),
            facing=Vec2._from_c(raw.facing),
            hidden=raw.hidden,
            trip=Trip._of(raw.trip)
        )

    def _to_c(self) -> c.gp_guard_report:
        return c.gp_guard_report(
            id=rt.int32(self.id, "id"),
            position=rt.vector(c.gp_vec3, self.position, "position"),
            facing=rt.vector(c.gp_vec2, self.facing, "facing"),
            hidden=rt.uint32(self.hidden, "hidden"),
            trip=rt.member(self.trip, Trip, "trip")
        )


@dataclasses.dataclass(slots=True)
class PatrolEvent:
    """Something that happened during a step."""

    kind: PatrolKind
    """A `PatrolKind` value."""
    id: int
    """To whom."""
    user: int
    """The caller's number on that guard."""
    state: GuardState
    """A `GuardState` value: its state then."""
    previous: GuardState
    """A `GuardState` value: the state that it left, or else `state`."""
    target: int
    """The number of the target that it was after, or -1."""
    waypoint: int
    """The index of the waypoint that it was making for; otherwise -1."""
    destination: Vec3
    """As in `Guard`."""
    time: float
    """Seconds after the start of the step."""
    target_id: int
    """The member of its crowd that it was after, or `NO_ID`."""
    target_user: int
    """The caller's number on that member, if it is still there; or 0."""

    @staticmethod
    def _from_c(raw: c.gp_patrol_event) -> PatrolEvent:
        return PatrolEvent(
            PatrolKind._of(raw.kind),
            raw.id,
            raw.user,
            GuardState._of(raw.state),
            GuardState._of(raw.previous),
            raw.target,
            raw.waypoint,
            Vec3._from_c(raw.destination),
            raw.time,
            raw.target_id,
            raw.target_user
        )

    def _to_c(self) -> c.gp_patrol_event:
        return c.gp_patrol_event(
            kind=rt.member(self.kind, PatrolKind, "kind"),
            id=rt.int32(self.id, "id"),
            user=rt.int32(self.user, "user"),
            state=rt.member(self.state, GuardState, "state"),
            previous=rt.member(self.previous, GuardState, "previous"),
            target=rt.int32(self.target, "target"),
            waypoint=rt.int32(self.waypoint, "waypoint"),
            destination=rt.vector(c.gp_vec3, self.destination, "destination"),
            time=rt.real(self.time, "time"),
            target_id=rt.int32(self.target_id, "target_id"),
            target_user=rt.int32(self.target_user, "target_user")
        )

    @staticmethod
    def array(length: int) -> ctypes.Array[c.gp_patrol_event]:
        """Room for an `_into` call to fill: C's structs, which have the same fields."""
        return (c.gp_patrol_event * length)()


_raw_profile_def = rt.defaults(c.gp_profile_def, lib.gp_profile_def_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class ProfileDef:
    """How a kind of unit moves."""

    costs: Sequence[int] = dataclasses.field(
        default_factory=lambda: list(bytes(_raw_profile_def.costs[: _raw_profile_def.cost_count]))
    )
    """By terrain: multiplies the tile's own cost, up to `MAX_COST` in all; 0 bars the
    terrain. Kinds past the end count 1. Empty by default.
    """
    size: int = _raw_profile_def.size
    """Tiles along each side, up to `MAX_UNIT_SIZE`; above 1 only on squares. A unit's tile
    is its north-west one, and it pays for the costliest under it. Default 1.
    """
    flies: bool = bool(_raw_profile_def.flies)
    """True crosses cut links and solid tiles, and may stop on those: a flyer, a climber or a
    tower. Terrain still costs and bars. Default False.
    """

    @staticmethod
    def _from_c(raw: c.gp_profile_def) -> ProfileDef:
        return ProfileDef(
            costs=bytes(raw.costs[: raw.cost_count]), size=raw.size, flies=bool(raw.flies)
        )

    def _to_c(self) -> c.gp_profile_def:
        return c.gp_profile_def(
            costs=rt.byte_array(
                arrays.numbers(ctypes.c_uint8, self.costs, "costs")
            ) if rt.length(self.costs, "costs") else None,
            cost_count=len(self.costs),
            size=rt.int32(self.size, "size"),
            flies=bool(self.flies)
        )


_PROFILE_DEF = ProfileDef()


_raw_sight_options = rt.defaults(c.gp_sight_options, lib.gp_sight_options_init)


@dataclasses.dataclass(slots=True, kw_only=True)
class SightOptions:
    """How far, and which way, a viewer looks. A tile counts by its centre, and edges are
    included.
    """

    radius: float = _raw_sight_options.radius
    """World units, 0 or more. Default infinity."""
    facing: Vec2 = dataclasses.field(
        default_factory=lambda: Vec2._from_c(_raw_sight_options.facing)
    )
    """In world x and y (or z). The default, (0, 0), looks all round."""
    cone_cosine: float = _raw_sight_options.cone_cosine
    """Of the angle from `facing` to the cone's edge: -1 to 1. Default 0.5."""

    @staticmethod
    def _from_c(raw: c.gp_sight_options) -> SightOptions:
        return SightOptions(
            radius=raw.radius, facing=Vec2._from_c(raw.facing), cone_cosine=raw.cone_cosine
        )

    def _to_c(self) -> c.gp_sight_options:
        return c.gp_sight_options(
            initialised=_raw_sight_options.initialised,
            radius=rt.real(self.radius, "radius"),
            facing=rt.vector(c.gp_vec2, self.facing, "facing"),
            cone_cosine=rt.real(self.cone_cosine, "cone_cosine")
        )


_SIGHT_OPTIONS = SightOptions()


class Rng(handles.Handle):
    """A source of random numbers.

    The generator is PCG32 (XSH-RR), seeded as its reference implementation seeds it. It
    is not for cryptography. Every call that needs chance takes a `Rng` as an argument;
    none keeps it.
    """

    def __init__(self, seed: int) -> None:
        """Makes a generator from a seed, on stream 0."""
        made = ctypes.c_void_p()
        status = lib.gp_rng_create(rt.as_uint64(rt.uint64(seed, "seed")), ctypes.byref(made))
        if status:
            raise rt.failure(Status(status), "Rng", None)
        self._adopt(made, lib.gp_rng_destroy)
        self._made_by = lambda: ("", [0], None)

    @classmethod
    def from_def(cls, *, seed: int = _RNG_DEF.seed, stream: int = _RNG_DEF.stream) -> Rng:
        """Makes a generator with a stream, a source of bits or an allocator of the caller's.

        :param seed: Any value. Default 0.
        :param stream: Each stream below 2^63 gives a seed another sequence. Default 0.
        """
        raw_def = c.gp_rng_def(seed=rt.uint64(seed, "seed"), stream=rt.uint64(stream, "stream"))
        made = ctypes.c_void_p()
        error = c.gp_error()
        status = lib.gp_rng_create_from_def(
            ctypes.byref(raw_def), ctypes.byref(made), ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Rng.from_def", error)
        self = cls.__new__(cls)
        self._adopt(made, lib.gp_rng_destroy)
        self._made_by = lambda: ("", [0], None)
        return self

    def next(self) -> int:
        """Draws 32 bits."""
        return int(rt.drawn(lib.gp_rng_next(not drawing and self._address or self._checked())))

    def range(self, low: int, high: int) -> int:
        """Draws evenly from `low` to `high`, both included. Returns 0 if `high` is below `low`."""
        return int(
            rt.drawn(
                lib.gp_rng_range(
                    not drawing and self._address or self._checked(),
                    rt.int32(low, "low"),
                    rt.int32(high, "high")
                )
            )
        )

    def unit(self) -> float:
        """Draws evenly from [0, 1), in steps of 2^-53."""
        return float(rt.drawn(lib.gp_rng_unit(not drawing and self._address or self._checked())))

    def real(self, low: float, high: float) -> float:
        """Draws evenly from [`low`, `high`): rounding never gives `high`, unless the two are
        equal. Returns 0 if an end is not finite, or `high` is below `low`.
        """
        return float(
            rt.drawn(
                lib.gp_rng_real(
                    not drawing and self._address or self._checked(),
                    rt.as_float(rt.real(low, "low")),
                    rt.as_float(rt.real(high, "high"))
                )
            )
        )

    def chance(self, probability: float) -> bool:
        """Returns True with the given `probability`, or else False. At 0 or less never, at 1 or
        more always.
        """
        return bool(
            rt.drawn(
                lib.gp_rng_chance(
                    not drawing and self._address or self._checked(),
                    rt.as_double(rt.real(probability, "probability"))
                )
            )
        )

    def dice(self, count: int, sides: int) -> int:
        """Rolls `count` dice, numbered from 1 to `sides`, and returns their sum. Returns 0 if
        either is below 1, `count` is above `MAX_DICE`, or the sum might not fit.
        """
        return int(
            rt.drawn(
                lib.gp_rng_dice(
                    not drawing and self._address or self._checked(),
                    rt.int32(count, "count"),
                    rt.int32(sides, "sides")
                )
            )
        )

    def direction(self) -> Vec2:
        """Draws a direction, evenly round the circle.

        Returns `direction`: Of length 1.
        """
        raw_direction = c.gp_vec2()
        status = rt.drawn(
            lib.gp_rng_direction(
                not drawing and self._address or self._checked(), ctypes.byref(raw_direction)
            )
        )
        if status:
            raise rt.failure(Status(status), "Rng.direction", None)
        return Vec2._from_c(raw_direction)

    def shuffle(self, values: MutableSequence[int] | arrays.NumPyArray) -> None:
        """Puts tiles, ids or indices in an evenly random order.

        :param values: Shuffled in place.
        """
        raw_values = arrays.numbers(ctypes.c_int32, values, "values")
        status = rt.drawn(
            lib.gp_rng_shuffle(
                not drawing and self._address or self._checked(),
                raw_values,
                rt.length(raw_values, "values")
            )
        )
        if status:
            raise rt.failure(Status(status), "Rng.shuffle", None)
        arrays.assign_items(values, raw_values)

    def sample(self, population: int, pick_count: int) -> arrays.Array[int]:
        """Draws different numbers below `population`, in time that follows `pick_count`.

        Returns `picks`: Gets `pick_count` numbers, in an evenly random order.

        - `Status.INVALID_ARGUMENT`: `pick_count` is above `population`.
        """
        raw_picks = rt.room_for(ctypes.c_int32, pick_count, "pick_count")
        status = rt.drawn(
            lib.gp_rng_sample(
                not drawing and self._address or self._checked(),
                rt.int32(population, "population"),
                raw_picks,
                pick_count
            )
        )
        if status:
            raise rt.failure(
                Status(status),
                "Rng.sample",
                None,
                blame.range("population", population, 0, blame.INFINITY),
                "pick_count must be from 0 to population"
            )
        return arrays.numbers_at(ctypes.c_int32, ctypes.addressof(raw_picks), len(raw_picks))

    def pick(self, weights: Sequence[float] | arrays.NumPyArray) -> int:
        """Draws an index, with a chance in proportion to its weight.

        Returns `index`: Never that of a weight of 0.

        - `Status.INVALID_ARGUMENT`: A weight is negative, or their sum is 0 or not finite.
        """
        raw_weights = arrays.numbers(ctypes.c_double, weights, "weights")
        raw_index = ctypes.c_int32()
        status = rt.drawn(
            lib.gp_rng_pick(
                not drawing and self._address or self._checked(),
                raw_weights,
                rt.length(raw_weights, "weights"),
                ctypes.byref(raw_index)
            )
        )
        if status:
            raise rt.failure(
                Status(status),
                "Rng.pick",
                None,
                blame.range("weights", weights, 0, blame.INFINITY),
                "weights must add up to a finite number above 0"
            )
        return raw_index.value

    def save(self) -> bytes:
        """Writes a snapshot, and draws nothing."""
        return rt.snapshot(
            Status,
            "Rng.save",
            lambda *room: lib.gp_rng_save(not drawing and self._address or self._checked(), *room)
        )

    def load(self, bytes: Sequence[int] | arrays.NumPyArray) -> None:
        """Replaces the generator's state and stream with a snapshot's.

        - `Status.BAD_DATA`: The bytes are damaged, cut short, foreign or newer.
        - `Status.INVALID_ARGUMENT`: The generator is the caller's own.
        """
        raw_bytes = arrays.numbers(ctypes.c_uint8, bytes, "bytes")
        error = c.gp_error()
        status = rt.drawn(
            lib.gp_rng_load(
                not drawing and self._address or self._checked(),
                raw_bytes,
                rt.as_size(len(raw_bytes)),
                ctypes.byref(error)
            )
        )
        if status:
            raise rt.failure(Status(status), "Rng.load", error)

    @classmethod
    def from_function(cls, next: Callable[[], int]) -> Rng:
        """Makes a generator that draws from `next`, which returns 32 even bits and may not use
        the library's objects. If it throws, the call goes on as if it had returned zeros, and
        then throws the same.
        """
        return rt.own_generator(cls, Status, next)


class Tilegraph(extras.Grid):
    """Tiles and links.

    A *solid* tile cannot be entered and an *opaque* one cannot be seen through. A *wall*
    is both, a window is solid alone, and smoke opaque alone. Any of it may be edited at
    any time. Whatever is made on a graph notices the edits, uses the graph's allocator
    and keeps the graph alive.

    Many threads may read and search one graph, each with its own finder, field or sight,
    while nobody edits it. A handle that is not in use may be destroyed on any thread at
    any time.
    """

    @classmethod
    def grid(
        cls,
        *,
        width: int = _GRID_DEF.width,
        height: int = _GRID_DEF.height,
        shape: Grid = _GRID_DEF.shape,
        corners: Corners = _GRID_DEF.corners,
        hex_layout: Hex = _GRID_DEF.hex_layout,
        plane: Plane = _GRID_DEF.plane,
        tile_size: float = _GRID_DEF.tile_size,
        origin: Sequence[float] = _GRID_DEF.origin,
        wrap_x: bool = _GRID_DEF.wrap_x,
        wrap_y: bool = _GRID_DEF.wrap_y,
        row_spacing: float = _GRID_DEF.row_spacing,
        column_spacing: float = _GRID_DEF.column_spacing,
        hex_side: float = _GRID_DEF.hex_side,
        isometric: bool = _GRID_DEF.isometric,
        y_up: bool = _GRID_DEF.y_up,
        unit_diagonals: bool = _GRID_DEF.unit_diagonals,
        legend: Sequence[LegendEntry] = _GRID_DEF.legend
    ) -> Tilegraph:
        """Makes a grid of open tiles, each of cost 1.

        - `Status.TOO_LARGE`: Past `MAX_SIDE` or `MAX_TILES`.

        :param width: Columns. Default 16; text supplies its own.
        :param height: Rows. Default 16; text supplies its own.
        :param shape: A `Grid` value. Default `Grid.SQUARE4`.
        :param corners: A `Corners` value. Default `Corners.NONE`.
        :param hex_layout: A `Hex` value. Default `Hex.POINTY_ODD`.
        :param plane: A `Plane` value. Default `Plane.XY`.
        :param tile_size: World units between centres across a side: 1e-6 to 1e6. Default 1.
        :param origin: The minimum corner of the grid's bounds, within a million tiles of 0.
        Default 0, 0, 0.
        :param wrap_x: True joins the east and west edges. It takes 3 columns or more; of flat
        hexes, an even number. Default False.
        :param wrap_y: True joins the north and south edges. It takes 3 rows or more; of
        pointy hexes, an even number. Default False.
        :param row_spacing: World units in y (or z) from one row's centres to the next's,
        within a factor of 1024 of `tile_size`. Default 0, for that of regular tiles; or if
        isometric, `tile_size` / 4.
        :param column_spacing: The same in x, for columns. Default 0, for regular tiles; if
        isometric, `tile_size` / 2.
        :param hex_side: World units along each upright side of a pointy hex, or level side of
        a flat one; at most the spacing of its lines. Default 0, for two thirds of that.
        :param isometric: True draws squares as diamonds: east is toward +x and +y, south
        toward -x and +y. Default False.
        :param y_up: True mirrors y (or z), so that row 0 is at the top in an engine whose y
        is up. Default False.
        :param unit_diagonals: True makes a diagonal step count 1, as a straight one. Default
        False.
        :param legend: What a text's letters or an array's ids mean. Of two entries for one
        id, the later holds. Empty by default.
        """
        raw_def = c.gp_grid_def(
            width=rt.int32(width, "width"),
            height=rt.int32(height, "height"),
            shape=rt.member(shape, Grid, "shape"),
            corners=rt.member(corners, Corners, "corners"),
            hex_layout=rt.member(hex_layout, Hex, "hex_layout"),
            plane=rt.member(plane, Plane, "plane"),
            tile_size=rt.real(tile_size, "tile_size"),
            origin=rt.vector(c.gp_vec3, origin, "origin"),
            wrap_x=bool(wrap_x),
            wrap_y=bool(wrap_y),
            row_spacing=rt.real(row_spacing, "row_spacing"),
            column_spacing=rt.real(column_spacing, "column_spacing"),
            hex_side=rt.real(hex_side, "hex_side"),
            isometric=bool(isometric),
            y_up=bool(y_up),
            unit_diagonals=bool(unit_diagonals),
            legend=rt.structs(
                c.gp_legend_entry,
                [rt.checked(item, LegendEntry, "legend")._to_c() for item in legend]
            ) if rt.length(legend, "legend") else None,
            legend_count=len(legend)
        )
        made = ctypes.c_void_p()
        error = c.gp_error()
        status = lib.gp_tilegraph_create_grid(
            ctypes.byref(raw_def), ctypes.byref(made), ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Tilegraph.grid", error)
        self = cls.__new__(cls)
        self._adopt(made, lib.gp_tilegraph_destroy)
        self._made_by = lambda: ("grid", [], None)
        return self

    @classmethod
    def from_text(
        cls,
        text: str,
        *,
        width: int = _GRID_DEF.width,
        height: int = _GRID_DEF.height,
        shape: Grid = _GRID_DEF.shape,
        corners: Corners = _GRID_DEF.corners,
        hex_layout: Hex = _GRID_DEF.hex_layout,
        plane: Plane = _GRID_DEF.plane,
        tile_size: float = _GRID_DEF.tile_size,
        origin: Sequence[float] = _GRID_DEF.origin,
        wrap_x: bool = _GRID_DEF.wrap_x,
        wrap_y: bool = _GRID_DEF.wrap_y,
        row_spacing: float = _GRID_DEF.row_spacing,
        column_spacing: float = _GRID_DEF.column_spacing,
        hex_side: float = _GRID_DEF.hex_side,
        isometric: bool = _GRID_DEF.isometric,
        y_up: bool = _GRID_DEF.y_up,
        unit_diagonals: bool = _GRID_DEF.unit_diagonals,
        legend: Sequence[LegendEntry] = _GRID_DEF.legend
    ) -> Tilegraph:
        """Makes a grid from rows of text, or from a Moving AI `.map` file.

        The legend in `def_` says what each letter means. Without one, `.` is open and `#` a
        wall; and after a Moving AI header, the letters are those of `Terrain`. The text is
        UTF-8, with any line ending. Blank lines, trailing spaces and an even indent are
        skipped, unless the legend makes a space a tile: then short rows are filled out with
        spaces.

        - `Status.BAD_DATA`: The message gives the line and column.
        - `Status.TOO_LARGE`: Past `MAX_SIDE` or `MAX_TILES`.

        :param width: Columns. Default 16; text supplies its own.
        :param height: Rows. Default 16; text supplies its own.
        :param shape: A `Grid` value. Default `Grid.SQUARE4`.
        :param corners: A `Corners` value. Default `Corners.NONE`.
        :param hex_layout: A `Hex` value. Default `Hex.POINTY_ODD`.
        :param plane: A `Plane` value. Default `Plane.XY`.
        :param tile_size: World units between centres across a side: 1e-6 to 1e6. Default 1.
        :param origin: The minimum corner of the grid's bounds, within a million tiles of 0.
        Default 0, 0, 0.
        :param wrap_x: True joins the east and west edges. It takes 3 columns or more; of flat
        hexes, an even number. Default False.
        :param wrap_y: True joins the north and south edges. It takes 3 rows or more; of
        pointy hexes, an even number. Default False.
        :param row_spacing: World units in y (or z) from one row's centres to the next's,
        within a factor of 1024 of `tile_size`. Default 0, for that of regular tiles; or if
        isometric, `tile_size` / 4.
        :param column_spacing: The same in x, for columns. Default 0, for regular tiles; if
        isometric, `tile_size` / 2.
        :param hex_side: World units along each upright side of a pointy hex, or level side of
        a flat one; at most the spacing of its lines. Default 0, for two thirds of that.
        :param isometric: True draws squares as diamonds: east is toward +x and +y, south
        toward -x and +y. Default False.
        :param y_up: True mirrors y (or z), so that row 0 is at the top in an engine whose y
        is up. Default False.
        :param unit_diagonals: True makes a diagonal step count 1, as a straight one. Default
        False.
        :param legend: What a text's letters or an array's ids mean. Of two entries for one
        id, the later holds. Empty by default.
        """
        raw_def = c.gp_grid_def(
            width=rt.int32(width, "width"),
            height=rt.int32(height, "height"),
            shape=rt.member(shape, Grid, "shape"),
            corners=rt.member(corners, Corners, "corners"),
            hex_layout=rt.member(hex_layout, Hex, "hex_layout"),
            plane=rt.member(plane, Plane, "plane"),
            tile_size=rt.real(tile_size, "tile_size"),
            origin=rt.vector(c.gp_vec3, origin, "origin"),
            wrap_x=bool(wrap_x),
            wrap_y=bool(wrap_y),
            row_spacing=rt.real(row_spacing, "row_spacing"),
            column_spacing=rt.real(column_spacing, "column_spacing"),
            hex_side=rt.real(hex_side, "hex_side"),
            isometric=bool(isometric),
            y_up=bool(y_up),
            unit_diagonals=bool(unit_diagonals),
            legend=rt.structs(
                c.gp_legend_entry,
                [rt.checked(item, LegendEntry, "legend")._to_c() for item in legend]
            ) if rt.length(legend, "legend") else None,
            legend_count=len(legend)
        )
        raw_text = rt.checked(text, str, "text").encode()
        made = ctypes.c_void_p()
        error = c.gp_error()
        status = lib.gp_tilegraph_create_from_text(
            ctypes.byref(raw_def),
            raw_text,
            rt.as_size(len(raw_text)),
            ctypes.byref(made),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Tilegraph.from_text", error)
        self = cls.__new__(cls)
        self._adopt(made, lib.gp_tilegraph_destroy)
        self._made_by = lambda: ("grid", [], None)
        return self

    @classmethod
    def from_ids(
        cls,
        ids: Sequence[int] | arrays.NumPyArray,
        *,
        width: int = _GRID_DEF.width,
        height: int = _GRID_DEF.height,
        shape: Grid = _GRID_DEF.shape,
        corners: Corners = _GRID_DEF.corners,
        hex_layout: Hex = _GRID_DEF.hex_layout,
        plane: Plane = _GRID_DEF.plane,
        tile_size: float = _GRID_DEF.tile_size,
        origin: Sequence[float] = _GRID_DEF.origin,
        wrap_x: bool = _GRID_DEF.wrap_x,
        wrap_y: bool = _GRID_DEF.wrap_y,
        row_spacing: float = _GRID_DEF.row_spacing,
        column_spacing: float = _GRID_DEF.column_spacing,
        hex_side: float = _GRID_DEF.hex_side,
        isometric: bool = _GRID_DEF.isometric,
        y_up: bool = _GRID_DEF.y_up,
        unit_diagonals: bool = _GRID_DEF.unit_diagonals,
        legend: Sequence[LegendEntry] = _GRID_DEF.legend
    ) -> Tilegraph:
        """Makes a grid from tile ids, row by row. The legend in `def_` says what each means. The
        top four bits, where Tiled marks a flipped tile, are ignored, except in ids from -1 to
        -16777216.

        - `Status.BAD_DATA`: The legend lacks an id. The message gives its row and column.

        :param width: Columns. Default 16; text supplies its own.
        :param height: Rows. Default 16; text supplies its own.
        :param shape: A `Grid` value. Default `Grid.SQUARE4`.
        :param corners: A `Corners` value. Default `Corners.NONE`.
        :param hex_layout: A `Hex` value. Default `Hex.POINTY_ODD`.
        :param plane: A `Plane` value. Default `Plane.XY`.
        :param tile_size: World units between centres across a side: 1e-6 to 1e6. Default 1.
        :param origin: The minimum corner of the grid's bounds, within a million tiles of 0.
        Default 0, 0, 0.
        :param wrap_x: True joins the east and west edges. It takes 3 columns or more; of flat
        hexes, an even number. Default False.
        :param wrap_y: True joins the north and south edges. It takes 3 rows or more; of
        pointy hexes, an even number. Default False.
        :param row_spacing: World units in y (or z) from one row's centres to the next's,
        within a factor of 1024 of `tile_size`. Default 0, for that of regular tiles; or if
        isometric, `tile_size` / 4.
        :param column_spacing: The same in x, for columns. Default 0, for regular tiles; if
        isometric, `tile_size` / 2.
        :param hex_side: World units along each upright side of a pointy hex, or level side of
        a flat one; at most the spacing of its lines. Default 0, for two thirds of that.
        :param isometric: True draws squares as diamonds: east is toward +x and +y, south
        toward -x and +y. Default False.
        :param y_up: True mirrors y (or z), so that row 0 is at the top in an engine whose y
        is up. Default False.
        :param unit_diagonals: True makes a diagonal step count 1, as a straight one. Default
        False.
        :param legend: What a text's letters or an array's ids mean. Of two entries for one
        id, the later holds. Empty by default.
        """
        ids = extras.signed_ids(ids)
        raw_def = c.gp_grid_def(
            width=rt.int32(width, "width"),
            height=rt.int32(height, "height"),
            shape=rt.member(shape, Grid, "shape"),
            corners=rt.member(corners, Corners, "corners"),
            hex_layout=rt.member(hex_layout, Hex, "hex_layout"),
            plane=rt.member(plane, Plane, "plane"),
            tile_size=rt.real(tile_size, "tile_size"),
            origin=rt.vector(c.gp_vec3, origin, "origin"),
            wrap_x=bool(wrap_x),
            wrap_y=bool(wrap_y),
            row_spacing=rt.real(row_spacing, "row_spacing"),
            column_spacing=rt.real(column_spacing, "column_spacing"),
            hex_side=rt.real(hex_side, "hex_side"),
            isometric=bool(isometric),
            y_up=bool(y_up),
            unit_diagonals=bool(unit_diagonals),
            legend=rt.structs(
                c.gp_legend_entry,
                [rt.checked(item, LegendEntry, "legend")._to_c() for item in legend]
            ) if rt.length(legend, "legend") else None,
            legend_count=len(legend)
        )
        raw_ids = arrays.numbers(ctypes.c_int32, ids, "ids")
        made = ctypes.c_void_p()
        error = c.gp_error()
        status = lib.gp_tilegraph_create_from_ids(
            ctypes.byref(raw_def),
            raw_ids,
            rt.length(raw_ids, "ids"),
            ctypes.byref(made),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Tilegraph.from_ids", error)
        self = cls.__new__(cls)
        self._adopt(made, lib.gp_tilegraph_destroy)
        self._made_by = lambda: ("grid", [], None)
        return self

    @classmethod
    def from_csv(
        cls,
        text: str,
        *,
        width: int = _GRID_DEF.width,
        height: int = _GRID_DEF.height,
        shape: Grid = _GRID_DEF.shape,
        corners: Corners = _GRID_DEF.corners,
        hex_layout: Hex = _GRID_DEF.hex_layout,
        plane: Plane = _GRID_DEF.plane,
        tile_size: float = _GRID_DEF.tile_size,
        origin: Sequence[float] = _GRID_DEF.origin,
        wrap_x: bool = _GRID_DEF.wrap_x,
        wrap_y: bool = _GRID_DEF.wrap_y,
        row_spacing: float = _GRID_DEF.row_spacing,
        column_spacing: float = _GRID_DEF.column_spacing,
        hex_side: float = _GRID_DEF.hex_side,
        isometric: bool = _GRID_DEF.isometric,
        y_up: bool = _GRID_DEF.y_up,
        unit_diagonals: bool = _GRID_DEF.unit_diagonals,
        legend: Sequence[LegendEntry] = _GRID_DEF.legend
    ) -> Tilegraph:
        """Makes a grid from such ids as CSV, with commas, semicolons, tabs or spaces between
        them.

        - `Status.BAD_DATA`: The message gives the line, and the column counted in cells.

        :param width: Columns. Default 16; text supplies its own.
        :param height: Rows. Default 16; text supplies its own.
        :param shape: A `Grid` value. Default `Grid.SQUARE4`.
        :param corners: A `Corners` value. Default `Corners.NONE`.
        :param hex_layout: A `Hex` value. Default `Hex.POINTY_ODD`.
        :param plane: A `Plane` value. Default `Plane.XY`.
        :param tile_size: World units between centres across a side: 1e-6 to 1e6. Default 1.
        :param origin: The minimum corner of the grid's bounds, within a million tiles of 0.
        Default 0, 0, 0.
        :param wrap_x: True joins the east and west edges. It takes 3 columns or more; of flat
        hexes, an even number. Default False.
        :param wrap_y: True joins the north and south edges. It takes 3 rows or more; of
        pointy hexes, an even number. Default False.
        :param row_spacing: World units in y (or z) from one row's centres to the next's,
        within a factor of 1024 of `tile_size`. Default 0, for that of regular tiles; or if
        isometric, `tile_size` / 4.
        :param column_spacing: The same in x, for columns. Default 0, for regular tiles; if
        isometric, `tile_size` / 2.
        :param hex_side: World units along each upright side of a pointy hex, or level side of
        a flat one; at most the spacing of its lines. Default 0, for two thirds of that.
        :param isometric: True draws squares as diamonds: east is toward +x and +y, south
        toward -x and +y. Default False.
        :param y_up: True mirrors y (or z), so that row 0 is at the top in an engine whose y
        is up. Default False.
        :param unit_diagonals: True makes a diagonal step count 1, as a straight one. Default
        False.
        :param legend: What a text's letters or an array's ids mean. Of two entries for one
        id, the later holds. Empty by default.
        """
        raw_def = c.gp_grid_def(
            width=rt.int32(width, "width"),
            height=rt.int32(height, "height"),
            shape=rt.member(shape, Grid, "shape"),
            corners=rt.member(corners, Corners, "corners"),
            hex_layout=rt.member(hex_layout, Hex, "hex_layout"),
            plane=rt.member(plane, Plane, "plane"),
            tile_size=rt.real(tile_size, "tile_size"),
            origin=rt.vector(c.gp_vec3, origin, "origin"),
            wrap_x=bool(wrap_x),
            wrap_y=bool(wrap_y),
            row_spacing=rt.real(row_spacing, "row_spacing"),
            column_spacing=rt.real(column_spacing, "column_spacing"),
            hex_side=rt.real(hex_side, "hex_side"),
            isometric=bool(isometric),
            y_up=bool(y_up),
            unit_diagonals=bool(unit_diagonals),
            legend=rt.structs(
                c.gp_legend_entry,
                [rt.checked(item, LegendEntry, "legend")._to_c() for item in legend]
            ) if rt.length(legend, "legend") else None,
            legend_count=len(legend)
        )
        raw_text = rt.checked(text, str, "text").encode()
        made = ctypes.c_void_p()
        error = c.gp_error()
        status = lib.gp_tilegraph_create_from_csv(
            ctypes.byref(raw_def),
            raw_text,
            rt.as_size(len(raw_text)),
            ctypes.byref(made),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Tilegraph.from_csv", error)
        self = cls.__new__(cls)
        self._adopt(made, lib.gp_tilegraph_destroy)
        self._made_by = lambda: ("grid", [], None)
        return self

    @classmethod
    def from_positions(
        cls,
        positions: Sequence[Sequence[float]] | arrays.NumPyArray,
        *,
        distance: float = _LINKING_DEF.distance,
        tolerance: float = _LINKING_DEF.tolerance,
        plane: Plane = _LINKING_DEF.plane
    ) -> Tilegraph:
        """Makes a tile of each position, in order, and links them. A step along a link costs 1.

        Links lead both ways, so where two blocks want the same side of a third, the nearer
        gets it. Of two as near, the earlier does.

        - `Status.TOO_LARGE`: Past `MAX_TILES` or `MAX_CLUSTER`.

        :param positions: In world units, within 1e9 of 0.
        :param distance: Linked blocks are closer: 1e-6 to 1e6 world units. Default 1.4.
        :param tolerance: They are out of line by less than this, in world units. Default 0.4.
        :param plane: A `Plane` value. Default `Plane.XZ`.
        """
        raw_def = c.gp_linking_def(
            initialised=_raw_linking_def.initialised,
            distance=rt.real(distance, "distance"),
            tolerance=rt.real(tolerance, "tolerance"),
            plane=rt.member(plane, Plane, "plane")
        )
        raw_positions = rt.vectors(c.gp_vec3, positions, "positions")
        made = ctypes.c_void_p()
        error = c.gp_error()
        status = lib.gp_tilegraph_create_from_positions(
            ctypes.byref(raw_def),
            raw_positions,
            rt.length(raw_positions, "positions"),
            ctypes.byref(made),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Tilegraph.from_positions", error)
        self = cls.__new__(cls)
        self._adopt(made, lib.gp_tilegraph_destroy)
        self._made_by = lambda: ("grid", [], None)
        return self

    @property
    def tile_count(self) -> int:
        """Returns the number of tiles."""
        return int(lib.gp_tilegraph_tile_count(not drawing and self._address or self._checked()))

    @property
    def width(self) -> int:
        """Returns the number of columns, or 0 if the graph is not a grid."""
        return int(lib.gp_tilegraph_width(not drawing and self._address or self._checked()))

    @property
    def height(self) -> int:
        """Returns the number of rows, or 0 if the graph is not a grid."""
        return int(lib.gp_tilegraph_height(not drawing and self._address or self._checked()))

    def tile_at(self, column: int, row: int) -> int:
        """Returns the tile in a column and a row, or `NO_TILE` off the grid."""
        return int(
            lib.gp_tilegraph_tile_at(
                not drawing and self._address or self._checked(),
                rt.int32(column, "column"),
                rt.int32(row, "row")
            )
        )

    def position(self, tile: int) -> Vec3:
        """Finds where a tile is in the world.

        Returns `position`: The tile's centre, in world units.
        """
        raw_position = c.gp_vec3()
        status = lib.gp_tilegraph_position(
            not drawing and self._address or self._checked(),
            rt.int32(tile, "tile"),
            ctypes.byref(raw_position)
        )
        if status:
            raise rt.failure(
                Status(status), "Tilegraph.position", None, blame.tile(self, "tile", tile)
            )
        return Vec3._from_c(raw_position)

    def locate(self, position: Sequence[float]) -> int:
        """Returns the tile under a point of the world, or `NO_TILE`. On a grid, height is
        ignored. Among linked blocks it is the first one below the point, however far; or else
        the nearest within the linking distance.
        """
        raw_position = rt.vector(c.gp_vec3, position, "position")
        return int(
            lib.gp_tilegraph_locate(
                not drawing and self._address or self._checked(), ctypes.byref(raw_position)
            )
        )

    def neighbour(self, tile: int, direction: Direction) -> int:
        """Returns where one step in a `Direction` leads, or `NO_TILE` if it is barred."""
        return int(
            lib.gp_tilegraph_neighbour(
                not drawing and self._address or self._checked(),
                rt.int32(tile, "tile"),
                rt.member(direction, Direction, "direction")
            )
        )

    def can_step(self, from_: int, to: int) -> bool:
        """Returns True if one step leads from `from_` to `to`, by any link, with both open; or
        else False.
        """
        return bool(
            lib.gp_tilegraph_can_step(
                not drawing and self._address or self._checked(),
                rt.int32(from_, "from"),
                rt.int32(to, "to")
            )
        )

    def is_solid(self, tile: int) -> bool:
        """Returns True if the tile is solid, or else False."""
        return bool(
            lib.gp_tilegraph_is_solid(
                not drawing and self._address or self._checked(), rt.int32(tile, "tile")
            )
        )

    def is_opaque(self, tile: int) -> bool:
        """Returns True if the tile is opaque, or else False."""
        return bool(
            lib.gp_tilegraph_is_opaque(
                not drawing and self._address or self._checked(), rt.int32(tile, "tile")
            )
        )

    def cost(self, tile: int) -> int:
        """Returns the cost of entering the tile, or 0 if there is no such tile."""
        return int(
            lib.gp_tilegraph_cost(
                not drawing and self._address or self._checked(), rt.int32(tile, "tile")
            )
        )

    def value(self, layer: Layer, tile: int) -> int:
        """Returns what a `Layer` holds for a tile, or 0 if there is no such tile."""
        return int(
            lib.gp_tilegraph_value(
                not drawing and self._address or self._checked(),
                rt.member(layer, Layer, "layer"),
                rt.int32(tile, "tile")
            )
        )

    def find(self, layer: Layer, value: int, first: int) -> int:
        """Returns the lowest tile from `first` on for which a `Layer` holds `value`, or
        `NO_TILE`. To find them all, start at 0 and go on from each result plus 1.
        """
        return int(
            lib.gp_tilegraph_find(
                not drawing and self._address or self._checked(),
                rt.member(layer, Layer, "layer"),
                rt.int32(value, "value"),
                rt.int32(first, "first")
            )
        )

    def set_wall(self, tile: int, wall: bool) -> None:
        """Makes a tile a wall, which is solid and opaque, or with False open and clear."""
        status = lib.gp_tilegraph_set_wall(
            not drawing and self._address or self._checked(), rt.int32(tile, "tile"), bool(wall)
        )
        if status:
            raise rt.failure(
                Status(status),
                "Tilegraph.set_wall",
                None,
                blame.view(self),
                blame.tile(self, "tile", tile)
            )

    def set_solid(self, tile: int, solid: bool) -> None:
        """Makes a tile solid, or with False open. Whether it can be seen through does not
        change.
        """
        status = lib.gp_tilegraph_set_solid(
            not drawing and self._address or self._checked(), rt.int32(tile, "tile"), bool(solid)
        )
        if status:
            raise rt.failure(
                Status(status),
                "Tilegraph.set_solid",
                None,
                blame.view(self),
                blame.tile(self, "tile", tile)
            )

    def set_opaque(self, tile: int, opaque: bool) -> None:
        """Makes a tile opaque, or with False clear."""
        status = lib.gp_tilegraph_set_opaque(
            not drawing and self._address or self._checked(), rt.int32(tile, "tile"), bool(opaque)
        )
        if status:
            raise rt.failure(
                Status(status),
                "Tilegraph.set_opaque",
                None,
                blame.view(self),
                blame.tile(self, "tile", tile)
            )

    def set_cost(self, tile: int, cost: int) -> None:
        """Sets the cost of entering a tile, from 1 to `MAX_COST`."""
        status = lib.gp_tilegraph_set_cost(
            not drawing and self._address or self._checked(),
            rt.int32(tile, "tile"),
            rt.int32(cost, "cost")
        )
        if status:
            raise rt.failure(
                Status(status),
                "Tilegraph.set_cost",
                None,
                blame.view(self),
                blame.tile(self, "tile", tile),
                blame.range("cost", cost, 1, MAX_COST)
            )

    def set_value(self, layer: Layer, tile: int, value: int) -> None:
        """Sets what a `Layer` holds for a tile, such as its terrain."""
        status = lib.gp_tilegraph_set_value(
            not drawing and self._address or self._checked(),
            rt.member(layer, Layer, "layer"),
            rt.int32(tile, "tile"),
            rt.int32(value, "value")
        )
        if status:
            raise rt.failure(
                Status(status),
                "Tilegraph.set_value",
                None,
                blame.view(self),
                blame.tile(self, "tile", tile),
                blame.range("layer", layer, 0, 5),
                "value must be from 0 to 255, or from 1 for a cost"
            )

    def set_thin_wall(self, tile: int, other: int, wall: bool) -> None:
        """Puts a thin wall between two tiles that share a side, or with False takes it away. It
        cuts their links both ways, and on a grid blocks sight.
        """
        status = lib.gp_tilegraph_set_thin_wall(
            not drawing and self._address or self._checked(),
            rt.int32(tile, "tile"),
            rt.int32(other, "other"),
            bool(wall)
        )
        if status:
            raise rt.failure(
                Status(status),
                "Tilegraph.set_thin_wall",
                None,
                blame.view(self),
                blame.tile(self, "tile", tile),
                blame.tile(self, "other", other),
                "other must share a side with tile"
            )

    def set_link(self, from_: int, to: int, linked: bool) -> None:
        """Makes, or with False cuts, the link that leads one way from `from_` to `to`.

        Between neighbours, cut one way for a ledge and both ways for a fence. A diagonal step
        treats a cut beside it as a corner, and never crosses an unbroken line of cuts.
        Between any other two tiles this is an *extra link* (a ladder, a teleporter), which
        counts as one straight step. Links do not affect sight.

        - `Status.TOO_LARGE`: Past `MAX_EXTRA_LINKS`.
        """
        status = lib.gp_tilegraph_set_link(
            not drawing and self._address or self._checked(),
            rt.int32(from_, "from"),
            rt.int32(to, "to"),
            bool(linked)
        )
        if status:
            raise rt.failure(
                Status(status),
                "Tilegraph.set_link",
                None,
                blame.view(self),
                blame.tile(self, "from_", from_),
                blame.tile(self, "to", to),
                "to must not be from_, nor pass MAX_EXTRA_LINKS links on a tile"
            )

    def layer(self, layer: Layer) -> bytes:
        """Returns a whole `Layer`, by tile."""
        count = rt.Count()
        address = lib.gp_tilegraph_layer(
            not drawing and self._address or self._checked(),
            rt.member(layer, Layer, "layer"),
            count
        )
        return ctypes.string_at(address or 0, count[0])

    def layer_into(self, layer: Layer, into: arrays.Buffer) -> int:
        """Copies `layer()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        count = rt.Count()
        address = lib.gp_tilegraph_layer(
            not drawing and self._address or self._checked(),
            rt.member(layer, Layer, "layer"),
            count
        )
        return arrays.copy(ctypes.c_uint8, 1, address, count[0], into)

    def set_layer(
        self, layer: Layer, values: Sequence[int] | arrays.NumPyArray | Sequence[Sequence[int]]
    ) -> None:
        """Replaces a whole `Layer`. `value_count` must be the number of tiles."""
        values = extras.flat_layer(values, self.width)
        raw_values = arrays.numbers(ctypes.c_uint8, values, "values")
        status = lib.gp_tilegraph_set_layer(
            not drawing and self._address or self._checked(),
            rt.member(layer, Layer, "layer"),
            raw_values,
            rt.length(raw_values, "values")
        )
        if status:
            raise rt.failure(
                Status(status),
                "Tilegraph.set_layer",
                None,
                blame.view(self),
                blame.layer(self, "values", values),
                blame.range("layer", layer, 0, 5),
                "values must be from 1 to MAX_COST for costs"
            )

    def save(self) -> bytes:
        """Writes a snapshot."""
        return rt.snapshot(
            Status,
            "Tilegraph.save",
            lambda *room: lib.gp_tilegraph_save(
                not drawing and self._address or self._checked(), *room
            )
        )

    def load(self, bytes: Sequence[int] | arrays.NumPyArray) -> None:
        """Replaces the whole graph with a snapshot's. Load a graph before the crowds that stand
        on it. Where the layout is the same, what differs arrives as edits, so a rollback is
        cheap.

        - `Status.BAD_DATA`: The bytes are damaged, cut short, foreign or newer.
        - `Status.INVALID_ARGUMENT`: Handles are made on `graph`, and the snapshot has another
        size, shape or place in the world, or another size for a profile whose view has been
        used.
        """
        raw_bytes = arrays.numbers(ctypes.c_uint8, bytes, "bytes")
        error = c.gp_error()
        status = handles.load_level(
            self,
            lambda: lib.gp_tilegraph_load(
                not drawing and self._address or self._checked(),
                raw_bytes,
                rt.as_size(len(raw_bytes)),
                ctypes.byref(error)
            )
        )
        if status:
            raise rt.failure(Status(status), "Tilegraph.load", error)

    def column(self, tile: int) -> int:
        """Returns a tile's column, or -1 if it is no tile of a grid."""
        return int(
            lib.gp_tilegraph_column(
                not drawing and self._address or self._checked(), rt.int32(tile, "tile")
            )
        )

    def row(self, tile: int) -> int:
        """Returns a tile's row, or -1 if it is no tile of a grid."""
        return int(
            lib.gp_tilegraph_row(
                not drawing and self._address or self._checked(), rt.int32(tile, "tile")
            )
        )

    def steps(self, from_: int, to: int) -> int:
        """Returns the fewest steps between two tiles were the grid all open, or -1 if they are
        no tiles of a grid. It is the Manhattan, Chebyshev or hex distance, across a seam if
        that is shorter.
        """
        return int(
            lib.gp_tilegraph_steps(
                not drawing and self._address or self._checked(),
                rt.int32(from_, "from"),
                rt.int32(to, "to")
            )
        )

    def within(self, centre: int, min_steps: int, max_steps: int) -> arrays.Array[int]:
        """Lists the tiles of a grid that are from `min_steps` to `max_steps` from `centre`, as
        `Tilegraph.steps` counts, lowest first. For a ring, make the two the same.
        """
        count = rt.Count()
        raw_tiles: typing.Any = None
        lib.gp_tilegraph_within(
            not drawing and self._address or self._checked(),
            rt.int32(centre, "centre"),
            rt.int32(min_steps, "min_steps"),
            rt.int32(max_steps, "max_steps"),
            raw_tiles,
            count[0],
            count
        )
        raw_tiles = rt.room_for(ctypes.c_int32, count[0], "count")
        status = lib.gp_tilegraph_within(
            not drawing and self._address or self._checked(),
            rt.int32(centre, "centre"),
            rt.int32(min_steps, "min_steps"),
            rt.int32(max_steps, "max_steps"),
            raw_tiles,
            count[0],
            count
        )
        if status:
            raise rt.failure(
                Status(status),
                "Tilegraph.within",
                None,
                blame.tile(self, "centre", centre),
                blame.range("min_steps", min_steps, 0, blame.INFINITY),
                "max_steps must be at least min_steps, on a grid"
            )
        return arrays.numbers_at(ctypes.c_int32, ctypes.addressof(raw_tiles), len(raw_tiles))

    def unit_steps(self, from_: int, from_size: int, to: int, to_size: int) -> int:
        """Returns `Tilegraph.steps` between the nearest tiles of two units, each given by its
        north-west tile and its profile's `size`: 0 if they overlap, 1 if they touch, and -1
        for a bad argument.
        """
        return int(
            lib.gp_tilegraph_unit_steps(
                not drawing and self._address or self._checked(),
                rt.int32(from_, "from"),
                rt.int32(from_size, "from_size"),
                rt.int32(to, "to"),
                rt.int32(to_size, "to_size")
            )
        )

    def unit_within(
        self, centre: int, centre_size: int, size: int, min_steps: int, max_steps: int
    ) -> arrays.Array[int]:
        """Lists the tiles on which a unit of `size` would be from `min_steps` to `max_steps`
        from the unit on `centre`, as `Tilegraph.unit_steps` counts, lowest first. At 0 steps
        they are those that it must `avoid`, or with a size of 1 the other's footprint; at 1,
        a zone of control.
        """
        count = rt.Count()
        raw_tiles: typing.Any = None
        lib.gp_tilegraph_unit_within(
            not drawing and self._address or self._checked(),
            rt.int32(centre, "centre"),
            rt.int32(centre_size, "centre_size"),
            rt.int32(size, "size"),
            rt.int32(min_steps, "min_steps"),
            rt.int32(max_steps, "max_steps"),
            raw_tiles,
            count[0],
            count
        )
        raw_tiles = rt.room_for(ctypes.c_int32, count[0], "count")
        status = lib.gp_tilegraph_unit_within(
            not drawing and self._address or self._checked(),
            rt.int32(centre, "centre"),
            rt.int32(centre_size, "centre_size"),
            rt.int32(size, "size"),
            rt.int32(min_steps, "min_steps"),
            rt.int32(max_steps, "max_steps"),
            raw_tiles,
            count[0],
            count
        )
        if status:
            raise rt.failure(
                Status(status),
                "Tilegraph.unit_within",
                None,
                blame.tile(self, "centre", centre),
                blame.range("centre_size", centre_size, 1, MAX_UNIT_SIZE),
                blame.range("size", size, 1, MAX_UNIT_SIZE),
                blame.range("min_steps", min_steps, 0, blame.INFINITY),
                "max_steps must be at least min_steps, on a grid; sizes must be 1 on hexes"
            )
        return arrays.numbers_at(ctypes.c_int32, ctypes.addressof(raw_tiles), len(raw_tiles))

    def add_profile(
        self,
        *,
        costs: Sequence[int] | arrays.NumPyArray = _PROFILE_DEF.costs,
        size: int = _PROFILE_DEF.size,
        flies: bool = _PROFILE_DEF.flies
    ) -> int:
        """Adds a profile. It takes no memory for each tile until its view is used.

        Returns `profile`: Its number: 1 for the first, and so on. 0 on failure.

        - `Status.TOO_LARGE`: Past `MAX_PROFILES`.

        :param costs: By terrain: multiplies the tile's own cost, up to `MAX_COST` in all; 0
        bars the terrain. Kinds past the end count 1. Empty by default.
        :param size: Tiles along each side, up to `MAX_UNIT_SIZE`; above 1 only on squares. A
        unit's tile is its north-west one, and it pays for the costliest under it. Default 1.
        :param flies: True crosses cut links and solid tiles, and may stop on those: a flyer,
        a climber or a tower. Terrain still costs and bars. Default False.
        """
        raw_def = c.gp_profile_def(
            costs=rt.byte_array(
                arrays.numbers(ctypes.c_uint8, costs, "costs")
            ) if rt.length(costs, "costs") else None,
            cost_count=len(costs),
            size=rt.int32(size, "size"),
            flies=bool(flies)
        )
        raw_profile = ctypes.c_int32()
        error = c.gp_error()
        status = lib.gp_tilegraph_add_profile(
            not drawing and self._address or self._checked(),
            ctypes.byref(raw_def),
            ctypes.byref(raw_profile),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Tilegraph.add_profile", error)
        return raw_profile.value

    def view(self, profile: int) -> Tilegraph:
        """Returns a profile's view, or None if there is no such profile or memory runs out.

        It refuses edits, saves and loads. Its solid tiles are those where the unit cannot
        stand, and its positions are of the unit's centre. The first call for a profile
        allocates, and for threads counts as an edit.
        """
        loan = self._lend(
            Tilegraph,
            lambda: lib.gp_tilegraph_view(
                not drawing and self._address or self._checked(), rt.int32(profile, "profile")
            ),
            profile
        )
        if loan is None:
            raise rt.failure(
                Status.INVALID_ARGUMENT, "Tilegraph.view", None, f"there is no profile {profile}"
            )
        return loan

    def sight_is_clear(self, from_: int, to: int) -> bool:
        """Returns True if nothing opaque stands between two tiles, or else False. The same both
        ways.
        """
        return bool(
            lib.gp_sight_is_clear(
                not drawing and self._address or self._checked(),
                rt.int32(from_, "from"),
                rt.int32(to, "to")
            )
        )

    def sight_line(self, from_: int, to: int) -> tuple[arrays.Array[int], Status]:
        """Lists the tiles of a line of fire, by the rule of `Tilegraph.sight_is_clear`, with
        both ends. Each touches the one before. Among blocks there are only the ends.

        - `Status.PARTIAL`: The line is blocked. It ends on the opaque tile that stops it, or
        before the thin wall.
        """
        count = rt.Count()
        raw_tiles: typing.Any = None
        lib.gp_sight_line(
            not drawing and self._address or self._checked(),
            rt.int32(from_, "from"),
            rt.int32(to, "to"),
            raw_tiles,
            count[0],
            count
        )
        raw_tiles = rt.room_for(ctypes.c_int32, count[0], "count")
        status = lib.gp_sight_line(
            not drawing and self._address or self._checked(),
            rt.int32(from_, "from"),
            rt.int32(to, "to"),
            raw_tiles,
            count[0],
            count
        )
        if status < 0:
            raise rt.failure(
                Status(status),
                "Tilegraph.sight_line",
                None,
                blame.tile(self, "from_", from_),
                blame.tile(self, "to", to)
            )
        return (
            arrays.numbers_at(ctypes.c_int32, ctypes.addressof(raw_tiles), len(raw_tiles)),
            Status._of(status)
        )

    def sight_can_see(
        self,
        viewer: int,
        target: int,
        *,
        radius: float = _SIGHT_OPTIONS.radius,
        facing: Sequence[float] = _SIGHT_OPTIONS.facing,
        cone_cosine: float = _SIGHT_OPTIONS.cone_cosine
    ) -> bool:
        """Returns True if `target` is in the field of view of `viewer`, or else False, at the
        cost of one line.

        :param radius: World units, 0 or more. Default infinity.
        :param facing: In world x and y (or z). The default, (0, 0), looks all round.
        :param cone_cosine: Of the angle from `facing` to the cone's edge: -1 to 1. Default
        0.5.
        """
        raw_options = c.gp_sight_options(
            initialised=_raw_sight_options.initialised,
            radius=rt.real(radius, "radius"),
            facing=rt.vector(c.gp_vec2, facing, "facing"),
            cone_cosine=rt.real(cone_cosine, "cone_cosine")
        )
        return bool(
            lib.gp_sight_can_see(
                not drawing and self._address or self._checked(),
                rt.int32(viewer, "viewer"),
                rt.int32(target, "target"),
                ctypes.byref(raw_options)
            )
        )


class Arena(extras.Crowd):
    """A rectangle or a grid, and the bodies that move in it.

    Bodies pass through each other, and never leave the arena. One that is too large for
    it stands at the least wall on that axis, until there is room. Rounding does not build
    up from step to step. Coordinates, sizes and speeds lie within 1e9 of 0.
    """

    def __init__(
        self,
        *,
        min: Sequence[float] = _ARENA_DEF.min,
        max: Sequence[float] = _ARENA_DEF.max,
        capacity: int = _ARENA_DEF.capacity
    ) -> None:
        """Makes an empty arena with no grid. After this, only `Arena.load` allocates.

        - `Status.TOO_LARGE`: Past `MAX_CROWD`.

        :param min: The minimum corner. Default 0, 0.
        :param max: The greatest corner. Default 16, 16.
        :param capacity: The most bodies at once, up to `MAX_CROWD`. Default 1024.
        """
        raw_def = c.gp_arena_def(
            min=rt.vector(c.gp_vec2, min, "min"),
            max=rt.vector(c.gp_vec2, max, "max"),
            capacity=rt.int32(capacity, "capacity")
        )
        made = ctypes.c_void_p()
        error = c.gp_error()
        status = lib.gp_arena_create(ctypes.byref(raw_def), ctypes.byref(made), ctypes.byref(error))
        if status:
            raise rt.failure(Status(status), "Arena", error)
        self._adopt(made, lib.gp_arena_destroy)
        self._made_by = lambda: ("", [], ArenaDef._from_c(raw_def))

    @classmethod
    def on(
        cls,
        graph: Tilegraph,
        *,
        min: Sequence[float] = _ARENA_DEF.min,
        max: Sequence[float] = _ARENA_DEF.max,
        capacity: int = _ARENA_DEF.capacity
    ) -> Arena:
        """Makes an empty arena that is a square grid's whole area, and whose solid tiles, thin
        walls and fences are walls too. Its x and y are the two coordinates of the grid's
        plane, and the corners in `def_` are not read. Bodies cross the seams of a grid that
        wraps. A view gives its profile's walls.

        It follows edits. A body that is added in a wall goes to the nearest place that has
        room for it, and so, in the next step, does one that an edit has buried.

        - `Status.TOO_LARGE`: Past `MAX_CROWD`.

        :param graph: Is kept alive. It has no hexes, blocks or isometric tiles, nor a large
        profile.
        :param min: The minimum corner. Default 0, 0.
        :param max: The greatest corner. Default 16, 16.
        :param capacity: The most bodies at once, up to `MAX_CROWD`. Default 1024.
        """
        raw_def = c.gp_arena_def(
            min=rt.vector(c.gp_vec2, min, "min"),
            max=rt.vector(c.gp_vec2, max, "max"),
            capacity=rt.int32(capacity, "capacity")
        )
        made = ctypes.c_void_p()
        error = c.gp_error()
        status = lib.gp_arena_create_on(
            rt.address_of(graph, Tilegraph, "graph"),
            ctypes.byref(raw_def),
            ctypes.byref(made),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Arena.on", error)
        self = cls.__new__(cls)
        self._adopt(made, lib.gp_arena_destroy, graph)
        self._made_by = lambda: ("on", [graph], ArenaDef._from_c(raw_def))
        return self

    def resize(self, min: Sequence[float], max: Sequence[float]) -> None:
        """Moves the walls of an arena that has no grid. Bodies that are left outside are brought
        in at once, and do not turn.
        """
        raw_min = rt.vector(c.gp_vec2, min, "min")
        raw_max = rt.vector(c.gp_vec2, max, "max")
        status = lib.gp_arena_resize(
            not drawing and self._address or self._checked(),
            ctypes.byref(raw_min),
            ctypes.byref(raw_max)
        )
        if status:
            raise rt.failure(
                Status(status),
                "Arena.resize",
                None,
                blame.point("min", min, 1000000000.0),
                blame.point("max", max, 1000000000.0),
                "max must be at least min on each axis, in an arena that has no grid"
            )

    def add(
        self,
        rng: Rng | None = None,
        *,
        position: Sequence[float] = _BODY_DEF.position,
        size: Sequence[float] = _BODY_DEF.size,
        speed: float = _BODY_DEF.speed,
        direction: Sequence[float] = _BODY_DEF.direction,
        user: int = _BODY_DEF.user,
        on_hit: Hit = _BODY_DEF.on_hit
    ) -> int:
        """Adds a body, in the last row.

        Returns `id`: The new body's, or `NO_ID` if the call fails.

        - `Status.TOO_LARGE`: The arena is at its capacity.

        :param position: The box's minimum corner. It is brought inside. Default 0, 0.
        :param size: World units, from 0. Default 1, 1.
        :param speed: World units per second, from 0. Default 1.
        :param direction: Of any length. The default, 0, 0, draws one evenly.
        :param user: Any number of the caller's. Default 0.
        :param on_hit: A `Hit` value; with no grid, only the default, `Hit.BOUNCE`.
        """
        raw_def = c.gp_body_def(
            position=rt.vector(c.gp_vec2, position, "position"),
            size=rt.vector(c.gp_vec2, size, "size"),
            speed=rt.real(speed, "speed"),
            direction=rt.vector(c.gp_vec2, direction, "direction"),
            user=rt.int32(user, "user"),
            on_hit=rt.member(on_hit, Hit, "on_hit")
        )
        raw_id = ctypes.c_int32()
        error = c.gp_error()
        status = rt.drawn(
            lib.gp_arena_add(
                not drawing and self._address or self._checked(),
                ctypes.byref(raw_def),
                None if rng is None else rt.address_of(rng, Rng, "rng"),
                ctypes.byref(raw_id),
                ctypes.byref(error)
            )
        )
        if status:
            raise rt.failure(Status(status), "Arena.add", error)
        return raw_id.value

    def remove(self, id: int) -> None:
        """Removes a body. The last row takes its place."""
        status = lib.gp_arena_remove(
            not drawing and self._address or self._checked(), rt.int32(id, "id")
        )
        if status:
            raise rt.failure(Status(status), "Arena.remove", None, blame.id(self, "id", id))

    def set_speed(self, id: int, speed: float) -> None:
        """Sets a body's speed, in world units per second. It keeps its direction, even at 0."""
        status = lib.gp_arena_set_speed(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            rt.as_float(rt.real(speed, "speed"))
        )
        if status:
            raise rt.failure(
                Status(status),
                "Arena.set_speed",
                None,
                blame.id(self, "id", id),
                blame.range("speed", speed, 0, 1000000000)
            )

    def set_direction(self, id: int, direction: Sequence[float]) -> None:
        """Turns a body, which keeps its speed. `direction` has any length but 0."""
        raw_direction = rt.vector(c.gp_vec2, direction, "direction")
        status = lib.gp_arena_set_direction(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            ctypes.byref(raw_direction)
        )
        if status:
            raise rt.failure(
                Status(status),
                "Arena.set_direction",
                None,
                blame.id(self, "id", id),
                "direction must be finite, and not 0, 0"
            )

    def step(self, seconds: float) -> None:
        """Moves every body on by any number of `seconds`, from 0. With no grid, that may be
        through any number of bounces.

        - `Status.TOO_LARGE`: On a grid, a body would pass `MAX_BOUNCES`: take shorter steps.
        """
        status = lib.gp_arena_step(
            not drawing and self._address or self._checked(),
            rt.as_double(rt.real(seconds, "seconds"))
        )
        if status:
            raise rt.failure(
                Status(status),
                "Arena.step",
                None,
                blame.range("seconds", seconds, 0, blame.INFINITY),
                "seconds must be finite, and on a grid make at most MAX_BOUNCES bounces"
            )

    def position(self, id: int) -> Vec2:
        """Finds where a body is.

        Returns `position`: The box's minimum corner.
        """
        raw_position = c.gp_vec2()
        status = lib.gp_arena_position(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            ctypes.byref(raw_position)
        )
        if status:
            raise rt.failure(Status(status), "Arena.position", None, blame.id(self, "id", id))
        return Vec2._from_c(raw_position)

    def get(self, id: int) -> Body:
        """Reads all about one body."""
        raw_body = c.gp_body()
        status = lib.gp_arena_get(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            ctypes.byref(raw_body)
        )
        if status:
            raise rt.failure(Status(status), "Arena.get", None, blame.id(self, "id", id))
        return Body._from_c(raw_body)

    def get_all(self) -> list[Body]:
        """Reads all about every body.

        Returns `rows`: Gets a copy of each, by row.
        """
        raw_rows = (c.gp_body * self.count)()
        status = lib.gp_arena_get_all(
            not drawing and self._address or self._checked(), raw_rows, len(raw_rows)
        )
        if status:
            raise rt.failure(Status(status), "Arena.get_all", None)
        return [Body._from_c(item) for item in raw_rows[:]]

    def get_all_into(self, into: ctypes.Array[c.gp_body]) -> int:
        """Copies `get_all()` to the start of `into`, and returns how many items that is.

        :param into: From `Body.array(n)`.
        """
        row_count = self.count
        status = lib.gp_arena_get_all(
            not drawing and self._address or self._checked(),
            rt.checked_room(c.gp_body, row_count, into),
            row_count
        )
        if status:
            raise rt.failure(Status(status), "Arena.get_all", None)
        return row_count

    def body_at(self, point: Sequence[float]) -> int:
        """Returns the body whose box holds `point`, edges included, or `NO_ID`. Of several it is
        the one in the last row, which is on top if they are drawn in order.
        """
        raw_point = rt.vector(c.gp_vec2, point, "point")
        return int(
            lib.gp_arena_body_at(
                not drawing and self._address or self._checked(), ctypes.byref(raw_point)
            )
        )

    def ids(self) -> arrays.Array[int]:
        """Returns each body's id, by row."""
        count = rt.Count()
        address = lib.gp_arena_ids(not drawing and self._address or self._checked(), count)
        return arrays.numbers_at(ctypes.c_int32, address, count[0])

    def ids_into(self, into: arrays.Buffer) -> int:
        """Copies `ids()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        count = rt.Count()
        address = lib.gp_arena_ids(not drawing and self._address or self._checked(), count)
        return arrays.copy(ctypes.c_int32, 1, address, count[0], into)

    def positions(self) -> arrays.Array[Vec2]:
        """Returns each box's minimum corner, by row, on the terms of `Arena.ids`."""
        count = rt.Count()
        address = lib.gp_arena_positions(not drawing and self._address or self._checked(), count)
        return arrays.vectors_at(Vec2, address, count[0])

    def positions_into(self, into: arrays.Buffer) -> int:
        """Copies `positions()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        count = rt.Count()
        address = lib.gp_arena_positions(not drawing and self._address or self._checked(), count)
        return arrays.copy(ctypes.c_float, 2, address, count[0], into)

    def events(self) -> list[BounceEvent]:
        """Returns an event for each body that bounced in the last step, in the order of their
        rows. On a grid a body has one for each tile, in the order of its hits, and a slide
        has one only as it starts.
        """
        count = rt.Count()
        address = lib.gp_arena_events(not drawing and self._address or self._checked(), count)
        return [BounceEvent._from_c(item) for item in rt.view(c.gp_bounce_event, address, count[0])]

    def events_into(self, into: ctypes.Array[c.gp_bounce_event]) -> int:
        """Copies `events()` to the start of `into`, and returns how many items that is.

        :param into: From `BounceEvent.array(n)`.
        """
        count = rt.Count()
        address = lib.gp_arena_events(not drawing and self._address or self._checked(), count)
        return rt.copy_rows(c.gp_bounce_event, address, count[0], into)

    def save(self) -> bytes:
        """Writes a snapshot. Events are no part of it."""
        return rt.snapshot(
            Status,
            "Arena.save",
            lambda *room: lib.gp_arena_save(not drawing and self._address or self._checked(), *room)
        )

    def load(self, bytes: Sequence[int] | arrays.NumPyArray) -> None:
        """Replaces the walls, the capacity and the bodies with a snapshot's. Ids survive. A
        snapshot of an arena on a grid loads into one on a grid of that size; the graph has
        its own.

        - `Status.BAD_DATA`: The bytes are damaged, cut short, foreign or newer.
        """
        raw_bytes = arrays.numbers(ctypes.c_uint8, bytes, "bytes")
        error = c.gp_error()
        status = lib.gp_arena_load(
            not drawing and self._address or self._checked(),
            raw_bytes,
            rt.as_size(len(raw_bytes)),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Arena.load", error)

    @property
    def count(self) -> int:
        """Returns how many rows there are."""
        count = rt.Count()
        lib.gp_arena_ids(not drawing and self._address or self._checked(), count)
        return count[0]

    @property
    def event_count(self) -> int:
        """Returns how many events there are."""
        count = rt.Count()
        lib.gp_arena_events(not drawing and self._address or self._checked(), count)
        return count[0]

    _lanes = 2


class Walkers(extras.Crowd):
    """A crowd of walkers on one graph.

    Every member is a *walker*, and takes the orders of walk.h. The chasers of chase.h and
    the guards of patrol.h are walkers that also choose for themselves, and can share a
    crowd with any others.

    Whole arrays share one order of rows. A new walker takes the last row, and the last
    row takes the place of one that is removed.
    """

    def __init__(
        self,
        graph: Tilegraph,
        *,
        capacity: int = _WALKERS_DEF.capacity,
        queue: bool = _WALKERS_DEF.queue,
        turn_based: bool = _WALKERS_DEF.turn_based,
        report_steps: bool = _WALKERS_DEF.report_steps
    ) -> None:
        """Makes an empty crowd on `graph`.

        - `Status.TOO_LARGE`: The capacity is past `MAX_CROWD`.

        :param capacity: The most walkers: 1 to `MAX_CROWD`. Default 1024.
        :param queue: True makes walkers take up their tiles. They go round each other, let
        their own team pass and step back after, and gather round a goal that is taken. Any
        that are added on one tile spread out. Default False.
        :param turn_based: True counts time in turns and speed in steps per turn, diagonal
        ones too. Step by 1 for a turn, or by parts of 1 to animate it. Default False.
        :param report_steps: True reports `Walk.STEPPED` on every tile. Default False.
        """
        raw_def = c.gp_walkers_def(
            capacity=rt.int32(capacity, "capacity"),
            queue=bool(queue),
            turn_based=bool(turn_based),
            report_steps=bool(report_steps)
        )
        made = ctypes.c_void_p()
        error = c.gp_error()
        status = lib.gp_walkers_create(
            rt.address_of(graph, Tilegraph, "graph"),
            ctypes.byref(raw_def),
            ctypes.byref(made),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Walkers", error)
        self._adopt(made, lib.gp_walkers_destroy, graph)
        self._made_by = lambda: ("", [graph], WalkersDef._from_c(raw_def))

    def add(
        self,
        *,
        tile: int = _WALKER_DEF.tile,
        speed: float = _WALKER_DEF.speed,
        hop_height: float = _WALKER_DEF.hop_height,
        user: int = _WALKER_DEF.user,
        profile: int = _WALKER_DEF.profile,
        team: int = _WALKER_DEF.team,
        stands_firm: bool = _WALKER_DEF.stands_firm,
        slowed_by_cost: bool = _WALKER_DEF.slowed_by_cost
    ) -> int | None:
        """Adds a walker, with no order.

        Returns `id`: Names it until it is removed; `NO_ID` if it was not added.

        - `Status.START_BLOCKED`: Its tile is solid, so it was not added.
        - `Status.TOO_LARGE`: The crowd is full.

        :param tile: Where it stands; for a large unit, its north-west tile. Default 0.
        :param speed: World units per second, or if `turn_based` steps per turn; from 0 to
        `MAX_WALK_SPEED` tiles. Default `AUTO`: 1 tile.
        :param hop_height: The top of each step's arc, from 0 to 1e9 world units. Default 0:
        it slides.
        :param user: Any number of the caller's. Default 0.
        :param profile: The number of its profile. To search as it does, use `Tilegraph.view`.
        Default 0.
        :param team: Below `MAX_TEAMS`. It makes way only for its own team. Default 0.
        :param stands_firm: True makes way for nobody. Default False.
        :param slowed_by_cost: True multiplies a step's time by its tile's cost, so `speed` is
        that at cost 1. Default False.
        """
        raw_def = c.gp_walker_def(
            initialised=_raw_walker_def.initialised,
            tile=rt.int32(tile, "tile"),
            speed=rt.real(speed, "speed"),
            hop_height=rt.real(hop_height, "hop_height"),
            user=rt.int32(user, "user"),
            profile=rt.int32(profile, "profile"),
            team=rt.int32(team, "team"),
            stands_firm=bool(stands_firm),
            slowed_by_cost=bool(slowed_by_cost)
        )
        raw_id = ctypes.c_int32()
        error = c.gp_error()
        status = lib.gp_walkers_add(
            not drawing and self._address or self._checked(),
            ctypes.byref(raw_def),
            ctypes.byref(raw_id),
            ctypes.byref(error)
        )
        if status < 0:
            raise rt.failure(Status(status), "Walkers.add", error)
        if status:
            return None
        return raw_id.value

    def remove(self, id: int) -> None:
        """Removes any member. The events of the last step stay as they are."""
        status = lib.gp_walkers_remove(
            not drawing and self._address or self._checked(), rt.int32(id, "id")
        )
        if status:
            raise rt.failure(Status(status), "Walkers.remove", None, blame.id(self, "id", id))

    def step(self, seconds: float) -> None:
        """Advances every member by `seconds`, or in a turn-based crowd by that many turns:
        chasers and guards too. Edits to the graph take effect here, even in a step of 0
        seconds.

        - `Status.TOO_LARGE`: Past `MAX_STEP_SECONDS`, or a walker with an order is fast
        enough to pass more than `MAX_STEP_TILES`.
        """
        status = lib.gp_walkers_step(
            not drawing and self._address or self._checked(),
            rt.as_double(rt.real(seconds, "seconds"))
        )
        if status:
            raise rt.failure(
                Status(status),
                "Walkers.step",
                None,
                blame.range("seconds", seconds, 0, MAX_STEP_SECONDS),
                "seconds must be so few that nobody passes over MAX_STEP_TILES tiles in one step"
            )

    def events(self) -> list[WalkEvent]:
        """Returns the events of the last step, in order of time and then of id."""
        count = rt.Count()
        address = lib.gp_walkers_events(not drawing and self._address or self._checked(), count)
        return [WalkEvent._from_c(item) for item in rt.view(c.gp_walk_event, address, count[0])]

    def events_into(self, into: ctypes.Array[c.gp_walk_event]) -> int:
        """Copies `events()` to the start of `into`, and returns how many items that is.

        :param into: From `WalkEvent.array(n)`.
        """
        count = rt.Count()
        address = lib.gp_walkers_events(not drawing and self._address or self._checked(), count)
        return rt.copy_rows(c.gp_walk_event, address, count[0], into)

    def position(self, id: int) -> Vec3:
        """Finds where a walker is.

        Returns `position`: In world units, with the height of its hop.
        """
        raw_position = c.gp_vec3()
        status = lib.gp_walkers_position(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            ctypes.byref(raw_position)
        )
        if status:
            raise rt.failure(Status(status), "Walkers.position", None, blame.id(self, "id", id))
        return Vec3._from_c(raw_position)

    def positions(self) -> arrays.Array[Vec3]:
        """Returns every position, by row."""
        count = rt.Count()
        address = lib.gp_walkers_positions(not drawing and self._address or self._checked(), count)
        return arrays.vectors_at(Vec3, address, count[0])

    def positions_into(self, into: arrays.Buffer) -> int:
        """Copies `positions()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        count = rt.Count()
        address = lib.gp_walkers_positions(not drawing and self._address or self._checked(), count)
        return arrays.copy(ctypes.c_float, 3, address, count[0], into)

    def ids(self) -> arrays.Array[int]:
        """Returns every id, by row."""
        count = rt.Count()
        address = lib.gp_walkers_ids(not drawing and self._address or self._checked(), count)
        return arrays.numbers_at(ctypes.c_int32, address, count[0])

    def ids_into(self, into: arrays.Buffer) -> int:
        """Copies `ids()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        count = rt.Count()
        address = lib.gp_walkers_ids(not drawing and self._address or self._checked(), count)
        return arrays.copy(ctypes.c_int32, 1, address, count[0], into)

    def tiles(self) -> arrays.Array[int]:
        """Returns the tile under every walker, by row: the nearer end of its step, or the way
        out for one that is in a wall. They suit a path's `avoid` list and the `sources` of
        `Pathfinder.check_if_solid`, but they include every guard and tower, and of a large
        unit only its north-west tile: for the rest see `Tilegraph.unit_within`.
        """
        count = rt.Count()
        address = lib.gp_walkers_tiles(not drawing and self._address or self._checked(), count)
        return arrays.numbers_at(ctypes.c_int32, address, count[0])

    def tiles_into(self, into: arrays.Buffer) -> int:
        """Copies `tiles()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        count = rt.Count()
        address = lib.gp_walkers_tiles(not drawing and self._address or self._checked(), count)
        return arrays.copy(ctypes.c_int32, 1, address, count[0], into)

    def on_tile(self, tile: int) -> arrays.Array[int]:
        """Returns the ids of those who are on a tile, lowest first: by the nearer end of their
        step, and a large unit on each tile that it covers.
        """
        count = rt.Count()
        address = lib.gp_walkers_on_tile(
            not drawing and self._address or self._checked(), rt.int32(tile, "tile"), count
        )
        return arrays.numbers_at(ctypes.c_int32, address, count[0])

    def on_tile_into(self, tile: int, into: arrays.Buffer) -> int:
        """Copies `on_tile()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        count = rt.Count()
        address = lib.gp_walkers_on_tile(
            not drawing and self._address or self._checked(), rt.int32(tile, "tile"), count
        )
        return arrays.copy(ctypes.c_int32, 1, address, count[0], into)

    def within(self, centre: Sequence[float], radius: float) -> arrays.Array[int]:
        """Returns the ids of those within `radius` of a point along the ground, edge included:
        nearest first, and of equals the lowest. The cost follows the answer, not the crowd.
        """
        raw_centre = rt.vector(c.gp_vec3, centre, "centre")
        count = rt.Count()
        address = lib.gp_walkers_within(
            not drawing and self._address or self._checked(),
            ctypes.byref(raw_centre),
            rt.as_float(rt.real(radius, "radius")),
            count
        )
        return arrays.numbers_at(ctypes.c_int32, address, count[0])

    def within_into(self, centre: Sequence[float], radius: float, into: arrays.Buffer) -> int:
        """Copies `within()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        raw_centre = rt.vector(c.gp_vec3, centre, "centre")
        count = rt.Count()
        address = lib.gp_walkers_within(
            not drawing and self._address or self._checked(),
            ctypes.byref(raw_centre),
            rt.as_float(rt.real(radius, "radius")),
            count
        )
        return arrays.copy(ctypes.c_int32, 1, address, count[0], into)

    def get(self, id: int) -> Walker:
        """Reads all about one walker."""
        raw_walker = c.gp_walker()
        status = lib.gp_walkers_get(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            ctypes.byref(raw_walker)
        )
        if status:
            raise rt.failure(Status(status), "Walkers.get", None, blame.id(self, "id", id))
        return Walker._from_c(raw_walker)

    def get_all(self) -> list[Walker]:
        """Reads all about every walker.

        Returns `rows`: Gets a copy of each, by row.
        """
        raw_rows = (c.gp_walker * self.count)()
        status = lib.gp_walkers_get_all(
            not drawing and self._address or self._checked(), raw_rows, len(raw_rows)
        )
        if status:
            raise rt.failure(Status(status), "Walkers.get_all", None)
        return [Walker._from_c(item) for item in raw_rows[:]]

    def get_all_into(self, into: ctypes.Array[c.gp_walker]) -> int:
        """Copies `get_all()` to the start of `into`, and returns how many items that is.

        :param into: From `Walker.array(n)`.
        """
        row_count = self.count
        status = lib.gp_walkers_get_all(
            not drawing and self._address or self._checked(),
            rt.checked_room(c.gp_walker, row_count, into),
            row_count
        )
        if status:
            raise rt.failure(Status(status), "Walkers.get_all", None)
        return row_count

    def save(self) -> bytes:
        """Writes a snapshot, without the events, the graph, or the chases and patrols made on
        the crowd.
        """
        return rt.snapshot(
            Status,
            "Walkers.save",
            lambda *room: lib.gp_walkers_save(
                not drawing and self._address or self._checked(), *room
            )
        )

    def load(self, bytes: Sequence[int] | arrays.NumPyArray) -> None:
        """Replaces the crowd, its settings included, with a snapshot's. Load the graph first,
        and after it each chase and patrol that is made on it: until then their members are
        plain walkers.

        - `Status.BAD_DATA`: The bytes are damaged, cut short, foreign or newer, or were saved
        on a graph of another layout.
        """
        raw_bytes = arrays.numbers(ctypes.c_uint8, bytes, "bytes")
        error = c.gp_error()
        status = lib.gp_walkers_load(
            not drawing and self._address or self._checked(),
            raw_bytes,
            rt.as_size(len(raw_bytes)),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Walkers.load", error)

    def follow(self, id: int, tiles: Sequence[int] | arrays.NumPyArray) -> None:
        """Orders a walker to a tile, or along a path such as one from `Pathfinder.find` or
        `Pathfinder.generate`.

        It picks the path up at its own tile, or else walks to the path's start. Tiles that
        are not linked are joined by the cheapest path, so corners or a single goal will do.
        If an edit breaks the path, it takes the cheapest to the last tile, and gives up that
        detour when its cause is gone. The same order may be given on every frame.

        - `Status.TOO_LARGE`: The path has more than `MAX_TILES` tiles.

        :param tiles: An empty list stops the walker.
        """
        raw_tiles = arrays.numbers(ctypes.c_int32, tiles, "tiles")
        status = lib.gp_walkers_follow(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            raw_tiles,
            rt.length(raw_tiles, "tiles")
        )
        if status:
            raise rt.failure(
                Status(status),
                "Walkers.follow",
                None,
                blame.tile(self, "tiles", tiles),
                blame.id(self, "id", id)
            )

    def seek(self, id: int, goals: Sequence[int] | arrays.NumPyArray) -> None:
        """Orders a walker to the nearest of `goals`, by the cheapest path as edits change it.

        Many walkers with one list of goals share a flow field. If they take up their tiles
        they fill the goals from the back, one each. That suits places that last. For goods
        that run out, give each walker its own with `Pathfinder.find_nearest` and
        `Walkers.follow`.

        - `Status.TOO_LARGE`: More than `MAX_TILES` goals.

        :param goals: An empty list stops the walker.
        """
        raw_goals = arrays.numbers(ctypes.c_int32, goals, "goals")
        status = lib.gp_walkers_seek(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            raw_goals,
            rt.length(raw_goals, "goals")
        )
        if status:
            raise rt.failure(
                Status(status),
                "Walkers.seek",
                None,
                blame.tile(self, "goals", goals),
                blame.id(self, "id", id)
            )

    def order(
        self,
        id: int,
        *,
        tiles: Sequence[int] | arrays.NumPyArray = _ORDER_DEF.tiles,
        kind: Order = _ORDER_DEF.kind,
        stop_beside: bool = _ORDER_DEF.stop_beside,
        smooth: bool = _ORDER_DEF.smooth
    ) -> None:
        """Gives either of those orders, with options.

        - `Status.TOO_LARGE`: More than `MAX_TILES` tiles.

        :param tiles: The path or the goals. Empty by default.
        :param kind: A `Order` value. Default `Order.FOLLOW`.
        :param stop_beside: True ends a step short of the goal, which may be solid. Default
        False.
        :param smooth: True follows a path in straight lines at any angle, wherever they are
        clear: through each of the waypoints of `Pathfinder.smooth`, or to a single goal. Not
        by turns, nor among linked blocks. Default False.
        """
        raw_def = c.gp_order_def(
            tiles=arrays.numbers(
                ctypes.c_int32, tiles, "tiles"
            ) if rt.length(tiles, "tiles") else None,
            tile_count=len(tiles),
            kind=rt.member(kind, Order, "kind"),
            stop_beside=bool(stop_beside),
            smooth=bool(smooth)
        )
        error = c.gp_error()
        status = lib.gp_walkers_order(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            ctypes.byref(raw_def),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Walkers.order", error)

    def move(self, id: int, direction: Direction) -> Status:
        """Orders a walker to take one step. If that is barred or taken when its time comes, the
        order is dropped: it moves nobody aside.

        - `Status.UNREACHABLE`: The step is barred now, and the walker keeps its old order.

        :param direction: A `Direction` value.
        """
        status = lib.gp_walkers_move(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            rt.member(direction, Direction, "direction")
        )
        if status < 0:
            raise rt.failure(
                Status(status),
                "Walkers.move",
                None,
                blame.id(self, "id", id),
                blame.range("direction", direction, 0, 7)
            )
        return Status._of(status)

    def steer(self, id: int, direction: Direction, buffered: bool) -> None:
        """Steers a walker by the key that is held. Call it on each frame, or when the keys
        change.

        A tap is one tile, a hold is an even speed, and a push against an obstacle turns the
        walker to face it. A press replaces its order; no `Walk.ARRIVED` or `Walk.BLOCKED`
        follows.

        :param direction: A `Direction` value, or `NO_DIRECTION` once the keys are let go.
        :param buffered: True remembers a turn that is barred, runs on, and takes it at the
        first opening; and it reverses at once, in mid-step.
        """
        status = lib.gp_walkers_steer(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            rt.member(direction, Direction, "direction"),
            bool(buffered)
        )
        if status:
            raise rt.failure(
                Status(status),
                "Walkers.steer",
                None,
                blame.id(self, "id", id),
                blame.range("direction", direction, -1, 7)
            )

    def place(self, id: int, tile: int, seconds: float) -> Status:
        """Puts any member on a tile, to teleport it or knock it back. It takes up that tile and
        frees its old ones at once, and keeps its id, and its order or behaviour.

        - `Status.GOAL_BLOCKED`: The tile is solid or taken, so it stays as it was.

        :param seconds: How long it slides there, in a straight line: 0 to `MAX_STEP_SECONDS`.
        """
        status = lib.gp_walkers_place(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            rt.int32(tile, "tile"),
            rt.as_double(rt.real(seconds, "seconds"))
        )
        if status < 0:
            raise rt.failure(
                Status(status),
                "Walkers.place",
                None,
                blame.tile(self, "tile", tile),
                blame.id(self, "id", id),
                blame.range("seconds", seconds, 0, MAX_STEP_SECONDS)
            )
        return Status._of(status)

    def face(self, id: int, point: Sequence[float]) -> None:
        """Turns any member to face a point of the world, until it next sets off."""
        raw_point = rt.vector(c.gp_vec3, point, "point")
        status = lib.gp_walkers_face(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            ctypes.byref(raw_point)
        )
        if status:
            raise rt.failure(
                Status(status),
                "Walkers.face",
                None,
                blame.id(self, "id", id),
                blame.point("point", point, 1000000000000000.0)
            )

    def set_speed(self, id: int, speed: float) -> None:
        """Changes a walker's speed at once, in world units per second. At 0 it hangs where it
        is.
        """
        status = lib.gp_walkers_set_speed(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            rt.as_float(rt.real(speed, "speed"))
        )
        if status:
            raise rt.failure(
                Status(status),
                "Walkers.set_speed",
                None,
                blame.id(self, "id", id),
                blame.range("speed", speed, 0, blame.INFINITY),
                "speed must be from 0 to MAX_WALK_SPEED tiles a second"
            )

    def set_team(self, id: int, team: int, stands_firm: bool) -> None:
        """Changes whom a walker makes way for.

        :param team: Below `MAX_TEAMS`.
        :param stands_firm: True makes way for nobody.
        """
        status = lib.gp_walkers_set_team(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            rt.int32(team, "team"),
            bool(stands_firm)
        )
        if status:
            raise rt.failure(
                Status(status),
                "Walkers.set_team",
                None,
                blame.id(self, "id", id),
                blame.index("team", team, MAX_TEAMS)
            )

    @property
    def count(self) -> int:
        """Returns how many rows there are."""
        count = rt.Count()
        lib.gp_walkers_ids(not drawing and self._address or self._checked(), count)
        return count[0]

    @property
    def event_count(self) -> int:
        """Returns how many events there are."""
        count = rt.Count()
        lib.gp_walkers_events(not drawing and self._address or self._checked(), count)
        return count[0]


class Chase(extras.Crowd):
    """Chasers in one crowd, and their numbered targets.

    Chasers are members of a crowd (crowd.h) that do their own pathfinding. A target is a
    numbered point that the game moves, or another member of the crowd.

    Distances are measured along the ground, and at every instant of a step, so nobody
    hops over a chaser or slips through one between two frames. A large unit is measured
    from its nearest tile. Nothing is caught through a wall, a thin wall, a corner where
    two walls touch or a floor, nor while either is on an extra link.
    """

    def __init__(
        self,
        graph: Tilegraph,
        *,
        capacity: int = _CHASE_DEF.capacity,
        queue: bool = _CHASE_DEF.queue,
        turn_based: bool = _CHASE_DEF.turn_based,
        catch_radius: float = _CHASE_DEF.catch_radius,
        near_radius: float = _CHASE_DEF.near_radius,
        report_steps: bool = _CHASE_DEF.report_steps,
        report_beside: bool = _CHASE_DEF.report_beside
    ) -> None:
        """Makes a chase on `graph`, in a crowd of its own, with no chasers and no targets.

        - `Status.TOO_LARGE`: The capacity is past `MAX_CROWD`.

        :param capacity: The most chasers: 1 to `MAX_CROWD`. Default 1024.
        :param queue: As in `WalkersDef`: they surround their target. Default False.
        :param turn_based: True counts time in turns, as in `WalkersDef`. Default False.
        :param catch_radius: Up to 1e12 world units; 0 never catches. Members that take up
        tiles cannot overlap, so between them it is raised to reach the next tile. Default
        `AUTO`: 0.75 tiles.
        :param near_radius: 0 to 1e12 world units. Default `AUTO`: 1.5 tiles.
        :param report_steps: As in `WalkersDef`. Default False.
        :param report_beside: True reports `ChaseKind.BESIDE` at the end of each turn, or of
        each second. Default False.
        """
        raw_def = c.gp_chase_def(
            initialised=_raw_chase_def.initialised,
            capacity=rt.int32(capacity, "capacity"),
            queue=bool(queue),
            turn_based=bool(turn_based),
            catch_radius=rt.real(catch_radius, "catch_radius"),
            near_radius=rt.real(near_radius, "near_radius"),
            report_steps=bool(report_steps),
            report_beside=bool(report_beside)
        )
        made = ctypes.c_void_p()
        error = c.gp_error()
        status = lib.gp_chase_create(
            rt.address_of(graph, Tilegraph, "graph"),
            ctypes.byref(raw_def),
            ctypes.byref(made),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Chase", error)
        self._adopt(made, lib.gp_chase_destroy, graph)
        self._made_by = lambda: ("", [graph], ChaseDef._from_c(raw_def))

    @classmethod
    def on(
        cls,
        crowd: Walkers,
        *,
        capacity: int = _CHASE_DEF.capacity,
        queue: bool = _CHASE_DEF.queue,
        turn_based: bool = _CHASE_DEF.turn_based,
        catch_radius: float = _CHASE_DEF.catch_radius,
        near_radius: float = _CHASE_DEF.near_radius,
        report_steps: bool = _CHASE_DEF.report_steps,
        report_beside: bool = _CHASE_DEF.report_beside
    ) -> Chase:
        """Makes a chase whose chasers join `crowd`, and so share its ids, its clock and its
        tiles. The crowd's own `queue`, `turn_based` and `report_steps` hold.

        - `Status.TOO_LARGE`: Past `MAX_CROWD` or `MAX_BEHAVIOURS`.

        :param capacity: The most chasers: 1 to `MAX_CROWD`. Default 1024.
        :param queue: As in `WalkersDef`: they surround their target. Default False.
        :param turn_based: True counts time in turns, as in `WalkersDef`. Default False.
        :param catch_radius: Up to 1e12 world units; 0 never catches. Members that take up
        tiles cannot overlap, so between them it is raised to reach the next tile. Default
        `AUTO`: 0.75 tiles.
        :param near_radius: 0 to 1e12 world units. Default `AUTO`: 1.5 tiles.
        :param report_steps: As in `WalkersDef`. Default False.
        :param report_beside: True reports `ChaseKind.BESIDE` at the end of each turn, or of
        each second. Default False.
        """
        raw_def = c.gp_chase_def(
            initialised=_raw_chase_def.initialised,
            capacity=rt.int32(capacity, "capacity"),
            queue=bool(queue),
            turn_based=bool(turn_based),
            catch_radius=rt.real(catch_radius, "catch_radius"),
            near_radius=rt.real(near_radius, "near_radius"),
            report_steps=bool(report_steps),
            report_beside=bool(report_beside)
        )
        made = ctypes.c_void_p()
        error = c.gp_error()
        status = lib.gp_chase_create_on(
            rt.address_of(crowd, Walkers, "crowd"),
            ctypes.byref(raw_def),
            ctypes.byref(made),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Chase.on", error)
        self = cls.__new__(cls)
        self._adopt(made, lib.gp_chase_destroy, crowd)
        self._made_by = lambda: ("on", [crowd], ChaseDef._from_c(raw_def))
        return self

    def move_target(self, target: int, position: Sequence[float] | None, seconds: float) -> None:
        """Sends a target in a straight line to `position`, and its chasers to the tile there.
        Call it before each step with that step's length, or once for a whole move. A target
        that is new, or is given 0 seconds, appears there at once. It crosses a seam if that
        is shorter, and takes an extra link that leads most of the way.

        :param position: Within 1e12 world units of 0. None takes the target away.
        """
        raw_position = None if position is None else rt.vector(c.gp_vec3, position, "position")
        status = lib.gp_chase_move_target(
            not drawing and self._address or self._checked(),
            rt.int32(target, "target"),
            None if raw_position is None else ctypes.byref(raw_position),
            rt.as_double(rt.real(seconds, "seconds"))
        )
        if status:
            raise rt.failure(
                Status(status),
                "Chase.move_target",
                None,
                blame.range("seconds", seconds, 0, MAX_STEP_SECONDS),
                blame.index("target", target, MAX_CHASE_TARGETS),
                blame.point("position", position, 1000000000000.0)
            )

    def set_aim(self, target: int, aim: Sequence[float] | None) -> None:
        """Makes the chasers with this `target` number steer for `aim`, while they still catch
        only what they are after. For an aim that is off the map or shut off, they go as near
        as they can.

        :param aim: Within 1e12 world units of 0. With None they steer for their target again.
        """
        raw_aim = None if aim is None else rt.vector(c.gp_vec3, aim, "aim")
        status = lib.gp_chase_set_aim(
            not drawing and self._address or self._checked(),
            rt.int32(target, "target"),
            None if raw_aim is None else ctypes.byref(raw_aim)
        )
        if status:
            raise rt.failure(
                Status(status),
                "Chase.set_aim",
                None,
                blame.index("target", target, MAX_CHASE_TARGETS),
                blame.point("aim", aim, 1000000000000.0)
            )

    def add(
        self,
        rng: Rng,
        *,
        tile: int = _CHASER_DEF.tile,
        spawn_distance: float = _CHASER_DEF.spawn_distance,
        target: int = _CHASER_DEF.target,
        way: Way = _CHASER_DEF.way,
        random_chance: float = _CHASER_DEF.random_chance,
        term: float = _CHASER_DEF.term,
        speed: float = _CHASER_DEF.speed,
        hop_height: float = _CHASER_DEF.hop_height,
        stop_beside: bool = _CHASER_DEF.stop_beside,
        user: int = _CHASER_DEF.user,
        profile: int = _CHASER_DEF.profile,
        team: int = _CHASER_DEF.team,
        stands_firm: bool = _CHASER_DEF.stands_firm,
        slowed_by_cost: bool = _CHASER_DEF.slowed_by_cost,
        target_id: int = _CHASER_DEF.target_id,
        target_team: int = _CHASER_DEF.target_team
    ) -> int | None:
        """Adds a chaser. For a random tile, place its target first. With only `target_team`,
        that tile can reach the first of its members by row, and is `spawn_distance` from them
        all.

        Returns `id`: Names it until it is removed; `NO_ID` if it was not added.

        - `Status.START_BLOCKED`: Its tile is solid, so it was not added.
        - `Status.IMPOSSIBLE`: There is no tile to draw from, so it was not added.
        - `Status.TOO_LARGE`: The chase or its crowd is full.

        :param rng: Seeds a stream of the chaser's own, so that its choices depend on no
        other's.
        :param tile: Where it stands. The default, `NO_TILE`, draws evenly from the tiles that
        can reach the target, are not taken, and are at least `spawn_distance` from it.
        :param spawn_distance: World units, in a straight line. Default `AUTO`: 2 tiles, but
        at least the chase's `catch_radius`.
        :param target: The number of its target, and of its aim. Default 0.
        :param way: A `Way` value. Default `Way.SHORTEST`.
        :param random_chance: That a step goes to any neighbour instead: 0 to 1. Default 0.
        :param term: Seconds before its first step, and from the start of each to the next, up
        to `MAX_STEP_SECONDS`. It always lands first. Default 0.
        :param speed: As in `WalkerDef`. Default `AUTO`: 1 tile.
        :param hop_height: As in `WalkerDef`. Default 0.
        :param stop_beside: True keeps it off the target's own tile. Default False.
        :param user: Any number of the caller's. Default 0.
        :param profile: As in `WalkerDef`. Default 0.
        :param team: As in `WalkerDef`. Default 1.
        :param stands_firm: As in `WalkerDef`. Default False.
        :param slowed_by_cost: As in `WalkerDef`. Default False.
        :param target_id: A member of the crowd that it is after, in place of the numbered
        target. Default `NO_ID`.
        :param target_team: It is after the nearest member of this team, once any `target_id`
        has gone, and chooses again on each tile. It catches any of them that it meets.
        Default -1, for none.
        """
        raw_def = c.gp_chaser_def(
            initialised=_raw_chaser_def.initialised,
            tile=rt.int32(tile, "tile"),
            spawn_distance=rt.real(spawn_distance, "spawn_distance"),
            target=rt.int32(target, "target"),
            way=rt.member(way, Way, "way"),
            random_chance=rt.real(random_chance, "random_chance"),
            term=rt.real(term, "term"),
            speed=rt.real(speed, "speed"),
            hop_height=rt.real(hop_height, "hop_height"),
            stop_beside=bool(stop_beside),
            user=rt.int32(user, "user"),
            profile=rt.int32(profile, "profile"),
            team=rt.int32(team, "team"),
            stands_firm=bool(stands_firm),
            slowed_by_cost=bool(slowed_by_cost),
            target_id=rt.int32(target_id, "target_id"),
            target_team=rt.int32(target_team, "target_team")
        )
        raw_id = ctypes.c_int32()
        error = c.gp_error()
        status = rt.drawn(
            lib.gp_chase_add(
                not drawing and self._address or self._checked(),
                ctypes.byref(raw_def),
                rt.address_of(rng, Rng, "rng"),
                ctypes.byref(raw_id),
                ctypes.byref(error)
            )
        )
        if status < 0:
            raise rt.failure(Status(status), "Chase.add", error)
        if status:
            return None
        return raw_id.value

    def remove(self, id: int) -> None:
        """Removes a chaser. The events of the last step stay as they are."""
        status = lib.gp_chase_remove(
            not drawing and self._address or self._checked(), rt.int32(id, "id")
        )
        if status:
            raise rt.failure(Status(status), "Chase.remove", None, blame.id(self, "id", id))

    def set_way(self, id: int, way: Way, target: int) -> None:
        """Changes how a chaser chooses its steps, and its `target` number.

        :param way: A `Way` value.
        """
        status = lib.gp_chase_set_way(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            rt.member(way, Way, "way"),
            rt.int32(target, "target")
        )
        if status:
            raise rt.failure(
                Status(status),
                "Chase.set_way",
                None,
                blame.id(self, "id", id),
                blame.range("way", way, 0, 3),
                blame.index("target", target, MAX_CHASE_TARGETS)
            )

    def set_target(self, id: int, target_id: int, target_team: int) -> None:
        """Changes a chaser's `target_id` and `target_team`. With `NO_ID` and -1 it is after its
        numbered target again.
        """
        status = lib.gp_chase_set_target(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            rt.int32(target_id, "target_id"),
            rt.int32(target_team, "target_team")
        )
        if status:
            raise rt.failure(
                Status(status),
                "Chase.set_target",
                None,
                blame.id(self, "id", id),
                blame.range("target_team", target_team, -1, 31),
                "target_id must be another member of the crowd, or NO_ID"
            )

    def set_speed(self, id: int, speed: float) -> None:
        """Changes a chaser's speed at once, in world units per second. At 0 it hangs where it
        is.
        """
        status = lib.gp_chase_set_speed(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            rt.as_float(rt.real(speed, "speed"))
        )
        if status:
            raise rt.failure(
                Status(status),
                "Chase.set_speed",
                None,
                blame.id(self, "id", id),
                blame.range("speed", speed, 0, blame.INFINITY),
                "speed must be from 0 to MAX_WALK_SPEED tiles a second"
            )

    def step(self, seconds: float) -> None:
        """Advances the whole crowd and the targets by `seconds`, just as `Walkers.step` does.

        - `Status.TOO_LARGE`: Past `MAX_STEP_SECONDS` or `MAX_STEP_TILES`.
        """
        status = lib.gp_chase_step(
            not drawing and self._address or self._checked(),
            rt.as_double(rt.real(seconds, "seconds"))
        )
        if status:
            raise rt.failure(
                Status(status),
                "Chase.step",
                None,
                blame.range("seconds", seconds, 0, MAX_STEP_SECONDS),
                "seconds must be so few that nobody passes over MAX_STEP_TILES tiles in one step"
            )

    def events(self) -> list[ChaseEvent]:
        """Returns the events of the last step, in order of time and then of id."""
        count = rt.Count()
        address = lib.gp_chase_events(not drawing and self._address or self._checked(), count)
        return [ChaseEvent._from_c(item) for item in rt.view(c.gp_chase_event, address, count[0])]

    def events_into(self, into: ctypes.Array[c.gp_chase_event]) -> int:
        """Copies `events()` to the start of `into`, and returns how many items that is.

        :param into: From `ChaseEvent.array(n)`.
        """
        count = rt.Count()
        address = lib.gp_chase_events(not drawing and self._address or self._checked(), count)
        return rt.copy_rows(c.gp_chase_event, address, count[0], into)

    def position(self, id: int) -> Vec3:
        """Finds where a chaser is.

        Returns `position`: In world units, with the height of its hop.
        """
        raw_position = c.gp_vec3()
        status = lib.gp_chase_position(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            ctypes.byref(raw_position)
        )
        if status:
            raise rt.failure(Status(status), "Chase.position", None, blame.id(self, "id", id))
        return Vec3._from_c(raw_position)

    def positions(self) -> arrays.Array[Vec3]:
        """Returns every chaser's position, by row."""
        count = rt.Count()
        address = lib.gp_chase_positions(not drawing and self._address or self._checked(), count)
        return arrays.vectors_at(Vec3, address, count[0])

    def positions_into(self, into: arrays.Buffer) -> int:
        """Copies `positions()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        count = rt.Count()
        address = lib.gp_chase_positions(not drawing and self._address or self._checked(), count)
        return arrays.copy(ctypes.c_float, 3, address, count[0], into)

    def ids(self) -> arrays.Array[int]:
        """Returns every chaser's id, by row."""
        count = rt.Count()
        address = lib.gp_chase_ids(not drawing and self._address or self._checked(), count)
        return arrays.numbers_at(ctypes.c_int32, address, count[0])

    def ids_into(self, into: arrays.Buffer) -> int:
        """Copies `ids()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        count = rt.Count()
        address = lib.gp_chase_ids(not drawing and self._address or self._checked(), count)
        return arrays.copy(ctypes.c_int32, 1, address, count[0], into)

    @property
    def walkers(self) -> Walkers:
        """Returns the crowd, through which chasers are read, placed and given orders. With
        `Way.SHORTEST`, a chaser's `remaining` is the path to where its target was when it
        last chose a step.
        """
        loan = self._lend(
            Walkers, lambda: lib.gp_chase_walkers(not drawing and self._address or self._checked())
        )
        if loan is None:
            raise rt.failure(Status.INVALID_ARGUMENT, "Chase.walkers")
        return loan

    def save(self) -> bytes:
        """Writes a snapshot, with the targets and a crowd of its own, and without the events,
        the graph or a shared crowd.
        """
        return rt.snapshot(
            Status,
            "Chase.save",
            lambda *room: lib.gp_chase_save(not drawing and self._address or self._checked(), *room)
        )

    def load(self, bytes: Sequence[int] | arrays.NumPyArray) -> None:
        """Replaces the chase, its settings included, with a snapshot's. Load the graph first,
        and then a shared crowd.

        - `Status.BAD_DATA`: The bytes are damaged, cut short, foreign or newer, or were saved
        on a graph of another layout or with another crowd.
        """
        raw_bytes = arrays.numbers(ctypes.c_uint8, bytes, "bytes")
        error = c.gp_error()
        status = lib.gp_chase_load(
            not drawing and self._address or self._checked(),
            raw_bytes,
            rt.as_size(len(raw_bytes)),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Chase.load", error)

    @property
    def count(self) -> int:
        """Returns how many rows there are."""
        count = rt.Count()
        lib.gp_chase_ids(not drawing and self._address or self._checked(), count)
        return count[0]

    @property
    def event_count(self) -> int:
        """Returns how many events there are."""
        count = rt.Count()
        lib.gp_chase_events(not drawing and self._address or self._checked(), count)
        return count[0]

    @property
    def walkers_count(self) -> int:
        """Returns how many rows there are."""
        count = rt.Count()
        lib.gp_walkers_ids(
            lib.gp_chase_walkers(not drawing and self._address or self._checked()), count
        )
        return count[0]

    def tiles(self) -> arrays.Array[int]:
        """Returns the tile under every walker, by row: the nearer end of its step, or the way
        out for one that is in a wall. They suit a path's `avoid` list and the `sources` of
        `Pathfinder.check_if_solid`, but they include every guard and tower, and of a large
        unit only its north-west tile: for the rest see `Tilegraph.unit_within`.
        """
        count = rt.Count()
        address = lib.gp_walkers_tiles(
            lib.gp_chase_walkers(not drawing and self._address or self._checked()), count
        )
        return arrays.numbers_at(ctypes.c_int32, address, count[0])

    def tiles_into(self, into: arrays.Buffer) -> int:
        """Copies `tiles()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        count = rt.Count()
        address = lib.gp_walkers_tiles(
            lib.gp_chase_walkers(not drawing and self._address or self._checked()), count
        )
        return arrays.copy(ctypes.c_int32, 1, address, count[0], into)

    def get(self, id: int) -> Walker:
        """Reads all about one walker."""
        raw_walker = c.gp_walker()
        status = lib.gp_walkers_get(
            lib.gp_chase_walkers(not drawing and self._address or self._checked()),
            rt.int32(id, "id"),
            ctypes.byref(raw_walker)
        )
        if status:
            raise rt.failure(Status(status), "Chase.get", None, blame.id(self, "id", id))
        return Walker._from_c(raw_walker)

    def get_all(self) -> list[Walker]:
        """Reads all about every walker.

        Returns `rows`: Gets a copy of each, by row.
        """
        raw_rows = (c.gp_walker * self.walkers_count)()
        status = lib.gp_walkers_get_all(
            lib.gp_chase_walkers(not drawing and self._address or self._checked()),
            raw_rows,
            len(raw_rows)
        )
        if status:
            raise rt.failure(Status(status), "Chase.get_all", None)
        return [Walker._from_c(item) for item in raw_rows[:]]

    def get_all_into(self, into: ctypes.Array[c.gp_walker]) -> int:
        """Copies `get_all()` to the start of `into`, and returns how many items that is.

        :param into: From `Walker.array(n)`.
        """
        row_count = self.walkers_count
        status = lib.gp_walkers_get_all(
            lib.gp_chase_walkers(not drawing and self._address or self._checked()),
            rt.checked_room(c.gp_walker, row_count, into),
            row_count
        )
        if status:
            raise rt.failure(Status(status), "Chase.get_all", None)
        return row_count


class Duel(handles.Handle):
    """One hero against one monster, a turn at a time. A hero who wins gains the monster's
    reward.

    Fighters and their rules are in fighter.h, which this includes.
    """

    def __init__(
        self,
        *,
        rules: CombatRules = _DUEL_DEF.rules,
        hero: Fighter = _DUEL_DEF.hero,
        monster: Fighter = _DUEL_DEF.monster
    ) -> None:
        """Starts a duel.

        :param rules: Default as `CombatRules`.
        :param hero: Default 100 HP, 20 attack, 15 defence, 20% doubles.
        :param monster: Default 50 HP, 15 attack, a reward of 40.
        """
        raw_def = c.gp_duel_def(
            rules=rt.checked(rules, CombatRules, "rules")._to_c(),
            hero=rt.checked(hero, Fighter, "hero")._to_c(),
            monster=rt.checked(monster, Fighter, "monster")._to_c()
        )
        made = ctypes.c_void_p()
        error = c.gp_error()
        status = lib.gp_duel_create(ctypes.byref(raw_def), ctypes.byref(made), ctypes.byref(error))
        if status:
            raise rt.failure(Status(status), "Duel", error)
        self._adopt(made, lib.gp_duel_destroy)
        self._made_by = lambda: ("", [], DuelDef._from_c(raw_def))

    def can_act(self, action: Action) -> bool:
        """Returns True if `action`, a `Action` value, is legal now, or else False."""
        return bool(
            lib.gp_duel_can_act(
                not drawing and self._address or self._checked(),
                rt.member(action, Action, "action")
            )
        )

    def act(self, action: Action, zone: int, rng: Rng) -> None:
        """Plays one turn.

        - `Status.INVALID_ARGUMENT`: The action is illegal. Nothing changes, and nothing is
        drawn.

        :param action: A `Action` value.
        :param zone: A parry's guess, from 0 and below `parry_zones`. Other actions ignore it.
        """
        error = c.gp_error()
        status = rt.drawn(
            lib.gp_duel_act(
                not drawing and self._address or self._checked(),
                rt.member(action, Action, "action"),
                rt.int32(zone, "zone"),
                rt.address_of(rng, Rng, "rng"),
                ctypes.byref(error)
            )
        )
        if status:
            raise rt.failure(Status(status), "Duel.act", error)

    def events(self) -> list[FightEvent]:
        """Returns what happened at the last action, in order."""
        count = rt.Count()
        address = lib.gp_duel_events(not drawing and self._address or self._checked(), count)
        return [FightEvent._from_c(item) for item in rt.view(c.gp_fight_event, address, count[0])]

    def events_into(self, into: ctypes.Array[c.gp_fight_event]) -> int:
        """Copies `events()` to the start of `into`, and returns how many items that is.

        :param into: From `FightEvent.array(n)`.
        """
        count = rt.Count()
        address = lib.gp_duel_events(not drawing and self._address or self._checked(), count)
        return rt.copy_rows(c.gp_fight_event, address, count[0], into)

    def view(self) -> CombatView:
        """Reads how the duel stands."""
        raw_view = c.gp_combat_view()
        status = lib.gp_duel_view(
            not drawing and self._address or self._checked(), ctypes.byref(raw_view)
        )
        if status:
            raise rt.failure(Status(status), "Duel.view", None)
        return CombatView._from_c(raw_view)

    def save(self) -> bytes:
        """Writes a snapshot of the rules and the fight."""
        return rt.snapshot(
            Status,
            "Duel.save",
            lambda *room: lib.gp_duel_save(not drawing and self._address or self._checked(), *room)
        )

    def load(self, bytes: Sequence[int] | arrays.NumPyArray) -> None:
        """Replaces the rules and the fight with a snapshot's, and clears the events.

        - `Status.BAD_DATA`: The bytes are damaged, cut short, foreign or newer.
        """
        raw_bytes = arrays.numbers(ctypes.c_uint8, bytes, "bytes")
        error = c.gp_error()
        status = lib.gp_duel_load(
            not drawing and self._address or self._checked(),
            raw_bytes,
            rt.as_size(len(raw_bytes)),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Duel.load", error)

    @property
    def event_count(self) -> int:
        """Returns how many events there are."""
        count = rt.Count()
        lib.gp_duel_events(not drawing and self._address or self._checked(), count)
        return count[0]


class Campaign(handles.Handle):
    """A run through a table of stages, with one life, and HP carried from each duel to the
    next.
    """

    def __init__(
        self,
        *,
        rules: CombatRules = _CAMPAIGN_DEF.rules,
        hero: Fighter = _CAMPAIGN_DEF.hero,
        stages: Sequence[Fighter] = _CAMPAIGN_DEF.stages
    ) -> None:
        """Starts a run, in the first stage's duel.

        :param rules: Default as `CombatRules`.
        :param hero: Default as in `DuelDef`.
        :param stages: A living monster each. Default Rogue and Soul's nine.
        """
        raw_def = c.gp_campaign_def(
            rules=rt.checked(rules, CombatRules, "rules")._to_c(),
            hero=rt.checked(hero, Fighter, "hero")._to_c(),
            stages=rt.structs(
                c.gp_fighter, [rt.checked(item, Fighter, "stages")._to_c() for item in stages]
            ) if rt.length(stages, "stages") else None,
            stage_count=len(stages)
        )
        made = ctypes.c_void_p()
        error = c.gp_error()
        status = lib.gp_campaign_create(
            ctypes.byref(raw_def), ctypes.byref(made), ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Campaign", error)
        self._adopt(made, lib.gp_campaign_destroy)
        self._made_by = lambda: ("", [], CampaignDef._from_c(raw_def))

    def can_act(self, action: Action) -> bool:
        """Returns True if `action`, a `Action` value, is legal now, or else False."""
        return bool(
            lib.gp_campaign_can_act(
                not drawing and self._address or self._checked(),
                rt.member(action, Action, "action")
            )
        )

    def act(self, action: Action, zone: int, rng: Rng) -> None:
        """Plays one turn as `Duel.act` does, or makes the choice after a win.

        - `Status.INVALID_ARGUMENT`: The action is illegal. Nothing changes, and nothing is
        drawn.

        :param action: A `Action` value.
        """
        error = c.gp_error()
        status = rt.drawn(
            lib.gp_campaign_act(
                not drawing and self._address or self._checked(),
                rt.member(action, Action, "action"),
                rt.int32(zone, "zone"),
                rt.address_of(rng, Rng, "rng"),
                ctypes.byref(error)
            )
        )
        if status:
            raise rt.failure(Status(status), "Campaign.act", error)

    def events(self) -> list[FightEvent]:
        """Returns what happened at the last action, in order."""
        count = rt.Count()
        address = lib.gp_campaign_events(not drawing and self._address or self._checked(), count)
        return [FightEvent._from_c(item) for item in rt.view(c.gp_fight_event, address, count[0])]

    def events_into(self, into: ctypes.Array[c.gp_fight_event]) -> int:
        """Copies `events()` to the start of `into`, and returns how many items that is.

        :param into: From `FightEvent.array(n)`.
        """
        count = rt.Count()
        address = lib.gp_campaign_events(not drawing and self._address or self._checked(), count)
        return rt.copy_rows(c.gp_fight_event, address, count[0], into)

    def view(self) -> CombatView:
        """Reads how the run stands."""
        raw_view = c.gp_combat_view()
        status = lib.gp_campaign_view(
            not drawing and self._address or self._checked(), ctypes.byref(raw_view)
        )
        if status:
            raise rt.failure(Status(status), "Campaign.view", None)
        return CombatView._from_c(raw_view)

    def save(self) -> bytes:
        """Writes a snapshot of the rules, the stages and the run."""
        return rt.snapshot(
            Status,
            "Campaign.save",
            lambda *room: lib.gp_campaign_save(
                not drawing and self._address or self._checked(), *room
            )
        )

    def load(self, bytes: Sequence[int] | arrays.NumPyArray) -> None:
        """Replaces the rules, the stages and the run with a snapshot's, and clears the events.

        - `Status.BAD_DATA`: The bytes are damaged, cut short, foreign or newer.
        """
        raw_bytes = arrays.numbers(ctypes.c_uint8, bytes, "bytes")
        error = c.gp_error()
        status = lib.gp_campaign_load(
            not drawing and self._address or self._checked(),
            raw_bytes,
            rt.as_size(len(raw_bytes)),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Campaign.load", error)

    @property
    def event_count(self) -> int:
        """Returns how many events there are."""
        count = rt.Count()
        lib.gp_campaign_events(not drawing and self._address or self._checked(), count)
        return count[0]


class Field(handles.Handle):
    """The distance between every tile and its nearest goal.

    A distance is the cost of a cheapest path, just as `Pathfinder.find` counts it. A
    field depends only on its graph, goals and options. After an edit, `Field.refresh`
    repairs the part that changes.
    """

    def __init__(self, graph: Tilegraph) -> None:
        """Makes a field on `graph`, with no goals."""
        made = ctypes.c_void_p()
        status = lib.gp_field_create(rt.address_of(graph, Tilegraph, "graph"), ctypes.byref(made))
        if status:
            raise rt.failure(Status(status), "Field", None)
        self._adopt(made, lib.gp_field_destroy, graph)
        self._made_by = lambda: ("", [graph], None)

    def compute(
        self,
        goals: Sequence[int] | arrays.NumPyArray,
        *,
        kind: FieldKind = _FIELD_OPTIONS.kind,
        max_distance: float = _FIELD_OPTIONS.max_distance,
        avoid: Sequence[int] | arrays.NumPyArray = _FIELD_OPTIONS.avoid,
        stops: Sequence[int] | arrays.NumPyArray = _FIELD_OPTIONS.stops,
        goal_values: Sequence[float] | arrays.NumPyArray = _FIELD_OPTIONS.goal_values
    ) -> Status:
        """Works out the distance between each tile and the nearest of `goals`.

        - `Status.GOAL_BLOCKED`: Every goal is solid; or, for `FieldKind.TOWARD`, to be
        avoided.
        - `Status.START_BLOCKED`: Every goal of a `FieldKind.OUTWARD` field is solid.
        - `Status.TOO_LARGE`: More than `MAX_TILES` goals, tiles to avoid or stops.

        :param goals: Those that are solid count for nothing until they open.
        :param kind: A `FieldKind` value. Default `FieldKind.TOWARD`.
        :param max_distance: Farther tiles are left out, and take no work. Default infinity.
        :param avoid: Occupied tiles, which may be left but not entered. Empty by default.
        :param stops: Tiles that end a move, such as zones of control. They may be entered,
        and left only by a move that starts there. Empty by default.
        :param goal_values: The distance that each goal starts at, from -1e9 to 1e9: a lower
        one draws from farther off. Empty by default, for 0.
        """
        raw_goals = arrays.numbers(ctypes.c_int32, goals, "goals")
        raw_options = c.gp_field_options(
            initialised=_raw_field_options.initialised,
            kind=rt.member(kind, FieldKind, "kind"),
            max_distance=rt.real(max_distance, "max_distance"),
            avoid=arrays.numbers(
                ctypes.c_int32, avoid, "avoid"
            ) if rt.length(avoid, "avoid") else None,
            avoid_count=len(avoid),
            stops=arrays.numbers(
                ctypes.c_int32, stops, "stops"
            ) if rt.length(stops, "stops") else None,
            stop_count=len(stops),
            goal_values=arrays.numbers(
                ctypes.c_double, goal_values, "goal_values"
            ) if rt.length(goal_values, "goal_values") else None,
            goal_value_count=len(goal_values)
        )
        status = lib.gp_field_compute(
            not drawing and self._address or self._checked(),
            raw_goals,
            rt.length(raw_goals, "goals"),
            ctypes.byref(raw_options)
        )
        if status < 0:
            raise rt.failure(
                Status(status),
                "Field.compute",
                None,
                blame.tile(self, "goals", goals),
                blame.tile(self, "avoid", avoid),
                blame.tile(self, "stops", stops),
                blame.range("kind", kind, 0, 2),
                blame.range("max_distance", max_distance, 0, blame.INFINITY),
                blame.range("goal_values", goal_values, -1000000000, 1000000000),
                "goal_values must be empty, or as long as goals"
            )
        self._computed_by = lambda: ("compute", [raw_goals[:]], FieldOptions._from_c(raw_options))
        return Status._of(status)

    @property
    def is_stale(self) -> bool:
        """Returns True if the graph has changed since the field was computed, or else False. A
        stale field keeps its old distances, and its path ends before a step that has become
        barred or changed its cost.
        """
        return bool(lib.gp_field_is_stale(not drawing and self._address or self._checked()))

    def refresh(self) -> Status:
        """Makes a stale field just what `Field.compute` would, with the same goals, options and
        statuses. The time follows the number of tiles whose distance changes. Allocates
        nothing.
        """
        status = lib.gp_field_refresh(not drawing and self._address or self._checked())
        if status < 0:
            raise rt.failure(Status(status), "Field.refresh", None)
        return Status._of(status)

    def distance(self, tile: int) -> float:
        """Returns the distance between a tile and its nearest goal, or infinity if it was not
        reached.
        """
        return float(
            lib.gp_field_distance(
                not drawing and self._address or self._checked(), rt.int32(tile, "tile")
            )
        )

    def next(self, tile: int) -> int:
        """Returns the tile that the field leads to from `tile`, or `NO_TILE` where its path
        ends: on a goal, in the best place to flee to, or on a tile that was not reached. Of
        equally good steps it takes the first `Direction`, and then the extra link to the
        lowest tile. In a movement range it leads back to the unit, so reverse the tiles to
        walk them.
        """
        return int(
            lib.gp_field_next(
                not drawing and self._address or self._checked(), rt.int32(tile, "tile")
            )
        )

    def tiles(self) -> arrays.Array[int]:
        """Returns the tiles that were reached: in order of the whole part of their distance, and
        then of tile. Goals without `goal_values` come first, as they were given.
        """
        count = rt.Count()
        address = lib.gp_field_tiles(not drawing and self._address or self._checked(), count)
        return arrays.numbers_at(ctypes.c_int32, address, count[0])

    def tiles_into(self, into: arrays.Buffer) -> int:
        """Copies `tiles()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        count = rt.Count()
        address = lib.gp_field_tiles(not drawing and self._address or self._checked(), count)
        return arrays.copy(ctypes.c_int32, 1, address, count[0], into)

    def distances(self) -> arrays.Array[float]:
        """Returns `Field.distance` for every tile of the graph, by tile."""
        count = rt.Count()
        address = lib.gp_field_distances(not drawing and self._address or self._checked(), count)
        return arrays.numbers_at(ctypes.c_double, address, count[0], extras.columns_of(self))

    def distances_into(self, into: arrays.Buffer) -> int:
        """Copies `distances()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        count = rt.Count()
        address = lib.gp_field_distances(not drawing and self._address or self._checked(), count)
        return arrays.copy(ctypes.c_double, 1, address, count[0], into)

    def next_tiles(self) -> arrays.Array[int]:
        """Returns `Field.next` for every tile of the graph, by tile: a flow field."""
        count = rt.Count()
        address = lib.gp_field_next_tiles(not drawing and self._address or self._checked(), count)
        return arrays.numbers_at(ctypes.c_int32, address, count[0], extras.columns_of(self))

    def next_tiles_into(self, into: arrays.Buffer) -> int:
        """Copies `next_tiles()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        count = rt.Count()
        address = lib.gp_field_next_tiles(not drawing and self._address or self._checked(), count)
        return arrays.copy(ctypes.c_int32, 1, address, count[0], into)


class Strategy(handles.Handle):
    """Best play for the whole of one duel, worked out once. It never changes.

    Fighters are taken as they stand, so a position in mid-fight is asked about like any
    other. A fight that never ends is not a win. Each call here that returns
    `Status.OVER_BUDGET` still fills in its results: the odds are then right, but further
    apart than was asked.
    """

    status: Status
    """How well it was made."""

    def __init__(
        self,
        hero: Fighter,
        monster: Fighter,
        rules: CombatRules | None = None,
        *,
        tolerance: float = _ODDS_OPTIONS.tolerance,
        budget: int = _ODDS_OPTIONS.budget
    ) -> None:
        """Solves a duel. The tolerance holds where it starts; elsewhere the odds may be further
        apart.

        - `Status.OVER_BUDGET`: It is made, but is coarser than was asked.

        :param rules: None for the defaults.
        :param tolerance: How far apart the odds of best play may be: above 0, up to 1.
        Default 0.002. Those of a fixed policy are always worked out to within 1e-6.
        :param budget: The most steps of work, each a multiplication and an addition or so,
        from 0. The default, 8,000,000,000, is a few seconds. Whatever it is, a call holds
        under 200 MB.
        """
        raw_rules = None if rules is None else rt.checked(rules, CombatRules, "rules")._to_c()
        raw_hero = rt.checked(hero, Fighter, "hero")._to_c()
        raw_monster = rt.checked(monster, Fighter, "monster")._to_c()
        raw_options = c.gp_odds_options(
            tolerance=rt.real(tolerance, "tolerance"), budget=rt.int64(budget, "budget")
        )
        made = ctypes.c_void_p()
        error = c.gp_error()
        status = lib.gp_strategy_create(
            None if raw_rules is None else ctypes.byref(raw_rules),
            ctypes.byref(raw_hero),
            ctypes.byref(raw_monster),
            ctypes.byref(raw_options),
            ctypes.byref(made),
            ctypes.byref(error)
        )
        if status < 0:
            raise rt.failure(Status(status), "Strategy", error)
        self._adopt(made, lib.gp_strategy_destroy)
        self._made_by = lambda: (
            "",
            [
                Fighter._from_c(raw_hero),
                Fighter._from_c(raw_monster),
                raw_rules and CombatRules._from_c(raw_rules)
            ],
            OddsOptions._from_c(raw_options)
        )
        self.status = Status(status)

    def advise(self, hero_hp: float, monster_hp: float) -> Advice:
        """Looks up a position, and allocates nothing.

        Returns `advice`: The action and its odds.

        :param hero_hp: From 0 to the hero's maximum.
        :param monster_hp: From 0 to what the monster had when the strategy was made.
        """
        raw_advice = c.gp_advice()
        status = lib.gp_strategy_advise(
            not drawing and self._address or self._checked(),
            rt.as_double(rt.real(hero_hp, "hero_hp")),
            rt.as_double(rt.real(monster_hp, "monster_hp")),
            ctypes.byref(raw_advice)
        )
        if status:
            raise rt.failure(
                Status(status),
                "Strategy.advise",
                None,
                "hero_hp and monster_hp must be from 0 to that fighter's maximum"
            )
        return Advice._from_c(raw_advice)


class Pathfinder(handles.Handle):
    """Searches one graph, and owns the result."""

    def __init__(self, graph: Tilegraph) -> None:
        """Makes a finder for `graph`. It reserves about 22 bytes a tile, and touches only what
        searches visit. Each kind of search adds its tables when it first runs, so any call on
        a finder may return `Status.OUT_OF_MEMORY`.
        """
        made = ctypes.c_void_p()
        status = lib.gp_pathfinder_create(
            rt.address_of(graph, Tilegraph, "graph"), ctypes.byref(made)
        )
        if status:
            raise rt.failure(Status(status), "Pathfinder", None)
        self._adopt(made, lib.gp_pathfinder_destroy, graph)
        self._made_by = lambda: ("", [graph], None)

    def prepare(self) -> None:
        """Prepares for a map that seldom changes: it makes the tables for `approximate` ahead of
        need, and landmarks, which speed up exact searches and may pick another path of the
        same cost. Landmarks take 36 bytes a tile and about the time of 20 fields; or 68 and
        36, with uneven costs or one-way links.

        Later edits never make a path wrong. Landmarks go on helping as walls go up, links are
        cut and costs rise, but are set aside while any tile or link is easier than it was. So
        prepare with the doors open, or prepare again.
        """
        status = lib.gp_pathfinder_prepare(not drawing and self._address or self._checked())
        if status:
            raise rt.failure(Status(status), "Pathfinder.prepare", None)
        self._computed_by = lambda: ("prepare", [], None)

    def generate(
        self,
        rng: Rng,
        *,
        start: int = _ROUTE_DEF.start,
        goal: int = _ROUTE_DEF.goal,
        min_length: int = _ROUTE_DEF.min_length,
        max_length: int = _ROUTE_DEF.max_length,
        stride: int = _ROUTE_DEF.stride,
        straightness: float = _ROUTE_DEF.straightness,
        box_first: int = _ROUTE_DEF.box_first,
        box_last: int = _ROUTE_DEF.box_last,
        budget: int = _ROUTE_DEF.budget
    ) -> PathAnswer:
        """Draws a random route over open tiles that enters none of them twice.

        On squares it takes no diagonal step. Tile costs do not steer it. Given both limits,
        it aims at any length between them; otherwise at a pleasantly winding one, as far as a
        limit allows.

        Returns `path`: Runs from the start to the goal, both included.

        - `Status.IMPOSSIBLE`: It is proved that no route meets `def_`. The message says why,
        and gives the nearest lengths that could work.
        - `Status.OVER_BUDGET`: Neither a route nor a proof was found within the budget.

        :param start: The first tile. Default `NO_TILE`: it must be set.
        :param goal: The last tile. Default `NO_TILE`: it must be set.
        :param min_length: In tiles, both ends counted. Default 0, for no limit.
        :param max_length: In tiles, both ends counted. Default 2147483647, for no limit.
        :param stride: Tiles to a step. Default 1. With 2, on squares only, the route never
        touches itself, has room for a tower in every bend, and takes no extra link. To cross
        a seam it needs an even number of tiles that way.
        :param straightness: From 0, which winds most, to 1, which runs straightest. Default
        0.5.
        :param box_first: A corner of a box to stay in: of columns and rows, or among linked
        blocks of the ground. Default `NO_TILE`, for no box.
        :param box_last: The opposite corner. Both are inside. Default `NO_TILE`.
        :param budget: About the most visits to tiles. Default `ROUTE_BUDGET_AUTO`.
        """
        raw_def = c.gp_route_def(
            initialised=_raw_route_def.initialised,
            start=rt.int32(start, "start"),
            goal=rt.int32(goal, "goal"),
            min_length=rt.int32(min_length, "min_length"),
            max_length=rt.int32(max_length, "max_length"),
            stride=rt.int32(stride, "stride"),
            straightness=rt.real(straightness, "straightness"),
            box_first=rt.int32(box_first, "box_first"),
            box_last=rt.int32(box_last, "box_last"),
            budget=rt.int32(budget, "budget")
        )
        raw_path = c.gp_path()
        error = c.gp_error()
        status = rt.drawn(
            lib.gp_path_generate(
                not drawing and self._address or self._checked(),
                ctypes.byref(raw_def),
                rt.address_of(rng, Rng, "rng"),
                ctypes.byref(raw_path),
                ctypes.byref(error)
            )
        )
        if status < 0:
            raise rt.failure(Status(status), "Pathfinder.generate", error)
        return PathAnswer(
            raw_path.tiles[: raw_path.length],
            raw_path.cost,
            status=Status._of(status),
            message=rt.describe(status, error)
        )

    def find(
        self,
        start: int,
        goal: int,
        *,
        avoid: Sequence[int] | arrays.NumPyArray = _PATH_OPTIONS.avoid,
        stop_beside: bool = _PATH_OPTIONS.stop_beside,
        take_nearest: bool = _PATH_OPTIONS.take_nearest,
        budget: int = _PATH_OPTIONS.budget,
        max_cost: float = _PATH_OPTIONS.max_cost,
        approximate: bool = _PATH_OPTIONS.approximate,
        fewest_turns: bool = _PATH_OPTIONS.fewest_turns,
        stops: Sequence[int] | arrays.NumPyArray = _PATH_OPTIONS.stops,
        max_advance: float = _PATH_OPTIONS.max_advance
    ) -> PathAnswer:
        """Finds the cheapest path between two tiles.

        Returns `path`: Runs from `start` to `goal`, both included.

        - `Status.START_BLOCKED`: The start is solid.
        - `Status.GOAL_BLOCKED`: The goal is solid, or is to be avoided.
        - `Status.UNREACHABLE`: No path exists.
        - `Status.OVER_BUDGET`: None was found within `budget` and `max_cost`.
        - `Status.PARTIAL`: With `take_nearest`, in place of the last three. The path ends as
        near to the goal as it can, walls aside; of equals, on the cheapest tile. Also when
        `max_advance` has cut the path short.

        :param avoid: Occupied tiles, which may be left but not entered. Empty by default.
        :param stop_beside: True ends a step short of the goal, which may be blocked. Default
        False.
        :param take_nearest: True settles for the nearest tile that can be reached. Default
        False.
        :param budget: The most tiles to expand, from 0. Default 2147483647.
        :param max_cost: The costliest path to accept, from 0. Default infinity.
        :param approximate: True accepts a slightly costlier path, for a much quicker search
        over terrain. It finds one whenever there is one. Default False.
        :param fewest_turns: True takes, of the cheapest paths, one with the fewest turns. It
        overrides `approximate`. Default False.
        :param stops: Tiles that end a move, such as zones of control: they may be entered,
        and left only if they are the start. Empty by default.
        :param max_advance: Cuts the path that is found to its first steps that cost no more
        than this, such as a turn's movement points. From 0. Default infinity.
        """
        raw_options = c.gp_path_options(
            initialised=_raw_path_options.initialised,
            avoid=arrays.numbers(
                ctypes.c_int32, avoid, "avoid"
            ) if rt.length(avoid, "avoid") else None,
            avoid_count=len(avoid),
            stop_beside=bool(stop_beside),
            take_nearest=bool(take_nearest),
            budget=rt.int32(budget, "budget"),
            max_cost=rt.real(max_cost, "max_cost"),
            approximate=bool(approximate),
            fewest_turns=bool(fewest_turns),
            stops=arrays.numbers(
                ctypes.c_int32, stops, "stops"
            ) if rt.length(stops, "stops") else None,
            stop_count=len(stops),
            max_advance=rt.real(max_advance, "max_advance")
        )
        raw_path = c.gp_path()
        status = lib.gp_path_find(
            not drawing and self._address or self._checked(),
            rt.int32(start, "start"),
            rt.int32(goal, "goal"),
            ctypes.byref(raw_options),
            ctypes.byref(raw_path)
        )
        if status < 0:
            raise rt.failure(
                Status(status),
                "Pathfinder.find",
                None,
                blame.tile(self, "start", start),
                blame.tile(self, "goal", goal),
                blame.tile(self, "avoid", avoid),
                blame.tile(self, "stops", stops),
                blame.range("budget", budget, 0, blame.INFINITY),
                blame.range("max_cost", max_cost, 0, blame.INFINITY),
                blame.range("max_advance", max_advance, 0, blame.INFINITY)
            )
        return PathAnswer(
            raw_path.tiles[: raw_path.length],
            raw_path.cost,
            status=Status._of(status),
            message=rt.describe(status)
        )

    def find_nearest(
        self,
        start: int,
        goals: Sequence[int] | arrays.NumPyArray,
        *,
        avoid: Sequence[int] | arrays.NumPyArray = _PATH_OPTIONS.avoid,
        stop_beside: bool = _PATH_OPTIONS.stop_beside,
        take_nearest: bool = _PATH_OPTIONS.take_nearest,
        budget: int = _PATH_OPTIONS.budget,
        max_cost: float = _PATH_OPTIONS.max_cost,
        approximate: bool = _PATH_OPTIONS.approximate,
        fewest_turns: bool = _PATH_OPTIONS.fewest_turns,
        stops: Sequence[int] | arrays.NumPyArray = _PATH_OPTIONS.stops,
        max_advance: float = _PATH_OPTIONS.max_advance
    ) -> PathAnswer:
        """Finds the cheapest path to any of several goals. It reads the list once, and searches
        no farther than the nearest that can be reached.

        Returns `path`: Runs from `start` to a goal, both included.

        - `Status.START_BLOCKED`: The start is solid.
        - `Status.GOAL_BLOCKED`: Every goal is solid, or is to be avoided.
        - `Status.UNREACHABLE`: No path exists, or there are no goals.
        - `Status.OVER_BUDGET`: None was found within `budget` and `max_cost`.
        - `Status.PARTIAL`: As from `Pathfinder.find`, toward the goal that is nearest to the
        start, walls aside; of equals, the lowest tile.

        :param goals: In any order, which does not change the answer.
        :param avoid: Occupied tiles, which may be left but not entered. Empty by default.
        :param stop_beside: True ends a step short of the goal, which may be blocked. Default
        False.
        :param take_nearest: True settles for the nearest tile that can be reached. Default
        False.
        :param budget: The most tiles to expand, from 0. Default 2147483647.
        :param max_cost: The costliest path to accept, from 0. Default infinity.
        :param approximate: True accepts a slightly costlier path, for a much quicker search
        over terrain. It finds one whenever there is one. Default False.
        :param fewest_turns: True takes, of the cheapest paths, one with the fewest turns. It
        overrides `approximate`. Default False.
        :param stops: Tiles that end a move, such as zones of control: they may be entered,
        and left only if they are the start. Empty by default.
        :param max_advance: Cuts the path that is found to its first steps that cost no more
        than this, such as a turn's movement points. From 0. Default infinity.
        """
        raw_goals = arrays.numbers(ctypes.c_int32, goals, "goals")
        raw_options = c.gp_path_options(
            initialised=_raw_path_options.initialised,
            avoid=arrays.numbers(
                ctypes.c_int32, avoid, "avoid"
            ) if rt.length(avoid, "avoid") else None,
            avoid_count=len(avoid),
            stop_beside=bool(stop_beside),
            take_nearest=bool(take_nearest),
            budget=rt.int32(budget, "budget"),
            max_cost=rt.real(max_cost, "max_cost"),
            approximate=bool(approximate),
            fewest_turns=bool(fewest_turns),
            stops=arrays.numbers(
                ctypes.c_int32, stops, "stops"
            ) if rt.length(stops, "stops") else None,
            stop_count=len(stops),
            max_advance=rt.real(max_advance, "max_advance")
        )
        raw_path = c.gp_path()
        status = lib.gp_path_find_nearest(
            not drawing and self._address or self._checked(),
            rt.int32(start, "start"),
            raw_goals,
            rt.length(raw_goals, "goals"),
            ctypes.byref(raw_options),
            ctypes.byref(raw_path)
        )
        if status < 0:
            raise rt.failure(
                Status(status),
                "Pathfinder.find_nearest",
                None,
                blame.tile(self, "start", start),
                blame.tile(self, "goals", goals),
                blame.tile(self, "avoid", avoid),
                blame.tile(self, "stops", stops),
                blame.range("budget", budget, 0, blame.INFINITY),
                blame.range("max_cost", max_cost, 0, blame.INFINITY),
                blame.range("max_advance", max_advance, 0, blame.INFINITY)
            )
        return PathAnswer(
            raw_path.tiles[: raw_path.length],
            raw_path.cost,
            status=Status._of(status),
            message=rt.describe(status)
        )

    def smooth(
        self,
        tiles: Sequence[int] | arrays.NumPyArray,
        *,
        avoid: Sequence[int] | arrays.NumPyArray = _PATH_OPTIONS.avoid,
        stop_beside: bool = _PATH_OPTIONS.stop_beside,
        take_nearest: bool = _PATH_OPTIONS.take_nearest,
        budget: int = _PATH_OPTIONS.budget,
        max_cost: float = _PATH_OPTIONS.max_cost,
        approximate: bool = _PATH_OPTIONS.approximate,
        fewest_turns: bool = _PATH_OPTIONS.fewest_turns,
        stops: Sequence[int] | arrays.NumPyArray = _PATH_OPTIONS.stops,
        max_advance: float = _PATH_OPTIONS.max_advance
    ) -> PathAnswer:
        """Reduces a path to any-angle waypoints. The straight line from the centre of each to
        the next clips no wall, crosses no cut link, and takes no ground costlier than any
        that it replaces. Steps that cannot be bettered, such as extra links, stay as they
        are.

        Returns `waypoints`: Some of `tiles`, the first and last among them, at the cost of
        them all.

        - `Status.UNREACHABLE`: One of the steps cannot be taken.
        - `Status.TOO_LARGE`: The path has more tiles than the graph.

        :param tiles: A path of at least one tile. It may be this finder's last result.
        :param avoid: Occupied tiles, which may be left but not entered. Empty by default.
        :param stop_beside: True ends a step short of the goal, which may be blocked. Default
        False.
        :param take_nearest: True settles for the nearest tile that can be reached. Default
        False.
        :param budget: The most tiles to expand, from 0. Default 2147483647.
        :param max_cost: The costliest path to accept, from 0. Default infinity.
        :param approximate: True accepts a slightly costlier path, for a much quicker search
        over terrain. It finds one whenever there is one. Default False.
        :param fewest_turns: True takes, of the cheapest paths, one with the fewest turns. It
        overrides `approximate`. Default False.
        :param stops: Tiles that end a move, such as zones of control: they may be entered,
        and left only if they are the start. Empty by default.
        :param max_advance: Cuts the path that is found to its first steps that cost no more
        than this, such as a turn's movement points. From 0. Default infinity.
        """
        raw_tiles = arrays.numbers(ctypes.c_int32, tiles, "tiles")
        raw_options = c.gp_path_options(
            initialised=_raw_path_options.initialised,
            avoid=arrays.numbers(
                ctypes.c_int32, avoid, "avoid"
            ) if rt.length(avoid, "avoid") else None,
            avoid_count=len(avoid),
            stop_beside=bool(stop_beside),
            take_nearest=bool(take_nearest),
            budget=rt.int32(budget, "budget"),
            max_cost=rt.real(max_cost, "max_cost"),
            approximate=bool(approximate),
            fewest_turns=bool(fewest_turns),
            stops=arrays.numbers(
                ctypes.c_int32, stops, "stops"
            ) if rt.length(stops, "stops") else None,
            stop_count=len(stops),
            max_advance=rt.real(max_advance, "max_advance")
        )
        raw_waypoints = c.gp_path()
        status = lib.gp_path_smooth(
            not drawing and self._address or self._checked(),
            raw_tiles,
            rt.length(raw_tiles, "tiles"),
            ctypes.byref(raw_options),
            ctypes.byref(raw_waypoints)
        )
        if status < 0:
            raise rt.failure(
                Status(status),
                "Pathfinder.smooth",
                None,
                blame.tile(self, "tiles", tiles),
                blame.tile(self, "avoid", avoid),
                blame.tile(self, "stops", stops),
                blame.range("budget", budget, 0, blame.INFINITY),
                blame.range("max_cost", max_cost, 0, blame.INFINITY),
                blame.range("max_advance", max_advance, 0, blame.INFINITY),
                "tiles must have from 1 item to as many as the graph has tiles"
            )
        return PathAnswer(
            raw_waypoints.tiles[: raw_waypoints.length],
            raw_waypoints.cost,
            status=Status._of(status),
            message=rt.describe(status)
        )

    def check(self, start: int, goal: int) -> Status:
        """Tells whether a path leads from `start` to `goal`, without searching the tiles.

        - `Status.START_BLOCKED`: The start is solid.
        - `Status.GOAL_BLOCKED`: The goal is solid.
        - `Status.UNREACHABLE`: No path exists.
        """
        status = lib.gp_path_check(
            not drawing and self._address or self._checked(),
            rt.int32(start, "start"),
            rt.int32(goal, "goal")
        )
        if status < 0:
            raise rt.failure(
                Status(status),
                "Pathfinder.check",
                None,
                blame.tile(self, "start", start),
                blame.tile(self, "goal", goal)
            )
        return Status._of(status)

    def check_if_solid(
        self,
        tiles: Sequence[int] | arrays.NumPyArray,
        sources: Sequence[int] | arrays.NumPyArray,
        goal: int
    ) -> Status:
        """Tells whether every source would reach `goal` if `tiles` were solid: may a tower go
        here? It changes nothing, and is cheap enough to ask each frame.

        - `Status.START_BLOCKED`: A source would be solid.
        - `Status.GOAL_BLOCKED`: The goal would be solid.
        - `Status.UNREACHABLE`: A source would have no path, or has none now.

        :param tiles: The tower's tiles.
        :param sources: The tiles of spawns and creeps.
        """
        raw_tiles = arrays.numbers(ctypes.c_int32, tiles, "tiles")
        raw_sources = arrays.numbers(ctypes.c_int32, sources, "sources")
        status = lib.gp_path_check_if_solid(
            not drawing and self._address or self._checked(),
            raw_tiles,
            rt.length(raw_tiles, "tiles"),
            raw_sources,
            rt.length(raw_sources, "sources"),
            rt.int32(goal, "goal")
        )
        if status < 0:
            raise rt.failure(
                Status(status),
                "Pathfinder.check_if_solid",
                None,
                blame.tile(self, "tiles", tiles),
                blame.tile(self, "sources", sources),
                blame.tile(self, "goal", goal)
            )
        return Status._of(status)


class Patrol(extras.Crowd):
    """Guards, and the targets that they watch for.

    **On a graph** guards are members of a crowd, as in crowd.h. A guard looks from the
    tile that it last stood on, and strikes only while it stands, so what it notices does
    not depend on the frame rate. A target counts by its tile too, and a large unit by its
    nearest.

    **Driven by the host**, with no graph, the engine does the walking. Each frame, tell
    the patrol where its guards are with `Patrol.report`, step it, and pass each
    `PatrolKind.GO` and `PatrolKind.STOP` on to the engine's navigation agent.

    Coordinates are from -1e9 to 1e9. Guards act on what they are told at the start of the
    next step that is longer than 0. Whole arrays list only guards, in one order of rows:
    a new guard takes the last, and the last takes the place of one that is removed.
    """

    def __init__(
        self,
        graph: Tilegraph | None = None,
        *,
        capacity: int = _PATROL_DEF.capacity,
        plane: Plane = _PATROL_DEF.plane,
        queue: bool = _PATROL_DEF.queue,
        turn_based: bool = _PATROL_DEF.turn_based,
        report_steps: bool = _PATROL_DEF.report_steps
    ) -> None:
        """Makes a patrol with no guards and no targets, and on a graph a crowd of its own.

        - `Status.TOO_LARGE`: The capacity is past `MAX_CROWD`.

        :param graph: None for a patrol that is driven by the host.
        :param capacity: The most guards: 1 to `MAX_CROWD`. Default 1024.
        :param plane: With no graph: a `Plane` value. Default `Plane.XZ`.
        :param queue: For a crowd of its own: as in `WalkersDef`. Default False.
        :param turn_based: Likewise. Default False.
        :param report_steps: Likewise. Default False.
        """
        raw_def = c.gp_patrol_def(
            capacity=rt.int32(capacity, "capacity"),
            plane=rt.member(plane, Plane, "plane"),
            queue=bool(queue),
            turn_based=bool(turn_based),
            report_steps=bool(report_steps)
        )
        made = ctypes.c_void_p()
        error = c.gp_error()
        status = lib.gp_patrol_create(
            None if graph is None else rt.address_of(graph, Tilegraph, "graph"),
            ctypes.byref(raw_def),
            ctypes.byref(made),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Patrol", error)
        self._adopt(made, lib.gp_patrol_destroy, graph)
        self._made_by = lambda: ("", [graph], PatrolDef._from_c(raw_def))

    @classmethod
    def on(
        cls,
        crowd: Walkers,
        *,
        capacity: int = _PATROL_DEF.capacity,
        plane: Plane = _PATROL_DEF.plane,
        queue: bool = _PATROL_DEF.queue,
        turn_based: bool = _PATROL_DEF.turn_based,
        report_steps: bool = _PATROL_DEF.report_steps
    ) -> Patrol:
        """Makes a patrol whose guards are members of `crowd`, which it keeps alive. Of `def_` it
        reads only the capacity.

        - `Status.TOO_LARGE`: Past `MAX_CROWD` or `MAX_BEHAVIOURS`.

        :param capacity: The most guards: 1 to `MAX_CROWD`. Default 1024.
        :param plane: With no graph: a `Plane` value. Default `Plane.XZ`.
        :param queue: For a crowd of its own: as in `WalkersDef`. Default False.
        :param turn_based: Likewise. Default False.
        :param report_steps: Likewise. Default False.
        """
        raw_def = c.gp_patrol_def(
            capacity=rt.int32(capacity, "capacity"),
            plane=rt.member(plane, Plane, "plane"),
            queue=bool(queue),
            turn_based=bool(turn_based),
            report_steps=bool(report_steps)
        )
        made = ctypes.c_void_p()
        error = c.gp_error()
        status = lib.gp_patrol_create_on(
            rt.address_of(crowd, Walkers, "crowd"),
            ctypes.byref(raw_def),
            ctypes.byref(made),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Patrol.on", error)
        self = cls.__new__(cls)
        self._adopt(made, lib.gp_patrol_destroy, crowd)
        self._made_by = lambda: ("on", [crowd], PatrolDef._from_c(raw_def))
        return self

    def add(
        self,
        rng: Rng | None = None,
        *,
        home: Sequence[float] = _GUARD_DEF.home,
        facing: Sequence[float] = _GUARD_DEF.facing,
        user: int = _GUARD_DEF.user,
        speed: float = _GUARD_DEF.speed,
        chase_speed: float = _GUARD_DEF.chase_speed,
        pattern: Pattern = _GUARD_DEF.pattern,
        scale: float = _GUARD_DEF.scale,
        offsets: Sequence[Sequence[float]] | arrays.NumPyArray = _GUARD_DEF.offsets,
        sample_size: int = _GUARD_DEF.sample_size,
        waypoints: Sequence[Sequence[float]] | arrays.NumPyArray = _GUARD_DEF.waypoints,
        reverses: bool = _GUARD_DEF.reverses,
        wait: float = _GUARD_DEF.wait,
        notice_range: float = _GUARD_DEF.notice_range,
        cone_cosine: float = _GUARD_DEF.cone_cosine,
        give_up_range: float = _GUARD_DEF.give_up_range,
        attack_range: float = _GUARD_DEF.attack_range,
        leash_radius: float = _GUARD_DEF.leash_radius,
        memory: float = _GUARD_DEF.memory,
        cooldown: float = _GUARD_DEF.cooldown,
        target_id: int = _GUARD_DEF.target_id,
        target_team: int = _GUARD_DEF.target_team,
        hop_height: float = _GUARD_DEF.hop_height,
        profile: int = _GUARD_DEF.profile,
        team: int = _GUARD_DEF.team,
        stands_firm: bool = _GUARD_DEF.stands_firm,
        slowed_by_cost: bool = _GUARD_DEF.slowed_by_cost
    ) -> int | None:
        """Adds a guard, at its home. A waypoint may be in a wall or off the map: it is skipped
        until a path leads to it.

        Returns `id`: Names it until it is removed; `NO_ID` if it was not added.

        - `Status.START_BLOCKED`: Its home is solid, so it was not added.
        - `Status.TOO_LARGE`: The patrol is full, or the guard is past `MAX_WAYPOINTS`.

        :param home: Where it starts and returns to. On a graph it is that tile, and for a
        large unit its north-west one. Default 0, 0, 0.
        :param facing: East and south, of any length but 0: its look at home. Default 1, 0.
        :param user: Any number of the caller's. Default 0.
        :param speed: On a graph: world units per second. Default `AUTO`: 1 tile.
        :param chase_speed: The same, while it chases; and if `speed` is 0, while it returns.
        Default `AUTO`: 2 tiles, but at least `speed`.
        :param pattern: A `Pattern` value. Default `Pattern.SAMPLED`.
        :param scale: Multiplies the pattern's offsets. Default `AUTO`: 1 tile, or 1 if
        `offsets` are given.
        :param offsets: To sample from. Empty by default, for (0, 0), the four of (+-2, +-2)
        and the two of (+-3, 0).
        :param sample_size: How many to draw, or all if there are fewer. Default 3.
        :param waypoints: Places in the world, in place of a pattern. Empty by default.
        :param reverses: True walks the waypoints back and forth, not round. Default False.
        :param wait: Seconds at each waypoint. Default 0.
        :param notice_range: It notices a target in line of sight within this. Default `AUTO`:
        5 tiles, but at least `attack_range` and at most `give_up_range`.
        :param cone_cosine: Of the angle from where it faces to the edge of its vision cone:
        -1 to 1. Once it chases, it looks all round. Default -1, for no cone.
        :param give_up_range: It loses sight of its target past this. At least `notice_range`.
        Default `AUTO`: 1.4 times that, but at least 7 tiles.
        :param attack_range: It strikes a target in sight within this. Under 2 tiles it is
        melee, which no obstacle or thin wall lets through; from 2 it shoots across them.
        Until its cool-down ends it lets the target edge a quarter farther off. Where members
        take up tiles it is 0, or at least 1 tile. Default `AUTO`: 1.5 tiles.
        :param leash_radius: It chases no farther than this from home, and starts no chase
        that it could not finish within it. Default infinity.
        :param memory: Seconds that it goes on after a target that it has lost. They do not
        count while its own path has taken it out of sight of the place. Default 2.
        :param cooldown: Seconds from one strike to the next, from 0.001. Default 1.
        :param target_id: A member of its crowd to watch for, besides the numbered targets.
        Default `NO_ID`.
        :param target_team: A team to watch for, likewise. Default -1, for none.
        :param hop_height: As in `WalkerDef`. Default 0.
        :param profile: As in `WalkerDef`. Default 0.
        :param team: As in `WalkerDef`; give a friend the player's. Default 2.
        :param stands_firm: As in `WalkerDef`. Default False.
        :param slowed_by_cost: As in `WalkerDef`. Default False.
        """
        raw_def = c.gp_guard_def(
            initialised=_raw_guard_def.initialised,
            home=rt.vector(c.gp_vec3, home, "home"),
            facing=rt.vector(c.gp_vec2, facing, "facing"),
            user=rt.int32(user, "user"),
            speed=rt.real(speed, "speed"),
            chase_speed=rt.real(chase_speed, "chase_speed"),
            pattern=rt.member(pattern, Pattern, "pattern"),
            scale=rt.real(scale, "scale"),
            offsets=rt.vectors(
                c.gp_vec2, offsets, "offsets"
            ) if rt.length(offsets, "offsets") else None,
            offset_count=len(offsets),
            sample_size=rt.int32(sample_size, "sample_size"),
            waypoints=rt.vectors(
                c.gp_vec3, waypoints, "waypoints"
            ) if rt.length(waypoints, "waypoints") else None,
            waypoint_count=len(waypoints),
            reverses=bool(reverses),
            wait=rt.real(wait, "wait"),
            notice_range=rt.real(notice_range, "notice_range"),
            cone_cosine=rt.real(cone_cosine, "cone_cosine"),
            give_up_range=rt.real(give_up_range, "give_up_range"),
            attack_range=rt.real(attack_range, "attack_range"),
            leash_radius=rt.real(leash_radius, "leash_radius"),
            memory=rt.real(memory, "memory"),
            cooldown=rt.real(cooldown, "cooldown"),
            target_id=rt.int32(target_id, "target_id"),
            target_team=rt.int32(target_team, "target_team"),
            hop_height=rt.real(hop_height, "hop_height"),
            profile=rt.int32(profile, "profile"),
            team=rt.int32(team, "team"),
            stands_firm=bool(stands_firm),
            slowed_by_cost=bool(slowed_by_cost)
        )
        raw_id = ctypes.c_int32()
        error = c.gp_error()
        status = rt.drawn(
            lib.gp_patrol_add(
                not drawing and self._address or self._checked(),
                ctypes.byref(raw_def),
                None if rng is None else rt.address_of(rng, Rng, "rng"),
                ctypes.byref(raw_id),
                ctypes.byref(error)
            )
        )
        if status < 0:
            raise rt.failure(Status(status), "Patrol.add", error)
        if status:
            return None
        return raw_id.value

    def remove(self, id: int) -> None:
        """Removes a guard. The events of the last step stay as they are."""
        status = lib.gp_patrol_remove(
            not drawing and self._address or self._checked(), rt.int32(id, "id")
        )
        if status:
            raise rt.failure(Status(status), "Patrol.remove", None, blame.id(self, "id", id))

    def set_speed(self, id: int, speed: float, chase_speed: float) -> None:
        """Changes both of a guard's speeds at once, in world units per second. At 0 it is held
        still, and still looks and strikes. With no graph, speed is the host's concern.
        """
        status = lib.gp_patrol_set_speed(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            rt.as_float(rt.real(speed, "speed")),
            rt.as_float(rt.real(chase_speed, "chase_speed"))
        )
        if status:
            raise rt.failure(
                Status(status),
                "Patrol.set_speed",
                None,
                blame.id(self, "id", id),
                blame.range("speed", speed, 0, blame.INFINITY),
                blame.range("chase_speed", chase_speed, 0, blame.INFINITY),
                "speed and chase_speed must be from 0 to MAX_WALK_SPEED tiles a second"
            )

    def set_waypoints(
        self, id: int, waypoints: Sequence[Sequence[float]] | arrays.NumPyArray
    ) -> None:
        """Gives a guard new waypoints, from the first. One that is after something takes them up
        later.

        - `Status.TOO_LARGE`: More than `MAX_WAYPOINTS`.

        :param waypoints: An empty list makes it idle.
        """
        raw_waypoints = rt.vectors(c.gp_vec3, waypoints, "waypoints")
        error = c.gp_error()
        status = lib.gp_patrol_set_waypoints(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            raw_waypoints,
            rt.length(raw_waypoints, "waypoints"),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Patrol.set_waypoints", error)

    def watch(self, id: int, target_id: int, target_team: int) -> None:
        """Changes whom a guard on a graph watches for: its `target_id` and `target_team`."""
        status = lib.gp_patrol_watch(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            rt.int32(target_id, "target_id"),
            rt.int32(target_team, "target_team")
        )
        if status:
            raise rt.failure(
                Status(status),
                "Patrol.watch",
                None,
                blame.id(self, "id", id),
                blame.range("target_team", target_team, -1, 31),
                "target_id must be a member or NO_ID, in a patrol that has a graph"
            )

    def set_target(self, target: int, position: Sequence[float] | None) -> None:
        """Puts a target somewhere. A guard takes the nearest that it notices, and keeps to it
        while it sees it.

        :param target: Its number, below `MAX_PATROL_TARGETS`.
        :param position: None takes it out of play.
        """
        raw_position = None if position is None else rt.vector(c.gp_vec3, position, "position")
        status = lib.gp_patrol_set_target(
            not drawing and self._address or self._checked(),
            rt.int32(target, "target"),
            None if raw_position is None else ctypes.byref(raw_position)
        )
        if status:
            raise rt.failure(
                Status(status),
                "Patrol.set_target",
                None,
                blame.index("target", target, MAX_PATROL_TARGETS),
                blame.point("position", position, 1000000000.0)
            )

    def alert(self, position: Sequence[float], radius: float) -> None:
        """Makes a noise, which is heard through walls within `radius`. Each guard that sees no
        target, and can get there within its leash, goes to it and looks round for as long as
        its `memory`.
        """
        raw_position = rt.vector(c.gp_vec3, position, "position")
        status = lib.gp_patrol_alert(
            not drawing and self._address or self._checked(),
            ctypes.byref(raw_position),
            rt.as_float(rt.real(radius, "radius"))
        )
        if status:
            raise rt.failure(
                Status(status),
                "Patrol.alert",
                None,
                blame.range("radius", radius, 0, blame.INFINITY),
                blame.point("position", position, 1000000000.0)
            )

    def report(self, reports: Sequence[GuardReport]) -> None:
        """Tells a patrol that has no graph about any of its guards. Each report holds until the
        next.

        :param reports: If one is refused, none is taken.
        """
        raw_reports = rt.structs(
            c.gp_guard_report,
            [rt.checked(item, GuardReport, "reports")._to_c() for item in reports]
        )
        error = c.gp_error()
        status = lib.gp_patrol_report(
            not drawing and self._address or self._checked(),
            raw_reports,
            rt.length(raw_reports, "reports"),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Patrol.report", error)

    def step(self, seconds: float) -> None:
        """Advances every guard by `seconds`. On a graph it is `Walkers.step` of the whole crowd.

        - `Status.TOO_LARGE`: Past `MAX_STEP_SECONDS`, or a guard could pass or strike more
        than `MAX_STEP_TILES` times.
        """
        status = lib.gp_patrol_step(
            not drawing and self._address or self._checked(),
            rt.as_double(rt.real(seconds, "seconds"))
        )
        if status:
            raise rt.failure(
                Status(status),
                "Patrol.step",
                None,
                blame.range("seconds", seconds, 0, MAX_STEP_SECONDS),
                "seconds must be so few that nobody passes over MAX_STEP_TILES tiles in one step"
            )

    def events(self) -> list[PatrolEvent]:
        """Returns the events of the last step, in order of time and then of id."""
        count = rt.Count()
        address = lib.gp_patrol_events(not drawing and self._address or self._checked(), count)
        return [PatrolEvent._from_c(item) for item in rt.view(c.gp_patrol_event, address, count[0])]

    def events_into(self, into: ctypes.Array[c.gp_patrol_event]) -> int:
        """Copies `events()` to the start of `into`, and returns how many items that is.

        :param into: From `PatrolEvent.array(n)`.
        """
        count = rt.Count()
        address = lib.gp_patrol_events(not drawing and self._address or self._checked(), count)
        return rt.copy_rows(c.gp_patrol_event, address, count[0], into)

    def position(self, id: int) -> Vec3:
        """Finds where a guard is.

        Returns `position`: In world units.
        """
        raw_position = c.gp_vec3()
        status = lib.gp_patrol_position(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            ctypes.byref(raw_position)
        )
        if status:
            raise rt.failure(Status(status), "Patrol.position", None, blame.id(self, "id", id))
        return Vec3._from_c(raw_position)

    def positions(self) -> arrays.Array[Vec3]:
        """Returns every position, by row."""
        count = rt.Count()
        address = lib.gp_patrol_positions(not drawing and self._address or self._checked(), count)
        return arrays.vectors_at(Vec3, address, count[0])

    def positions_into(self, into: arrays.Buffer) -> int:
        """Copies `positions()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        count = rt.Count()
        address = lib.gp_patrol_positions(not drawing and self._address or self._checked(), count)
        return arrays.copy(ctypes.c_float, 3, address, count[0], into)

    def ids(self) -> arrays.Array[int]:
        """Returns every id, by row."""
        count = rt.Count()
        address = lib.gp_patrol_ids(not drawing and self._address or self._checked(), count)
        return arrays.numbers_at(ctypes.c_int32, address, count[0])

    def ids_into(self, into: arrays.Buffer) -> int:
        """Copies `ids()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        count = rt.Count()
        address = lib.gp_patrol_ids(not drawing and self._address or self._checked(), count)
        return arrays.copy(ctypes.c_int32, 1, address, count[0], into)

    def get(self, id: int) -> Guard:
        """Reads all about one guard."""
        raw_guard = c.gp_guard()
        status = lib.gp_patrol_get(
            not drawing and self._address or self._checked(),
            rt.int32(id, "id"),
            ctypes.byref(raw_guard)
        )
        if status:
            raise rt.failure(Status(status), "Patrol.get", None, blame.id(self, "id", id))
        return Guard._from_c(raw_guard)

    def get_all(self) -> list[Guard]:
        """Reads all about every guard.

        Returns `rows`: Gets a copy of each, by row.
        """
        raw_rows = (c.gp_guard * self.count)()
        status = lib.gp_patrol_get_all(
            not drawing and self._address or self._checked(), raw_rows, len(raw_rows)
        )
        if status:
            raise rt.failure(Status(status), "Patrol.get_all", None)
        return [Guard._from_c(item) for item in raw_rows[:]]

    def get_all_into(self, into: ctypes.Array[c.gp_guard]) -> int:
        """Copies `get_all()` to the start of `into`, and returns how many items that is.

        :param into: From `Guard.array(n)`.
        """
        row_count = self.count
        status = lib.gp_patrol_get_all(
            not drawing and self._address or self._checked(),
            rt.checked_room(c.gp_guard, row_count, into),
            row_count
        )
        if status:
            raise rt.failure(Status(status), "Patrol.get_all", None)
        return row_count

    def waypoints(self, id: int) -> arrays.Array[Vec3]:
        """Returns a guard's waypoints, in order."""
        count = rt.Count()
        address = lib.gp_patrol_waypoints(
            not drawing and self._address or self._checked(), rt.int32(id, "id"), count
        )
        return arrays.vectors_at(Vec3, address, count[0])

    def waypoints_into(self, id: int, into: arrays.Buffer) -> int:
        """Copies `waypoints()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        count = rt.Count()
        address = lib.gp_patrol_waypoints(
            not drawing and self._address or self._checked(), rt.int32(id, "id"), count
        )
        return arrays.copy(ctypes.c_float, 3, address, count[0], into)

    @property
    def walkers(self) -> Walkers | None:
        """Returns the crowd that the guards are in, through which they are placed, turned and
        given orders; or None if there is no graph.
        """
        return self._lend(
            Walkers, lambda: lib.gp_patrol_walkers(not drawing and self._address or self._checked())
        )

    def save(self) -> bytes:
        """Writes a snapshot of the guards and the targets, without the events, the graph or a
        shared crowd.
        """
        return rt.snapshot(
            Status,
            "Patrol.save",
            lambda *room: lib.gp_patrol_save(
                not drawing and self._address or self._checked(), *room
            )
        )

    def load(self, bytes: Sequence[int] | arrays.NumPyArray) -> None:
        """Replaces the guards, the targets and the capacity with a snapshot's. Load the graph
        first, and then the crowd if it is shared.

        - `Status.BAD_DATA`: The bytes are damaged, cut short, foreign or newer, or were saved
        with another way of moving, plane or layout of graph.
        """
        raw_bytes = arrays.numbers(ctypes.c_uint8, bytes, "bytes")
        error = c.gp_error()
        status = lib.gp_patrol_load(
            not drawing and self._address or self._checked(),
            raw_bytes,
            rt.as_size(len(raw_bytes)),
            ctypes.byref(error)
        )
        if status:
            raise rt.failure(Status(status), "Patrol.load", error)

    @property
    def count(self) -> int:
        """Returns how many rows there are."""
        count = rt.Count()
        lib.gp_patrol_ids(not drawing and self._address or self._checked(), count)
        return count[0]

    @property
    def event_count(self) -> int:
        """Returns how many events there are."""
        count = rt.Count()
        lib.gp_patrol_events(not drawing and self._address or self._checked(), count)
        return count[0]

    @property
    def walkers_count(self) -> int:
        """Returns how many rows there are."""
        count = rt.Count()
        lib.gp_walkers_ids(
            lib.gp_patrol_walkers(not drawing and self._address or self._checked()), count
        )
        return count[0]

    def tiles(self) -> arrays.Array[int]:
        """Returns the tile under every walker, by row: the nearer end of its step, or the way
        out for one that is in a wall. They suit a path's `avoid` list and the `sources` of
        `Pathfinder.check_if_solid`, but they include every guard and tower, and of a large
        unit only its north-west tile: for the rest see `Tilegraph.unit_within`.
        """
        count = rt.Count()
        address = lib.gp_walkers_tiles(
            lib.gp_patrol_walkers(not drawing and self._address or self._checked()), count
        )
        return arrays.numbers_at(ctypes.c_int32, address, count[0])

    def tiles_into(self, into: arrays.Buffer) -> int:
        """Copies `tiles()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        count = rt.Count()
        address = lib.gp_walkers_tiles(
            lib.gp_patrol_walkers(not drawing and self._address or self._checked()), count
        )
        return arrays.copy(ctypes.c_int32, 1, address, count[0], into)

    def walkers_get(self, id: int) -> Walker:
        """Reads all about one walker."""
        raw_walker = c.gp_walker()
        status = lib.gp_walkers_get(
            lib.gp_patrol_walkers(not drawing and self._address or self._checked()),
            rt.int32(id, "id"),
            ctypes.byref(raw_walker)
        )
        if status:
            raise rt.failure(Status(status), "Patrol.walkers_get", None, blame.id(self, "id", id))
        return Walker._from_c(raw_walker)

    def walkers_get_all(self) -> list[Walker]:
        """Reads all about every walker.

        Returns `rows`: Gets a copy of each, by row.
        """
        raw_rows = (c.gp_walker * self.walkers_count)()
        status = lib.gp_walkers_get_all(
            lib.gp_patrol_walkers(not drawing and self._address or self._checked()),
            raw_rows,
            len(raw_rows)
        )
        if status:
            raise rt.failure(Status(status), "Patrol.walkers_get_all", None)
        return [Walker._from_c(item) for item in raw_rows[:]]

    def walkers_get_all_into(self, into: ctypes.Array[c.gp_walker]) -> int:
        """Copies `walkers_get_all()` to the start of `into`, and returns how many items that is.

        :param into: From `Walker.array(n)`.
        """
        row_count = self.walkers_count
        status = lib.gp_walkers_get_all(
            lib.gp_patrol_walkers(not drawing and self._address or self._checked()),
            rt.checked_room(c.gp_walker, row_count, into),
            row_count
        )
        if status:
            raise rt.failure(Status(status), "Patrol.walkers_get_all", None)
        return row_count


class Sight(extras.FieldOfView):
    """A field of view: the tiles that one viewer sees.

    Two tiles see each other when no opaque tile or thin wall lies on the line between
    their centres, which crosses a seam if that is shorter. The line may graze an opaque
    tile, but does not squeeze between two that touch. A *wall* (solid and opaque) also
    shows when a clear tile in front of it does, so a room is seen with all its walls.
    Every call here follows that one rule, and its cost follows the distance, not the map.
    For a large unit, try each tile of `Tilegraph.unit_within`.

    Among blocks that are linked by position, the line runs one block's width above their
    centres. An opaque block has a wall on it, floors hide what is behind them, and a
    field of view takes a line for each block in its radius.
    """

    def __init__(self, graph: Tilegraph) -> None:
        """Makes a field of view on `graph`, in which nothing is seen."""
        made = ctypes.c_void_p()
        status = lib.gp_sight_create(rt.address_of(graph, Tilegraph, "graph"), ctypes.byref(made))
        if status:
            raise rt.failure(Status(status), "Sight", None)
        self._adopt(made, lib.gp_sight_destroy, graph)
        self._made_by = lambda: ("", [graph], None)

    def compute(
        self,
        viewer: int,
        *,
        radius: float = _SIGHT_OPTIONS.radius,
        facing: Sequence[float] = _SIGHT_OPTIONS.facing,
        cone_cosine: float = _SIGHT_OPTIONS.cone_cosine
    ) -> None:
        """Finds every tile that `viewer` sees, its own included. Later edits do not change the
        result.

        :param radius: World units, 0 or more. Default infinity.
        :param facing: In world x and y (or z). The default, (0, 0), looks all round.
        :param cone_cosine: Of the angle from `facing` to the cone's edge: -1 to 1. Default
        0.5.
        """
        raw_options = c.gp_sight_options(
            initialised=_raw_sight_options.initialised,
            radius=rt.real(radius, "radius"),
            facing=rt.vector(c.gp_vec2, facing, "facing"),
            cone_cosine=rt.real(cone_cosine, "cone_cosine")
        )
        status = lib.gp_sight_compute(
            not drawing and self._address or self._checked(),
            rt.int32(viewer, "viewer"),
            ctypes.byref(raw_options)
        )
        if status:
            raise rt.failure(
                Status(status),
                "Sight.compute",
                None,
                blame.tile(self, "viewer", viewer),
                blame.range("radius", radius, 0, blame.INFINITY),
                blame.range("cone_cosine", cone_cosine, -1, 1),
                "facing must be finite"
            )
        self._computed_by = lambda: ("compute", [viewer], SightOptions._from_c(raw_options))

    def is_visible(self, tile: int) -> bool:
        """Returns True if the last `Sight.compute` saw `tile`, or else False."""
        return bool(
            lib.gp_sight_is_visible(
                not drawing and self._address or self._checked(), rt.int32(tile, "tile")
            )
        )

    def tiles(self) -> arrays.Array[int]:
        """Returns the tiles seen, lowest first."""
        count = rt.Count()
        address = lib.gp_sight_tiles(not drawing and self._address or self._checked(), count)
        return arrays.numbers_at(ctypes.c_int32, address, count[0])

    def tiles_into(self, into: arrays.Buffer) -> int:
        """Copies `tiles()` to the start of `into`, and returns how many items that is.

        :param into: An `array.array`, a NumPy array or the like, of C's type of number.
        """
        count = rt.Count()
        address = lib.gp_sight_tiles(not drawing and self._address or self._checked(), count)
        return arrays.copy(ctypes.c_int32, 1, address, count[0], into)


def version() -> int:
    """Returns the version of the library that is running: major * 10000 + minor * 100 +
    patch.
    """
    return int(lib.gp_version())


def status_text(status: Status) -> str:
    """Returns a few English words for any status."""
    return str(lib.gp_status_text(rt.member(status, Status, "status")).decode())


def snapshot_size(bytes: Sequence[int] | arrays.NumPyArray) -> int:
    """Returns the size in bytes of the snapshot that `bytes` start with, so that several can
    lie end to end in one file. If they start with no whole snapshot it returns `size`,
    and `_load` says why.
    """
    raw_bytes = arrays.numbers(ctypes.c_uint8, bytes, "bytes")
    return int(lib.gp_snapshot_size(raw_bytes, rt.as_size(len(raw_bytes))))


def combat_exp_needed(level: int, rules: CombatRules | None = None) -> float:
    """Returns the EXP that leads from `level` to the next: infinity at the cap, 0 for a bad
    argument.

    :param rules: None for the defaults.
    """
    raw_rules = None if rules is None else rt.checked(rules, CombatRules, "rules")._to_c()
    return float(
        lib.gp_combat_exp_needed(
            None if raw_rules is None else ctypes.byref(raw_rules), rt.int32(level, "level")
        )
    )


def combat_odds(
    hero: Fighter,
    monster: Fighter,
    play: Play,
    rules: CombatRules | None = None,
    *,
    tolerance: float = _ODDS_OPTIONS.tolerance,
    budget: int = _ODDS_OPTIONS.budget
) -> OddsAnswer:
    """Works out the hero's chance to win a duel.

    Returns `odds`: Brackets the chance.

    - `Status.OVER_BUDGET`: The bracket is wider than was asked.

    :param play: A `Play` value.
    :param rules: None for the defaults.
    :param tolerance: How far apart the odds of best play may be: above 0, up to 1.
    Default 0.002. Those of a fixed policy are always worked out to within 1e-6.
    :param budget: The most steps of work, each a multiplication and an addition or so,
    from 0. The default, 8,000,000,000, is a few seconds. Whatever it is, a call holds
    under 200 MB.
    """
    raw_rules = None if rules is None else rt.checked(rules, CombatRules, "rules")._to_c()
    raw_hero = rt.checked(hero, Fighter, "hero")._to_c()
    raw_monster = rt.checked(monster, Fighter, "monster")._to_c()
    raw_options = c.gp_odds_options(
        tolerance=rt.real(tolerance, "tolerance"), budget=rt.int64(budget, "budget")
    )
    raw_odds = c.gp_odds()
    error = c.gp_error()
    status = lib.gp_combat_odds(
        None if raw_rules is None else ctypes.byref(raw_rules),
        ctypes.byref(raw_hero),
        ctypes.byref(raw_monster),
        rt.member(play, Play, "play"),
        ctypes.byref(raw_options),
        ctypes.byref(raw_odds),
        ctypes.byref(error)
    )
    if status < 0:
        raise rt.failure(Status(status), "combat_odds", error)
    return OddsAnswer(
        raw_odds.low, raw_odds.high, status=Status._of(status), message=rt.describe(status, error)
    )


def combat_advise(
    hero: Fighter,
    monster: Fighter,
    rules: CombatRules | None = None,
    *,
    tolerance: float = _ODDS_OPTIONS.tolerance,
    budget: int = _ODDS_OPTIONS.budget
) -> AdviceAnswer:
    """Finds the best action now. To ask at every turn, a `Strategy` is quicker.

    Returns `advice`: The action and its odds.

    - `Status.OVER_BUDGET`: The bracket is wider than was asked.

    :param rules: None for the defaults.
    :param tolerance: How far apart the odds of best play may be: above 0, up to 1.
    Default 0.002. Those of a fixed policy are always worked out to within 1e-6.
    :param budget: The most steps of work, each a multiplication and an addition or so,
    from 0. The default, 8,000,000,000, is a few seconds. Whatever it is, a call holds
    under 200 MB.
    """
    raw_rules = None if rules is None else rt.checked(rules, CombatRules, "rules")._to_c()
    raw_hero = rt.checked(hero, Fighter, "hero")._to_c()
    raw_monster = rt.checked(monster, Fighter, "monster")._to_c()
    raw_options = c.gp_odds_options(
        tolerance=rt.real(tolerance, "tolerance"), budget=rt.int64(budget, "budget")
    )
    raw_advice = c.gp_advice()
    error = c.gp_error()
    status = lib.gp_combat_advise(
        None if raw_rules is None else ctypes.byref(raw_rules),
        ctypes.byref(raw_hero),
        ctypes.byref(raw_monster),
        ctypes.byref(raw_options),
        ctypes.byref(raw_advice),
        ctypes.byref(error)
    )
    if status < 0:
        raise rt.failure(Status(status), "combat_advise", error)
    return AdviceAnswer(
        Action._of(raw_advice.action),
        Odds._from_c(raw_advice.odds),
        status=Status._of(status),
        message=rt.describe(status, error)
    )


def combat_simulate(
    hero: Fighter,
    monster: Fighter,
    rng: Rng,
    rules: CombatRules | None = None,
    *,
    runs: int = _SIMULATION_DEF.runs,
    play: Play = _SIMULATION_DEF.play,
    turn_limit: int = _SIMULATION_DEF.turn_limit,
    stay_below: float = _SIMULATION_DEF.stay_below,
    stay_limit: int = _SIMULATION_DEF.stay_limit,
    options: OddsOptions = _SIMULATION_DEF.options
) -> TallyAnswer:
    """Plays one duel many times, from the same start.

    Returns `tally`: How they went.

    - `Status.OVER_BUDGET`: Best play was coarser than was asked.

    :param rules: None for the defaults.
    :param runs: Duels or whole campaigns, from 0 to `MAX_RUNS`. Default 10,000.
    :param play: A `Play` value. Default `Play.ATTACK`.
    :param turn_limit: A duel this long is left unfinished, with its run. Default 10,000.
    :param stay_below: In a campaign the hero stays to train while its chance, from 0 to
    1, in the next stage is below this, and below its chance in this one. Default 0: it
    never stays.
    :param stay_limit: The most stays at each stage. Default 100.
    :param options: For each duel that is solved. Default as its `_init`.
    """
    raw_rules = None if rules is None else rt.checked(rules, CombatRules, "rules")._to_c()
    raw_hero = rt.checked(hero, Fighter, "hero")._to_c()
    raw_monster = rt.checked(monster, Fighter, "monster")._to_c()
    raw_def = c.gp_simulation_def(
        runs=rt.int32(runs, "runs"),
        play=rt.member(play, Play, "play"),
        turn_limit=rt.int32(turn_limit, "turn_limit"),
        stay_below=rt.real(stay_below, "stay_below"),
        stay_limit=rt.int32(stay_limit, "stay_limit"),
        options=rt.checked(options, OddsOptions, "options")._to_c()
    )
    raw_tally = c.gp_tally()
    error = c.gp_error()
    status = rt.drawn(
        lib.gp_combat_simulate(
            None if raw_rules is None else ctypes.byref(raw_rules),
            ctypes.byref(raw_hero),
            ctypes.byref(raw_monster),
            ctypes.byref(raw_def),
            rt.address_of(rng, Rng, "rng"),
            ctypes.byref(raw_tally),
            ctypes.byref(error)
        )
    )
    if status < 0:
        raise rt.failure(Status(status), "combat_simulate", error)
    return TallyAnswer(
        raw_tally.wins,
        raw_tally.losses,
        raw_tally.unfinished,
        raw_tally.turns,
        raw_tally.hp_left,
        raw_tally.level,
        status=Status._of(status),
        message=rt.describe(status, error)
    )


def combat_simulate_campaign(
    campaign: CampaignDef,
    rng: Rng,
    stage_count: int,
    *,
    runs: int = _SIMULATION_DEF.runs,
    play: Play = _SIMULATION_DEF.play,
    turn_limit: int = _SIMULATION_DEF.turn_limit,
    stay_below: float = _SIMULATION_DEF.stay_below,
    stay_limit: int = _SIMULATION_DEF.stay_limit,
    options: OddsOptions = _SIMULATION_DEF.options
) -> tuple[TallyAnswer, list[Tally]]:
    """Plays a campaign many times. Best play solves each duel that it meets, so ask for
    fewer runs.

    Returns `tally`: How the whole runs went.

    Returns `stages`: For each stage, how the runs that reached it went there, stays
    included: its losses are the runs that ended in it.

    - `Status.OVER_BUDGET`: Some duel's odds were coarser than was asked.

    :param runs: Duels or whole campaigns, from 0 to `MAX_RUNS`. Default 10,000.
    :param play: A `Play` value. Default `Play.ATTACK`.
    :param turn_limit: A duel this long is left unfinished, with its run. Default 10,000.
    :param stay_below: In a campaign the hero stays to train while its chance, from 0 to
    1, in the next stage is below this, and below its chance in this one. Default 0: it
    never stays.
    :param stay_limit: The most stays at each stage. Default 100.
    :param options: For each duel that is solved. Default as its `_init`.
    """
    raw_campaign = rt.checked(campaign, CampaignDef, "campaign")._to_c()
    raw_def = c.gp_simulation_def(
        runs=rt.int32(runs, "runs"),
        play=rt.member(play, Play, "play"),
        turn_limit=rt.int32(turn_limit, "turn_limit"),
        stay_below=rt.real(stay_below, "stay_below"),
        stay_limit=rt.int32(stay_limit, "stay_limit"),
        options=rt.checked(options, OddsOptions, "options")._to_c()
    )
    raw_tally = c.gp_tally()
    raw_stages = rt.room_for(c.gp_tally, stage_count, "stage_count")
    error = c.gp_error()
    status = rt.drawn(
        lib.gp_combat_simulate_campaign(
            ctypes.byref(raw_campaign),
            ctypes.byref(raw_def),
            rt.address_of(rng, Rng, "rng"),
            ctypes.byref(raw_tally),
            raw_stages,
            stage_count,
            ctypes.byref(error)
        )
    )
    if status < 0:
        raise rt.failure(Status(status), "combat_simulate_campaign", error)
    return (
        TallyAnswer(
            raw_tally.wins,
            raw_tally.losses,
            raw_tally.unfinished,
            raw_tally.turns,
            raw_tally.hp_left,
            raw_tally.level,
            status=Status._of(status),
            message=rt.describe(status, error)
        ),
        [Tally._from_c(item) for item in raw_stages[:]]
    )


rt.spellings |= {
    "GP_ACTION_": "Action",
    "GP_ACTION_ATTACK": "Action.ATTACK",
    "GP_ACTION_CONTINUE": "Action.CONTINUE",
    "GP_ACTION_DODGE": "Action.DODGE",
    "GP_ACTION_EXIT": "Action.EXIT",
    "GP_ACTION_PARRY": "Action.PARRY",
    "GP_ACTION_STAY": "Action.STAY",
    "GP_AUTO": "AUTO",
    "GP_CHASE_": "ChaseKind",
    "GP_CHASE_BESIDE": "ChaseKind.BESIDE",
    "GP_CHASE_CAUGHT": "ChaseKind.CAUGHT",
    "GP_CHASE_LANDED_NEAR": "ChaseKind.LANDED_NEAR",
    "GP_COMBAT_": "Combat",
    "GP_COMBAT_CLEARED": "Combat.CLEARED",
    "GP_COMBAT_EXITED": "Combat.EXITED",
    "GP_COMBAT_FIGHTING": "Combat.FIGHTING",
    "GP_COMBAT_LOST": "Combat.LOST",
    "GP_COMBAT_WON": "Combat.WON",
    "GP_CORNERS_": "Corners",
    "GP_CORNERS_BOTH": "Corners.BOTH",
    "GP_CORNERS_NONE": "Corners.NONE",
    "GP_CORNERS_ONE": "Corners.ONE",
    "GP_DEFENCE_": "Defence",
    "GP_DEFENCE_FLAT": "Defence.FLAT",
    "GP_DEFENCE_PERCENT": "Defence.PERCENT",
    "GP_DIRECTION_": "Direction",
    "GP_DIRECTION_COUNT": "Direction.COUNT",
    "GP_DIRECTION_EAST": "Direction.EAST",
    "GP_DIRECTION_NORTH": "Direction.NORTH",
    "GP_DIRECTION_NORTH_EAST": "Direction.NORTH_EAST",
    "GP_DIRECTION_NORTH_WEST": "Direction.NORTH_WEST",
    "GP_DIRECTION_SOUTH": "Direction.SOUTH",
    "GP_DIRECTION_SOUTH_EAST": "Direction.SOUTH_EAST",
    "GP_DIRECTION_SOUTH_WEST": "Direction.SOUTH_WEST",
    "GP_DIRECTION_WEST": "Direction.WEST",
    "GP_FIELD_": "FieldKind",
    "GP_FIELD_FLEE": "FieldKind.FLEE",
    "GP_FIELD_OUTWARD": "FieldKind.OUTWARD",
    "GP_FIELD_TOWARD": "FieldKind.TOWARD",
    "GP_FIGHT_": "Fight",
    "GP_FIGHT_DIED": "Fight.DIED",
    "GP_FIGHT_DODGED": "Fight.DODGED",
    "GP_FIGHT_DODGE_FAILED": "Fight.DODGE_FAILED",
    "GP_FIGHT_DOUBLE_HIT": "Fight.DOUBLE_HIT",
    "GP_FIGHT_HIT": "Fight.HIT",
    "GP_FIGHT_LEVELLED": "Fight.LEVELLED",
    "GP_FIGHT_MISSED": "Fight.MISSED",
    "GP_FIGHT_PARRIED": "Fight.PARRIED",
    "GP_FIGHT_PARRY_FAILED": "Fight.PARRY_FAILED",
    "GP_FIGHT_REWARDED": "Fight.REWARDED",
    "GP_GRID_": "Grid",
    "GP_GRID_HEX": "Grid.HEX",
    "GP_GRID_SQUARE4": "Grid.SQUARE4",
    "GP_GRID_SQUARE8": "Grid.SQUARE8",
    "GP_GUARD_": "GuardState",
    "GP_GUARD_ATTACKING": "GuardState.ATTACKING",
    "GP_GUARD_CHASING": "GuardState.CHASING",
    "GP_GUARD_IDLE": "GuardState.IDLE",
    "GP_GUARD_PATROLLING": "GuardState.PATROLLING",
    "GP_GUARD_RETURNING": "GuardState.RETURNING",
    "GP_HEX_": "Hex",
    "GP_HEX_FLAT_EVEN": "Hex.FLAT_EVEN",
    "GP_HEX_FLAT_ODD": "Hex.FLAT_ODD",
    "GP_HEX_POINTY_EVEN": "Hex.POINTY_EVEN",
    "GP_HEX_POINTY_ODD": "Hex.POINTY_ODD",
    "GP_HIT_": "Hit",
    "GP_HIT_BOUNCE": "Hit.BOUNCE",
    "GP_HIT_SLIDE": "Hit.SLIDE",
    "GP_HIT_STOP": "Hit.STOP",
    "GP_LAYER_": "Layer",
    "GP_LAYER_COST": "Layer.COST",
    "GP_LAYER_MARKER": "Layer.MARKER",
    "GP_LAYER_OPAQUE": "Layer.OPAQUE",
    "GP_LAYER_SOLID": "Layer.SOLID",
    "GP_LAYER_TERRAIN": "Layer.TERRAIN",
    "GP_LAYER_WALL": "Layer.WALL",
    "GP_MAX_BEHAVIOURS": "MAX_BEHAVIOURS",
    "GP_MAX_BOUNCES": "MAX_BOUNCES",
    "GP_MAX_CHASE_TARGETS": "MAX_CHASE_TARGETS",
    "GP_MAX_CLUSTER": "MAX_CLUSTER",
    "GP_MAX_COST": "MAX_COST",
    "GP_MAX_CROWD": "MAX_CROWD",
    "GP_MAX_DICE": "MAX_DICE",
    "GP_MAX_EXTRA_LINKS": "MAX_EXTRA_LINKS",
    "GP_MAX_FIGURE": "MAX_FIGURE",
    "GP_MAX_LEGEND": "MAX_LEGEND",
    "GP_MAX_LEVEL": "MAX_LEVEL",
    "GP_MAX_PATROL_TARGETS": "MAX_PATROL_TARGETS",
    "GP_MAX_PROFILES": "MAX_PROFILES",
    "GP_MAX_RUNS": "MAX_RUNS",
    "GP_MAX_SIDE": "MAX_SIDE",
    "GP_MAX_SPREAD_STEPS": "MAX_SPREAD_STEPS",
    "GP_MAX_STAGES": "MAX_STAGES",
    "GP_MAX_STEP_SECONDS": "MAX_STEP_SECONDS",
    "GP_MAX_STEP_TILES": "MAX_STEP_TILES",
    "GP_MAX_TEAMS": "MAX_TEAMS",
    "GP_MAX_TILES": "MAX_TILES",
    "GP_MAX_TURNS": "MAX_TURNS",
    "GP_MAX_UNIT_SIZE": "MAX_UNIT_SIZE",
    "GP_MAX_WALK_SPEED": "MAX_WALK_SPEED",
    "GP_MAX_WAYPOINTS": "MAX_WAYPOINTS",
    "GP_NO_DIRECTION": "NO_DIRECTION",
    "GP_NO_ID": "NO_ID",
    "GP_NO_TILE": "NO_TILE",
    "GP_ORDER_": "Order",
    "GP_ORDER_FOLLOW": "Order.FOLLOW",
    "GP_ORDER_SEEK": "Order.SEEK",
    "GP_PATROL_": "PatrolKind",
    "GP_PATROL_ATTACKED": "PatrolKind.ATTACKED",
    "GP_PATROL_CHANGED": "PatrolKind.CHANGED",
    "GP_PATROL_GO": "PatrolKind.GO",
    "GP_PATROL_REACHED": "PatrolKind.REACHED",
    "GP_PATROL_SKIPPED": "PatrolKind.SKIPPED",
    "GP_PATROL_STOP": "PatrolKind.STOP",
    "GP_PATTERN_": "Pattern",
    "GP_PATTERN_BACK_AND_FORTH": "Pattern.BACK_AND_FORTH",
    "GP_PATTERN_LEFT_AND_RIGHT": "Pattern.LEFT_AND_RIGHT",
    "GP_PATTERN_NONE": "Pattern.NONE",
    "GP_PATTERN_SAMPLED": "Pattern.SAMPLED",
    "GP_PATTERN_SQUARE": "Pattern.SQUARE",
    "GP_PATTERN_TRIANGLE": "Pattern.TRIANGLE",
    "GP_PLANE_": "Plane",
    "GP_PLANE_XY": "Plane.XY",
    "GP_PLANE_XZ": "Plane.XZ",
    "GP_PLAY_": "Play",
    "GP_PLAY_ATTACK": "Play.ATTACK",
    "GP_PLAY_BEST": "Play.BEST",
    "GP_PLAY_PARRY": "Play.PARRY",
    "GP_ROUTE_BUDGET_AUTO": "ROUTE_BUDGET_AUTO",
    "GP_SIDE_": "Side",
    "GP_SIDE_HERO": "Side.HERO",
    "GP_SIDE_MONSTER": "Side.MONSTER",
    "GP_STATUS_": "Status",
    "GP_STATUS_BAD_DATA": "Status.BAD_DATA",
    "GP_STATUS_GOAL_BLOCKED": "Status.GOAL_BLOCKED",
    "GP_STATUS_IMPOSSIBLE": "Status.IMPOSSIBLE",
    "GP_STATUS_INVALID_ARGUMENT": "Status.INVALID_ARGUMENT",
    "GP_STATUS_OK": "Status.OK",
    "GP_STATUS_OUT_OF_MEMORY": "Status.OUT_OF_MEMORY",
    "GP_STATUS_OVER_BUDGET": "Status.OVER_BUDGET",
    "GP_STATUS_PARTIAL": "Status.PARTIAL",
    "GP_STATUS_START_BLOCKED": "Status.START_BLOCKED",
    "GP_STATUS_TOO_LARGE": "Status.TOO_LARGE",
    "GP_STATUS_UNREACHABLE": "Status.UNREACHABLE",
    "GP_TERRAIN_": "Terrain",
    "GP_TERRAIN_GROUND": "Terrain.GROUND",
    "GP_TERRAIN_SWAMP": "Terrain.SWAMP",
    "GP_TERRAIN_TREES": "Terrain.TREES",
    "GP_TERRAIN_WATER": "Terrain.WATER",
    "GP_TRIP_": "Trip",
    "GP_TRIP_ARRIVED": "Trip.ARRIVED",
    "GP_TRIP_FAILED": "Trip.FAILED",
    "GP_TRIP_UNDERWAY": "Trip.UNDERWAY",
    "GP_VERSION_MAJOR": "VERSION_MAJOR",
    "GP_VERSION_MINOR": "VERSION_MINOR",
    "GP_VERSION_PATCH": "VERSION_PATCH",
    "GP_WALKER_": "WalkerState",
    "GP_WALKER_BACKING": "WalkerState.BACKING",
    "GP_WALKER_BLOCKED": "WalkerState.BLOCKED",
    "GP_WALKER_MOVING": "WalkerState.MOVING",
    "GP_WALKER_SLIDING": "WalkerState.SLIDING",
    "GP_WALKER_STANDING": "WalkerState.STANDING",
    "GP_WALKER_WAITING": "WalkerState.WAITING",
    "GP_WALK_": "Walk",
    "GP_WALK_ARRIVED": "Walk.ARRIVED",
    "GP_WALK_BLOCKED": "Walk.BLOCKED",
    "GP_WALK_STEPPED": "Walk.STEPPED",
    "GP_WAY_": "Way",
    "GP_WAY_FLEE": "Way.FLEE",
    "GP_WAY_GREEDY": "Way.GREEDY",
    "GP_WAY_SHORTEST": "Way.SHORTEST",
    "GP_WAY_WANDER": "Way.WANDER",
    "NULL": "None",
    "avoid_count": "the length of avoid",
    "cost_count": "the length of costs",
    "goal_count": "the length of goals",
    "goal_value_count": "the length of goal_values",
    "gp_arena_create_on": "Arena.on",
    "gp_arena_def_init": "the default",
    "gp_body_def_init": "the default",
    "gp_campaign_def_init": "the default",
    "gp_chase_create_on": "Chase.on",
    "gp_chase_def_init": "the default",
    "gp_chaser_def_init": "the default",
    "gp_combat_rules_init": "the default",
    "gp_duel_def_init": "the default",
    "gp_field_options_init": "the default",
    "gp_fighter_init": "the default",
    "gp_grid_def_init": "the default",
    "gp_guard_def_init": "the default",
    "gp_guard_report_init": "the default",
    "gp_keymap_init": "the default",
    "gp_linking_def_init": "the default",
    "gp_odds_options_init": "the default",
    "gp_order_def_init": "the default",
    "gp_path_options_init": "the default",
    "gp_patrol_create_on": "Patrol.on",
    "gp_patrol_def_init": "the default",
    "gp_profile_def_init": "the default",
    "gp_rng_def_init": "the default",
    "gp_route_def_init": "the default",
    "gp_sight_options_init": "the default",
    "gp_simulation_def_init": "the default",
    "gp_walker_def_init": "the default",
    "gp_walkers_def_init": "the default",
    "id_count": "the length of ids",
    "legend_count": "the length of legend",
    "offset_count": "the length of offsets",
    "position_count": "the length of positions",
    "report_count": "the length of reports",
    "source_count": "the length of sources",
    "stage_count": "the length of stages",
    "stop_count": "the length of stops",
    "tile_count": "the length of tiles",
    "value_count": "the length of values",
    "waypoint_count": "the length of waypoints",
    "weight_count": "the length of weights",
}
