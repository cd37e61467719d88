"""The tables of docs/reference/strength.md, as Markdown."""

import argparse
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from plot import draw_plot
from runs import Report, Runs

LEVELS = ("parrot", "cadet", "sailor", "captain", "commodore", "admiral")
SHOOTERS = ("sailor", "captain", "heatmap", "posterior", "admiral")
FAMILIES = ("uniform", "sequential", "edge", "packed")
PRESETS = ("classic", "western", "salvo", "silent", "quick", "kids")
COMPARED = ("admiral", "posterior")
CLASSIC_WORDS = ("size=10x10", "touch=none", "sunk=cells", "turn=again")
TINY_RULES = "size=5x5 fleet=3,2 land=E1-E5,A5-D5"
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
    games = 5_000 if (shooter, family) == ("admiral", "uniform") else 1_000
    return runs.arena(games, player=shooter, fleets=family)


def shots(runs: Runs) -> Table:
    table: Table = [["Shooter", *FAMILIES]]
    for shooter in SHOOTERS:
        table.append([shooter, *(mean_of(shooting(runs, shooter, each)) for each in FAMILIES)])
    return table


def studied(runs: Runs, rules: str) -> Future[Report]:
    if rules == "classic":
        return runs.exploit(2_000, rules=rules, search="24000")
    return runs.exploit(500, rules=rules, search="3000", examples="3000")


def gaps(runs: Runs) -> Table:
    table: Table = [
        ["Preset", "Tricks cost it", "A sleuth needs", "Gap", "Wins, %", "Fullest cell"]
    ]
    for rules in PRESETS:
        run = studied(runs, rules)
        fullest = Figure(run, lambda report: f"{report['fullest_cell']['share']:.0%}")
        means = [mean_of(run, key) for key in ("tricks", "sleuth", "gap")]
        table.append([rules, *means, wins_of(run), fullest])
    return table


def as_share(key: str, run: Future[Report], whole_key: str, whole: Future[Report]) -> Figure:
    """The one mean as a percentage of the other."""
    return Figure(
        run, lambda report: f"{100 * report[key]['mean'] / whole.result()[whole_key]['mean']:.1f}"
    )


def house_rules(runs: Runs) -> Table:
    table: Table = [["Rules", "Tricks", "Sleuth", "Gap, %", "Wins, %", "Uniform fleets, %"]]
    for rules in runs.held_out_rules():
        run = runs.exploit(300, rules=rules, search="3000", examples="3000")
        own, plain = (runs.arena(600, player=each, rules=rules) for each in COMPARED)
        words = [word for word in rules.split() if word not in CLASSIC_WORDS]
        name = " ".join("land" if word.startswith("land=") else word for word in words)
        table.append(
            [
                f"`{name}`",
                *(mean_of(run, key) for key in ("tricks", "sleuth")),
                as_share("gap", run, "sleuth", run),
                wins_of(run),
                as_share("volleys", own, "volleys", plain),
            ]
        )
    return table


def audits(runs: Runs) -> Table:
    table: Table = [["Rules", "Attack", "Its fleets cost Admiral", "Its shooter needs"]]

    def add(name: str, attack: str, run: Future[Report], *keys: str) -> None:
        table.append([name, attack, *(mean_of(run, key) for key in keys)])

    for rules in ("classic", "western", "fleet=5,4,3,3,2"):
        add(rules, "inside", runs.tune("inside", 500, rules=rules), "trick", "shooter")
    found = runs.exploit(2_000, rules=TINY_RULES, search="3000", examples="3000")
    add("tiny", "exploit", found, "tricks", "sleuth")
    solved = runs.tune("solve", 2_000, rules=TINY_RULES)
    add("tiny", "exact", solved, "trick", "shooter")
    bounds = (
        Figure(solved, lambda report: f"{report['most_value']:.2f} at most"),
        Figure(solved, lambda report: f"{report['least_value']:.2f} at least"),
    )
    table.append(["tiny", "exact, on perfect play", *bounds])
    return table


def duels(runs: Runs) -> Table:
    table: Table = [["Player", "Rival", "Rival's fleets", "Won, %"]]
    run = runs.arena(1_500, player="admiral", rival="captain", fleets="sequential")
    table.append(["admiral", "captain", "sequential", wins_of(run)])
    for rival, player in pairwise(LEVELS):
        run = runs.arena(1_500, player=player, rival=rival)
        table.append([player, rival, "its own", wins_of(run)])
    return table


