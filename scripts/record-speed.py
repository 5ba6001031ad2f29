#!/usr/bin/env python3
"""Stores a benchmark run: record-speed.py LOGS, where LOGS is the folder that a bundle's `./run bench layouts` filled.

It rewrites benches/results/h100.tsv, the chart, and the table of docs/performance.md. It needs matplotlib.
"""

import csv
import re
import sys
from pathlib import Path
from statistics import geometric_mean

import matplotlib.pyplot as plt

ROOT = Path(__file__).resolve().parent.parent
PEERS = {"opencv_cuda": "OpenCV CUDA", "npp": "NPP", "cvcuda": "CV-CUDA", "opencv_opencl": "OpenCV OpenCL"}
HEADLINE_ROWS = 27

Table = dict[str, dict[str, str]]


def read(path: Path) -> Table:
    lines = [line for line in path.read_text().splitlines() if not line.startswith("#")]
    return {row["workload"]: row for row in csv.DictReader(lines, delimiter="\t")}


def best_peer(recorded: dict[str, str], npp_now: str) -> tuple[float, str]:
    times = [(recorded[column], name) for column, name in PEERS.items()] + [(npp_now, "NPP")]
    return min((float(time), name) for time, name in times if time != "-")


def draw(speedups: dict[str, float]) -> None:
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "gpucv"})
    figure, axes = plt.subplots(figsize=(8, 8), layout="constrained")
    names = sorted(speedups, key=speedups.__getitem__)
    axes.bar_label(axes.barh(names, [speedups[name] for name in names], color="#3b7dd8"), fmt="%.2f", padding=3)
    axes.axvline(1, color="#444444", linewidth=1)
    axes.margins(x=0.08, y=0.01)
    axes.set_xlabel("The best peer's time over gpucv's, on an H100 through CUDA")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(ROOT / "docs/speed.svg", metadata={"Date": None})


def main(logs: Path) -> None:
    cuda, opencl, view, odd = (read(logs / f"bench-{name}.log") for name in ["cuda", "opencl", "view", "3839"])
    peers = read(ROOT / "benches/peers-h100.tsv")
    rows = [f"{name}\t{row['us']}\t{opencl[name]['us']}\t{row['npp us']}\n" for name, row in cuda.items()]
    (ROOT / "benches/results").mkdir(exist_ok=True)
    (ROOT / "benches/results/h100.tsv").write_text("workload\tgpucv_cuda\tgpucv_opencl\tnpp\n" + "".join(rows))

    table = ["| Workload | CUDA | OpenCL | At x=1 | 3839 wide | Floor | Best peer | Speedup |", "| --- " * 8 + "|"]
    speedups = {}
    for name, recorded in peers.items():
        time, peer = best_peer(recorded, cuda[name]["npp us"])
        speedups[name] = time / float(cuda[name]["us"])
        own = [run[name]["us"] if name in run else "" for run in [cuda, opencl, view, odd]]
        cells = [name, *own, recorded["floor"].strip("-"), f"{time} {peer}", f"{speedups[name]:.2f}"]
        table.append(f"| {' | '.join(cells)} |")
    headline = list(peers)[:HEADLINE_ROWS]
    means = [f"{geometric_mean(float(run[name]['us']) for name in headline):.1f}" for run in [cuda, opencl, view, odd]]
    speedup = geometric_mean(speedups[name] for name in headline)
    table.insert(2 + HEADLINE_ROWS, f"| **Geometric mean of these 27** | {' | '.join(means)} | | | **{speedup:.2f}** |")

    page = ROOT / "docs/performance.md"
    page.write_text(re.sub(r"\| Workload \| CUDA .*?\n\n", "\n".join(table) + "\n\n", page.read_text(), 1, re.DOTALL))
    draw(speedups)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
