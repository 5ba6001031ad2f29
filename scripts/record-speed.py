#!/usr/bin/env python3
"""Stores a benchmark run: record-speed.py LOGS, where LOGS is the folder that a bundle's `./run` filled.

It rewrites benches/results/, the chart, and the tables of docs/performance.md: those of `./run bench layouts`, of
`./run algorithms`, or of both. It needs matplotlib.
"""

import csv
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from statistics import geometric_mean

import matplotlib.pyplot as plt

ROOT = Path(__file__).resolve().parent.parent
PEERS = {"opencv_cuda": "OpenCV CUDA", "npp": "NPP", "cvcuda": "CV-CUDA", "opencv_opencl": "OpenCV OpenCL"}
HEADLINE_ROWS = 27
# Bytes that the card copies in a nanosecond.
BANDWIDTH = 3010
PREPROCESS_ROWS = ("chain letterbox", "chain antialias")
HOST_ROWS = ("host cost", "first call")

Table = dict[str, dict[str, str]]
Cells = list[list[str]]


def read(path: Path) -> Table:
    lines = [line for line in path.read_text().splitlines() if not line.startswith("#")]
    return {row["workload"]: row for row in csv.DictReader(lines, delimiter="\t")}


class Run:
    """A run's four logs, and the peers' times."""

    def __init__(self, logs: Path) -> None:
        self.logs = [read(logs / f"bench-{name}.log") for name in ["cuda", "opencl", "view", "3839"]]
        self.cuda, self.opencl = self.logs[:2]
        self.common = read(ROOT / "benches/peers-h100.tsv")
        self.grid = read(ROOT / "benches/grid-peers-h100.tsv")

    def times(self, name: str) -> list[str]:
        return [self.cuda[name]["us"], self.opencl[name]["us"]]

    def best_peer(self, name: str) -> tuple[float, str] | None:
        recorded = (self.common | self.grid)[name]
        times = [(recorded.get(column, "-"), peer) for column, peer in PEERS.items()]
        times.append((self.cuda[name]["npp us"], "NPP"))
        return min(((float(time), peer) for time, peer in times if time != "-"), default=None)

    def speedups(self, names: Iterable[str]) -> dict[str, float]:
        peers = {name: self.best_peer(name) for name in names}
        return {name: peer[0] / float(self.cuda[name]["us"]) for name, peer in peers.items() if peer}

    def families(self) -> dict[str, list[str]]:
        families: dict[str, list[str]] = {}
        for name, row in self.grid.items():
            families.setdefault(row["family"], []).append(name)
        return dict(sorted(families.items(), key=lambda family: -geometric_mean(self.speedups(family[1]).values())))


def store(run: Run, file: str, names: Iterable[str]) -> None:
    rows = [["workload", "gpucv_cuda", "gpucv_opencl", "npp"]]
    rows += [[name, *run.times(name), run.cuda[name]["npp us"]] for name in names]
    (ROOT / "benches/results" / file).write_text("".join("\t".join(row) + "\n" for row in rows))


def draw(run: Run) -> None:
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "gpucv"})
    figure, axes = plt.subplots(figsize=(8, 4), layout="constrained")
    families = run.families()
    for place, names in enumerate(families.values()):
        speedups = list(run.speedups(names).values())
        heights = [place + (index % 7 - 3) / 14 for index in range(len(speedups))]
        axes.scatter(speedups, heights, s=12, color="#3b7dd8", alpha=0.7, linewidths=0)
        axes.vlines(geometric_mean(speedups), place - 0.4, place + 0.4, color="#d8543b")
    axes.axvline(1, color="#444444", linewidth=1)
    axes.set_xscale("log")
    ticks = [1, 2, 5, 10, 20, 50, 100]
    axes.set_xticks(ticks, map(str, ticks))
    axes.set_yticks(range(len(families)), families)
    axes.invert_yaxis()
    axes.set_xlabel("The best peer's time over gpucv's. A dot is a workload; a bar is their mean")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(ROOT / "docs/speed.svg", metadata={"Date": None})


def grid_table(run: Run) -> Cells:
    rows = []
    for family, names in (run.families() | {"**All**": list(run.grid)}).items():
        speedups = run.speedups(names)
        worst = min(speedups, key=speedups.__getitem__)
        slowdown = geometric_mean(float(opencl) / float(cuda) for cuda, opencl in map(run.times, names))
        mean = geometric_mean(speedups.values())
        rows.append([family, str(len(names)), f"{mean:.2f}", f"{speedups[worst]:.2f} {worst}", f"{slowdown:.2f}"])
    return rows


