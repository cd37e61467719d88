"""Draws, for each family of fleets, the share that each shooter has sunk after so many shots."""

import subprocess
from pathlib import Path

from runs import Report

# Okabe and Ito's colours, which the colour-blind can tell apart.
STYLES = {
    "sailor": "lc '#999999' lw 2",
    "captain": "lc '#E69F00' lw 2",
    "heatmap": "lc '#009E73' lw 2 dt 2",
    "posterior": "lc '#D55E00' lw 2 dt 4",
    "admiral": "lc '#0072B2' lw 3",
}

LAYOUT = """
set terminal pngcairo size 1000,680 font 'sans,11'
set multiplot layout 2,2
set xrange [35:85]
set yrange [0:100]
set xlabel 'Shots'
set ylabel 'Fleets sunk, %'
set grid lc '#cccccc'
set border 3
set tics nomirror
set key top left reverse Left
"""


def curve(report: Report) -> str:
    histogram, games = report["shots"]["histogram"], report["shots"]["games"]
    lines, sunk = [], 0
    for shots in range(101):
        sunk += histogram.get(str(shots), 0)
        lines.append(f"{shots} {100 * sunk / games}")
    return "\n".join([*lines, "e"])


def draw_plot(results: dict[str, dict[str, Report]], file: Path) -> None:
    """`results` holds the arena's reports by shooter and then by family."""
    lines = [f"'-' with lines {style} title '{shooter}'" for shooter, style in STYLES.items()]
    script = [LAYOUT]
    for family in results["admiral"]:
        script += [f"set title '{family} fleets'", f"plot {', '.join(lines)}"]
        script += [curve(results[shooter][family]) for shooter in STYLES]
    script.append("unset multiplot\n")
    drawn = subprocess.run(
        ["gnuplot"], input="\n".join(script).encode(), stdout=subprocess.PIPE, check=True
    )
    file.write_bytes(drawn.stdout)
