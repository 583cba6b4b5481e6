#!/usr/bin/env python3
"""Draw one group of the benchmark's ratios as a bar chart. Needs matplotlib.

./run bench --csv > results.csv
bench/chart.py results.csv chart.svg
"""

from __future__ import annotations

import argparse
import csv
from dataclasses import dataclass
from pathlib import Path

import matplotlib.pyplot as plt  # type: ignore[import-not-found, import-untyped, unused-ignore]

# The background is transparent, so these are mid-tones that show on both white and black.
OURS = "#2f81f7"
PEER = "#9aa2ab"
INK = "#737b85"

STYLE = {
    "font.family": "sans-serif",
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "font.size": 10,
    "text.color": INK,
    "axes.labelcolor": INK,
    "axes.edgecolor": INK,
    "xtick.color": INK,
    "ytick.color": INK,
    "svg.fonttype": "none",  # text stays text, which keeps the file small
    "svg.hashsalt": "curve13318",  # element names are random otherwise
}


@dataclass(frozen=True)
class Bar:
    label: str
    ratio: float
    ours: bool


def read_group(path: Path, group: str) -> tuple[str, list[Bar]]:
    """Return the CPU's name and the group's bars, fastest first."""
    with path.open(newline="", encoding="utf-8") as file:
        table = list(csv.DictReader(file, restval=""))
    rows = [row for row in table if row["group"] == group]
    if not rows:
        groups = ", ".join(sorted({row["group"] for row in table})) or "none"
        raise ValueError(f"no rows in group '{group}'; its groups are: {groups}")

    several_jobs = len({row["job"] for row in rows if row["ours"] == "true"}) > 1
    bars = []
    for row in rows:
        ours = row["ours"] == "true"
        name = "Curve13318" if ours and not several_jobs else row["job"]
        bars.append(Bar(f"{name}, {row['implementation']}", float(row["ratio"]), ours))
    return rows[0]["cpu"], sorted(bars, key=lambda bar: bar.ratio)


def draw(path: Path, title: str, bars: list[Bar]) -> None:
    plt.rcdefaults()
    plt.rcParams.update(STYLE)
    figure, axes = plt.subplots(figsize=(8, 1.2 + 0.32 * len(bars)), constrained_layout=True)
    places = range(len(bars))
    colours = [OURS if bar.ours else PEER for bar in bars]
    axes.barh(places, [bar.ratio for bar in bars], height=0.66, color=colours)
    axes.axvline(1, color=INK, linewidth=1, linestyle="--")
    axes.set_yticks(places, [bar.label for bar in bars])
    axes.set_ylim(len(bars) - 0.4, -0.6)

    # The figures get a column of their own, where the line cannot cross them.
    beside = axes.get_yaxis_transform()
    for place, bar, label in zip(places, bars, axes.get_yticklabels()):
        text = f"{bar.ratio:.2f}" if bar.ratio >= 0.1 else f"{bar.ratio:.2g}"
        value = axes.text(1.01, place, text, transform=beside, verticalalignment="center")
        if bar.ours:
            plt.setp([label, value], color=OURS, fontweight="bold")

    axes.set_title(title, fontsize=10, loc="left")
    axes.set_xlabel("time as a ratio to libsodium's X25519 (dashed); shorter is faster")
    axes.tick_params(axis="y", length=0)
    for side in ("top", "right", "left"):
        axes.spines[side].set_visible(False)
    figure.savefig(path, transparent=True, metadata={"Date": None, "Creator": None})


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("csv", type=Path, help="the output of the benchmark's --csv")
    parser.add_argument("chart", type=Path, help="the file to write, .svg or .png")
    parser.add_argument("--group", default="variable-base", help="default: %(default)s")
    arguments = parser.parse_args()
    if arguments.chart.suffix not in (".svg", ".png"):
        parser.error("the chart's name must end in .svg or .png")
    try:
        cpu, bars = read_group(arguments.csv, arguments.group)
        draw(arguments.chart, f"{arguments.group.capitalize()}, on {cpu}", bars)
    except KeyError as column:
        parser.error(f"{arguments.csv} is not the benchmark's CSV: it has no column {column}")
    except ValueError as error:
        parser.error(f"{arguments.csv}: {error}")
    except OSError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