def common_table(run: Run) -> Cells:
    rows, speedups = [], run.speedups(run.common)
    for name, recorded in run.common.items():
        own = [log[name]["us"] if name in log else "" for log in run.logs]
        peer = " ".join(map(str, run.best_peer(name) or []))
        rows.append([name, *own, recorded["floor"].strip("-"), peer, f"{speedups[name]:.2f}"])
    headline = list(run.common)[:HEADLINE_ROWS]
    means = [f"{geometric_mean(float(log[name]['us']) for name in headline):.1f}" for log in run.logs]
    speedup = geometric_mean(speedups[name] for name in headline)
    rows.insert(HEADLINE_ROWS, ["**Geometric mean of these 27**", *means, "", "", f"**{speedup:.2f}**"])
    return rows


def limits_table(run: Run) -> Cells:
    has_peer = run.common | run.grid
    names = [name for name, row in run.opencl.items() if row["GB/s"] != "-" and name not in has_peer]
    floors = [float(run.opencl[name]["us"]) * float(run.opencl[name]["GB/s"]) / BANDWIDTH for name in names]
    return [[name, *run.times(name), f"{floor:.1f}"] for name, floor in zip(names, floors)]


def chains_table(run: Run) -> Cells:
    names = [name for name in run.cuda if f"{name} unfused" in run.cuda]
    pairs = {name: zip(run.times(name), run.times(f"{name} unfused")) for name in names}
    return [[name.removeprefix("chain "), *(time for pair in pairs[name] for time in pair)] for name in names]


def replace_table(page: str, first_heading: str, rows: Cells) -> str:
    """Replaces the rows of the table whose first column has this heading."""
    table = re.search(rf"^\| {first_heading} \|.*\n.*\n((?:\|.*\n)*)", page, re.MULTILINE)
    assert table, first_heading
    return page[:table.start(1)] + "".join(f"| {' | '.join(row)} |\n" for row in rows) + page[table.end(1):]


def record_algorithms(logs: Path) -> dict[str, Cells]:
    cuda, opencl = (read(logs / f"algorithms-{name}.log") for name in ["cuda", "opencl"])
    peers = read(ROOT / "benches/algorithms-peers-h100.tsv")
    times = {name: [name, row["us"], opencl[name]["us"]] for name, row in cuda.items()}
    rows = [["workload", "gpucv_cuda", "gpucv_opencl"], *times.values()]
    (ROOT / "benches/results/algorithms-h100.tsv").write_text("".join("\t".join(row) + "\n" for row in rows))
    table, speedups = [], []
    for name in (name for name in cuda if name in peers):
        known = {peer: peers[name].get(column, "-") for column, peer in PEERS.items()}
        time, peer = min((int(time), peer) for peer, time in known.items() if time != "-")
        speedups.append(time / float(cuda[name]["us"]))
        table.append([*times[name], f"{time} {peer}", f"{speedups[-1]:.1f}"])
    table.append([f"**Geometric mean of these {len(table)}**", "", "", "", f"**{geometric_mean(speedups):.1f}**"])
    return {"Algorithm": table, "Other parameters": [row for name, row in times.items() if name not in peers]}


def record_operations(run: Run) -> dict[str, Cells]:
    store(run, "h100.tsv", (name for name in run.cuda if name not in run.grid))
    store(run, "grid-h100.tsv", run.grid)
    draw(run)
    return {
        "Family": grid_table(run),
        "Workload": common_table(run),
        "Shape": limits_table(run),
        "Chain": chains_table(run),
        "Preprocess": [[name.removeprefix("chain "), *run.times(name)] for name in run.cuda
                       if name.startswith(PREPROCESS_ROWS)],
        "Wall clock": [[name, *run.times(name)] for name in run.cuda if name.startswith(HOST_ROWS)],
    }


def main(logs: Path) -> None:
    path = ROOT / "docs/performance.md"
    tables = record_operations(Run(logs)) if (logs / "bench-cuda.log").exists() else {}
    tables |= record_algorithms(logs) if (logs / "algorithms-cuda.log").exists() else {}
    assert tables, f"{logs} has no benchmark's logs"
    page = path.read_text()
    for first_heading, rows in tables.items():
        page = replace_table(page, first_heading, rows)
    path.write_text(page)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