def family_rules(runs: Runs) -> Table:
    steps = list(pairwise(LEVELS))
    table: Table = [["Preset", "Admiral at uniform fleets", *(player for _, player in steps)]]
    for rules in ("near", "bent", "islands", "mines"):
        row: list[str | Figure] = [rules]
        row.append(mean_of(runs.arena(1_000, player="admiral", rules=rules), "volleys"))
        for rival, player in steps:
            games = 200 if rival in LEVELS[:2] else 500 if rules == "bent" else 1_000
            row.append(wins_of(runs.arena(games, player=player, rival=rival, rules=rules)))
        table.append(row)
    return table


def presets(runs: Runs) -> Table:
    table: Table = [["Preset", "Admiral at uniform fleets", "Admiral beats Captain, %"]]
    for rules in PRESETS[1:]:
        alone = runs.arena(2_000 if rules == "western" else 500, player="admiral", rules=rules)
        duel = runs.arena(500, player="admiral", rival="captain", rules=rules)
        table.append([rules, mean_of(alone, "volleys"), wins_of(duel)])
    return table


def habits(runs: Runs) -> Table:
    table: Table = [["Opponent", "As a stranger", "After 20 games"]]

    def add(name: str, trial: str, games: int, **flags: str) -> None:
        both = (runs.tune(trial, games, known=known, **flags) for known in ("0", "20"))
        table.append([name, *map(trial_of, both)])

    for habit in TRAINED_HABITS + NEW_HABITS:
        add(habit, "habit", 150, opponent=habit)
    add("border, under western", "habit", 1_500, opponent="border", rules="western")
    add("Fires in reading order", "hiding", 300)
    table.append(["Same fleet, sixth time", "", trial_of(runs.tune("reuse", 200, known="5"))])
    return table


def late_in_series(run: Future[Report], key: str, scale: int) -> Figure:
    """The games after the fortieth, taken as independent."""

    def wording(report: Report) -> str:
        late = [place[key] for place in report["series"][40:]]
        mean = sum(each["mean"] for each in late) / len(late)
        error = sum(each["standard_error"] ** 2 for each in late) ** 0.5 / len(late)
        return with_error({"mean": mean, "standard_error": error}, 2 if scale == 1 else 1, scale)

    return Figure(run, wording)


def acquaintances(runs: Runs) -> Table:
    table: Table = [["From the 41st game on", "Admiral"]]
    for rules in ("classic", "western"):
        run = runs.arena(2_000, player="admiral", rules=rules, series="400")
        table.append([f"Shots at uniform fleets, {rules}", late_in_series(run, "shots", 1)])
    run = runs.arena(2_000, player="admiral", rival="captain", fleets="sequential", series="400")
    table.append(
        ["Wins against Captain with sequential fleets, %", late_in_series(run, "wins", 100)]
    )
    return table


def baits(runs: Runs) -> Table:
    tricks = [f"--trick={fleet}" for fleet in studied(runs, "classic").result()["tricks"]["fleets"]]
    table: Table = [["Bait", "Shots a game"]]
    for bait in ("turns", "dropped", "timed", "herding"):
        table.append([bait, trial_of(runs.tune("bait", 400, *tricks, bait=bait))])
    return table


def variety(runs: Runs) -> Table:
    table: Table = [["Level", "Entropy of the first shot, bits", "Distinct openings"]]
    for level in LEVELS:
        run = runs.tune("variety", 500, level=level)
        entropy = Figure(run, lambda report: f"{report['entropy']:.1f}")
        table.append([level, entropy, Figure(run, lambda report: str(report["distinct"]))])
    return table


def markdown(table: Table) -> str:
    lines = [f"| {' | '.join(map(str, row))} |" for row in table]
    return "\n".join([lines[0], "|---" * len(table[0]) + "|", *lines[1:]])


def main() -> None:
    attacks = (gaps, house_rules, audits)
    in_order = (
        *attacks,
        shots,
        duels,
        presets,
        family_rules,
        habits,
        acquaintances,
        variety,
        baits,
    )
    makers = {make.__name__: make for make in in_order}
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
