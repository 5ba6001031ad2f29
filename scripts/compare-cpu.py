#!/usr/bin/env python3
"""Times CPU OpenCV on the benchmark's workloads, beside a run on a CPU device: compare-cpu.py LOG.

LOG is the output of `cargo bench --bench speed -- headline`. It needs opencv-python-headless.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from statistics import geometric_mean, median
from timeit import repeat

import cv2
import numpy as np

WIDTH, HEIGHT = 3840, 2160
Y, X = np.mgrid[:HEIGHT, :WIDTH].astype(np.float32)


def content(seed: int) -> np.ndarray:
    waves = [np.sin((X + 130 * c) / 97 + seed) + np.sin((Y + 50 * c) / 61 + seed) for c in range(3)]
    grain = np.random.default_rng(seed).random((HEIGHT, WIDTH, 3))
    return (255 * (0.45 + 0.225 * np.dstack(waves) + 0.1 * grain)).round().astype(np.uint8)


def workloads() -> dict[str, Callable[[], object]]:
    """By the start of the benchmark's names. Outputs are allocated once, as they are there."""
    a, b = content(1), content(2)
    gray, half, size = a[..., 0].copy(), a[::2, ::2].copy(), (WIDTH, HEIGHT)
    floats, others = (image[..., 0].astype(np.float32) / 255 for image in (a, b))
    affine = cv2.getRotationMatrix2D((WIDTH / 2, HEIGHT / 2), 10, 1.1)
    perspective = np.vstack([affine, [1e-5, 2e-5, 1]])
    xmap, ymap = X + 9 * np.sin(Y / 90), Y + 9 * np.sin(X / 90)

    def kept(call: Callable, *arguments: object, output: str = "dst", **named: object) -> Callable:
        result = call(*arguments, **named)
        return lambda: call(*arguments, **named, **{output: result[1] if call is cv2.threshold else result})

    return {
        "add 8UC3": kept(cv2.add, a, b),
        "multiply": kept(cv2.multiply, floats, others),
        "add_weighted": kept(cv2.addWeighted, a, 0.3, b, 0.7, 1),
        "threshold": kept(cv2.threshold, gray, 128, 255, cv2.THRESH_TRUNC),
        "cvt_color bgr2gray": kept(cv2.cvtColor, a, cv2.COLOR_BGR2GRAY),
        "cvt_color bgr2hsv": kept(cv2.cvtColor, a, cv2.COLOR_BGR2HSV),
        "demosaicing": kept(cv2.demosaicing, gray, cv2.COLOR_BayerBG2BGR),
        "resize linear": kept(cv2.resize, a, (2560, 1440)),
        "resize area": kept(cv2.resize, a, (960, 540), interpolation=cv2.INTER_AREA),
        "resize cubic": kept(cv2.resize, half, size, interpolation=cv2.INTER_CUBIC),
        "warp_affine": kept(cv2.warpAffine, a, affine, size),
        "warp_perspective": kept(cv2.warpPerspective, a, perspective, size),
        "remap": kept(cv2.remap, a, xmap, ymap, cv2.INTER_LINEAR),
        "flip": kept(cv2.flip, a, 1),
        "transpose": kept(cv2.transpose, gray),
        "split": kept(cv2.split, a, output="mv"),
        "copy_make_border": kept(cv2.copyMakeBorder, a, 16, 16, 16, 16, cv2.BORDER_REFLECT_101),
        "pyr_down": kept(cv2.pyrDown, a),
        "pyr_up": kept(cv2.pyrUp, half),
        "calc_hist": lambda: cv2.calcHist([gray], [0], None, [256], [0, 256]),
        "equalize_hist": kept(cv2.equalizeHist, gray),
        "calc_abs_sum": lambda: cv2.norm(gray, cv2.NORM_L1),
        "find_min_max_loc": lambda: cv2.minMaxLoc(floats),
        "normalize": lambda: cv2.normalize(floats, others, 0, 1, cv2.NORM_MINMAX),
        "integral": kept(cv2.integral, gray, output="sum"),
    }


def main(log: Path) -> None:
    rows = [line.split("\t") for line in log.read_text().splitlines()]
    ratios = []
    print("workload\tgpucv us\topencv us\tratio")
    for start, call in workloads().items():
        name, own, *_ = next(row for row in rows if row[0].startswith(start))
        theirs = 1e6 * median(repeat(call, number=1, repeat=7))
        ratios.append(float(own) / theirs)
        print(f"{name}\t{own}\t{theirs:.0f}\t{ratios[-1]:.1f}")
    print(f"# OpenCV {cv2.__version__}: gpucv takes {geometric_mean(ratios):.1f} times as long over {len(ratios)} rows")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
