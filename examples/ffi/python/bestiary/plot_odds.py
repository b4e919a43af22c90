#!/usr/bin/env python3
"""Reads a bestiary, and plots the hero's chance at each stage: by attacking, and by best play.

The hero meets each monster at full health, with the levels that the earlier ones have bought.
"""

import argparse
import html
import json
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gridplay as gp

WIDTH, LEFT, BAR, TOP, ROW = 760, 190, 470, 84, 46  # of the picture, in pixels
POLICIES = {gp.Play.ATTACK: ("always attack", "#e69f00"), gp.Play.BEST: ("best play", "#0072b2")}


@dataclass
class Stage:
    name: str
    is_boss: bool
    hero_level: int
    odds: dict[gp.Play, gp.Odds]


def read_fighter(entry: dict[str, Any]) -> gp.Fighter:
    figures = {key: value for key, value in entry.items() if key != "name"}
    return gp.Fighter(**{"hp": entry["max_hp"], **figures})


def work_out(bestiary: dict[str, Any], wins: int, rng: gp.Rng) -> list[Stage]:
    hero, stages = read_fighter(bestiary["hero"]), []
    for entry in bestiary["monsters"]:
        monster = read_fighter(entry)
        odds: dict[gp.Play, gp.Odds] = {
            play: gp.combat_odds(hero, monster, play) for play in POLICIES
        }
        stages.append(Stage(entry["name"], monster.is_boss, hero.level, odds))
        hero.gain_exp(wins * monster.reward, rng)
    return stages


def percent(odds: gp.Odds) -> str:
    """One figure, or both ends of a bracket that is too wide for that."""
    is_tight = odds.high - odds.low < 0.005
    return f"{odds.low:.1%}" if is_tight else f"{odds.low:.0%} to {odds.high:.0%}"


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{html.escape(words)}</text>'


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.0f}" y="{y}" width="{width:.1f}" height="{height}" fill="{colour}"/>'


def plot(stages: list[Stage]) -> str:
    bottom = TOP + ROW * len(stages)
    parts = [box(0, 0, WIDTH, bottom + 36, "white")]
    parts.append(text(20, 34, "The hero's chance to win each stage", 'font-size="19"'))
    for index, (label, colour) in enumerate(POLICIES.values()):
        parts += [
            box(LEFT + 130 * index, 52, 13, 13, colour),
            text(LEFT + 130 * index + 19, 63, label),
        ]
    for tick in range(0, 101, 25):
        x = LEFT + BAR * tick / 100
        parts.append(box(x, TOP - 8, 1, bottom - TOP + 4, "#e2e2e2"))
        parts.append(text(x, bottom + 14, f"{tick}%", 'text-anchor="middle" fill="#666"'))
    for row, stage in enumerate(stages):
        y = TOP + ROW * row
        parts.append(text(20, y + 13, f"{row + 1}. {stage.name}", 'font-weight="bold"'))
        note = "boss, " * stage.is_boss + f"hero at level {stage.hero_level}"
        parts.append(text(20, y + 29, note, 'fill="#666" font-size="12"'))
        for index, (play, odds) in enumerate(stage.odds.items()):
            parts.append(box(LEFT, y + 17 * index, BAR * odds.low, 15, POLICIES[play][1]))
            parts.append(text(LEFT + BAR * odds.low + 6, y + 17 * index + 12, percent(odds)))
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 36}"'
    return "\n".join([f'{head} font-family="sans-serif" font-size="13">', *parts, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    default = Path(__file__).with_name("bestiary.json")
    parser.add_argument("bestiary", type=Path, nargs="?", default=default)
    parser.add_argument("--output", type=Path, default=Path("odds.svg"), help="default odds.svg")
    parser.add_argument(
        "--wins", type=int, default=1, help="times each monster is beaten; default 1"
    )
    parser.add_argument("--seed", type=int, default=1, help="for the growth at each level")
    options = parser.parse_args()
    try:
        bestiary = json.loads(options.bestiary.read_text("utf-8"))
        stages = work_out(bestiary, options.wins, gp.Rng(options.seed))
        options.output.write_text(plot(stages), "utf-8")
    except KeyError as error:
        sys.exit(f"{options.bestiary}: {error} is missing")
    except (OSError, ValueError, TypeError, OverflowError, gp.GridplayError) as error:
        sys.exit(f"{options.bestiary}: {error}")

    print(f"{'':16}{'level':>6}" + "".join(f"{label:>16}" for label, _ in POLICIES.values()))
    for stage in stages:
        figures = "".join(f"{percent(odds):>16}" for odds in stage.odds.values())
        print(f"{stage.name:16}{stage.hero_level:6}{figures}")
    print(f"wrote {options.output}")


if __name__ == "__main__":
    main()
