"""Writes tests/data/antialias/peers.npz: noise, as Pillow resizes bytes and PyTorch floats with antialias=True.

Needs numpy, pillow and torch. A result's name has its library, interpolation, width and height.
"""

from pathlib import Path

import numpy as np
import torch
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
FILTERS = {1: Image.Resampling.BILINEAR, 2: Image.Resampling.BICUBIC, 4: Image.Resampling.LANCZOS}
MODES = {1: "bilinear", 2: "bicubic"}
SIZES = [(11, 7), (48, 20), (64, 13), (101, 47)]
# At this length the rounding of positions to 32F shows.
LONG_SIZES = [(1000, 2), (3001, 1)]


def by_torch(image: np.ndarray, size: tuple[int, int], mode: str) -> np.ndarray:
    batch = torch.from_numpy(image).permute(2, 0, 1)[None]
    resized = torch.nn.functional.interpolate(batch, size[::-1], mode=mode, antialias=True)
    return np.ascontiguousarray(resized[0].permute(1, 2, 0).numpy())


def main() -> None:
    random = np.random.default_rng(1)
    # Black and white make the cubic and Lanczos filters overshoot.
    levels = random.integers(-200, 456, (40, 96, 3)).clip(0, 255).astype(np.uint8)
    long = random.integers(0, 256, (2, 3840, 1)).astype(np.uint8)
    arrays = {"levels": levels, "long": long}
    for code, kind in FILTERS.items():
        for width, height in SIZES:
            resized = Image.fromarray(levels).resize((width, height), kind)
            arrays[f"pillow_{code}_{width}_{height}"] = np.asarray(resized)
    for code, mode in MODES.items():
        for source, sizes in [(levels, SIZES[:3]), (long, LONG_SIZES)]:
            for width, height in sizes:
                arrays[f"torch_{code}_{width}_{height}"] = by_torch(source / np.float32(255), (width, height), mode)
    folder = ROOT / "tests/data/antialias"
    folder.mkdir(exist_ok=True)
    np.savez_compressed(folder / "peers.npz", allow_pickle=False, **arrays)


if __name__ == "__main__":
    main()
