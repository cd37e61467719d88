"""The tables of docs/strength.md, as Markdown."""

import argparse
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from plot import draw_plot
from runs import Report, Runs

LEVELS = ("cadet", "sailor", "captain", "admiral")
SHOOTERS = ("cadet", "sailor", "captain", "heatmap", "posterior", "admiral")
FAMILIES = ("uniform", "sequential", "edge", "packed")
PRESETS = ("classic", "western", "salvo", "silent", "quick", "kids")
TRAINED_HABITS = ("across", "inland", "left", "ashore", "centre")
NEW_HABITS = ("down", "bottom", "corners", "boats-ashore", "second-line", "even-rows", "spread")


@dataclass(frozen=True)
class Figure:
    """A cell of a table, whose run may not have ended yet."""

    run: Future[Report]
    wording: Callable[[Report], str]

    def __str__(self) -> str:
        return self.wording(self.run.result())


Table = list[list[str | Figure]]


def with_error(estimate: Report, digits: int, scale: int = 1) -> str:
    mean, error = scale * estimate["mean"], scale * estimate["standard_error"]
    return f"{mean:.{digits}f} ± {error:.{digits}f}"


def mean_of(run: Future[Report], key: str = "shots") -> Figure:
    return Figure(run, lambda report: with_error(report[key], 2))


def wins_of(run: Future[Report]) -> Figure:
    return Figure(run, lambda report: with_error(report["wins"], 1, scale=100))


def trial_of(run: Future[Report]) -> Figure:
    return Figure(run, lambda report: with_error(report, 1))


def shooting(runs: Runs, shooter: str, family: str) -> Future[Report]:
    return runs.arena(20_000 if shooter == "admiral" else 5_000, player=shooter, fleets=family)


def shots(runs: Runs) -> Table:
    table: Table = [["Shooter", *FAMILIES]]
    for shooter in SHOOTERS:
        table.append([shooter, *(mean_of(shooting(runs, shooter, each)) for each in FAMILIES)])
    return table


def hiding(runs: Runs) -> Table:
    table: Table = [["Shooter", "Shots at Admiral's fleets"]]
    for shooter in ("captain", "posterior", "informed:admiral", "admiral"):
        table.append([shooter, mean_of(runs.arena(20_000, player=shooter, fleets="admiral"))])
    series = runs.arena(4_200, player="admiral", fleets="admiral", series="21")
    table.append(["admiral, learning over series of 21", mean_of(series)])
    return table


def duels(runs: Runs) -> Table:
    table: Table = [["Player", "Rival", "Rival's fleets", "Won, %"]]
    for rival, fleets in (("captain", "sequential"), ("posterior", "uniform")):
        run = runs.arena(20_000, player="admiral", rival=rival, fleets=fleets)
        table.append(["admiral", rival, fleets, wins_of(run)])
    for rival, player in pairwise(LEVELS):
        run = runs.arena(20_000, player=player, rival=rival, rules="classic")
        table.append([player, rival, "its own", wins_of(run)])
    return table


def presets(runs: Runs) -> Table:
    table: Table = [["Preset", "captain", "posterior", "admiral", "Admiral beats Captain, %"]]
    for rules in PRESETS[1:]:
        row: list[str | Figure] = [rules]
        for player, games in (("captain", 5_000), ("posterior", 5_000), ("admiral", 20_000)):
            row.append(mean_of(runs.arena(games, player=player, rules=rules), "volleys"))
        duel = runs.arena(2_000, player="admiral", rival="captain", rules=rules)
        table.append([*row, wins_of(duel)])
    return table


def habits(runs: Runs) -> Table:
    table: Table = [["Opponent", "As a stranger", "After 20 games"]]

    def add(name: str, trial: str, games: int, **flags: str) -> None:
        both = (runs.tune(trial, games, known=known, **flags) for known in ("0", "20"))
        table.append([name, *map(trial_of, both)])

    for habit in TRAINED_HABITS + NEW_HABITS:
        add(habit, "habit", 1_000, opponent=habit)
    add("uniform", "habit", 10_000, opponent="uniform")
    add("Fires in reading order", "hiding", 500)
    table.append(["Same fleet, sixth time", "", trial_of(runs.tune("reuse", 1_000, known="5"))])
    return table


def variety(runs: Runs) -> Table:
    table: Table = [["Level", "Entropy of the first shot, bits", "Distinct openings"]]
    for level in LEVELS:
        run = runs.tune("variety", 1_000, level=level)
        entropy = Figure(run, lambda report: f"{report['entropy']:.1f}")
        table.append([level, entropy, Figure(run, lambda report: str(report["distinct"]))])
    return table


def markdown(table: Table) -> str:
    lines = [f"| {' | '.join(map(str, row))} |" for row in table]
    return "\n".join([lines[0], "|---" * len(table[0]) + "|", *lines[1:]])


def main() -> None:
    makers = {make.__name__: make for make in (shots, hiding, duels, presets, habits, variety)}
    parser = argparse.ArgumentParser(prog="scripts/strength", description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--plot", type=Path, required=True)
    parser.add_argument("--jobs", type=int, required=True)
    parser.add_argument("tables", nargs="*", help=f"some of: {', '.join(makers)}")
    options = parser.parse_args()
    names = options.tables or list(makers)
    if unknown := set(names) - set(makers):
        parser.error(f"no table is called {min(unknown)}; they are: {', '.join(makers)}")

    pool = ThreadPoolExecutor(options.jobs)
    try:
        runs = Runs(options.build, pool)
        for table in [makers[name](runs) for name in names]:
            print(markdown(table), end="\n\n", flush=True)
        if "shots" in names:
            results = {
                shooter: {each: shooting(runs, shooter, each).result() for each in FAMILIES}
                for shooter in SHOOTERS
            }
            draw_plot(results, options.plot)
    finally:
        pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    main()
