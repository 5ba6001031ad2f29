"""Writes tests/data/files: small image files as other programs save them, and what CPU OpenCV reads from each.

Needs numpy, pillow and opencv-python-headless. `expected.jsonl` maps a file and a read mode to a shape and elements.
"""

import json
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "tests/data/files"
MODES = [-1, 0, 1, 2, 4, 6, 129]


def save_samples() -> None:
    colour = Image.open(ROOT / "examples/photo.jpg").crop((150, 60, 330, 180)).resize((9, 6))
    grey = colour.convert("L")
    alpha = Image.merge("RGBA", (*colour.split(), grey))
    for extension in ["png", "tif", "bmp"]:
        colour.save(FOLDER / f"colour.{extension}")
        grey.save(FOLDER / f"grey.{extension}")
        colour.quantize(16).save(FOLDER / f"palette.{extension}")
        grey.convert("1").save(FOLDER / f"bilevel.{extension}")
    alpha.save(FOLDER / "alpha.png")
    alpha.convert("LA").save(FOLDER / "grey-alpha.png")
    alpha.quantize(16).save(FOLDER / "palette-alpha.png")
    colour.save(FOLDER / "lzw.tif", compression="tiff_lzw")
    deep = np.asarray(colour).astype(np.uint16) * 256 + 100
    for extension in ["png", "tif"]:
        cv2.imwrite(str(FOLDER / f"deep.{extension}"), deep)
        cv2.imwrite(str(FOLDER / f"deep-grey.{extension}"), deep[..., 1])
    cv2.imwrite(str(FOLDER / "float-map.tif"), np.arange(45, dtype=np.float32).reshape(5, 9) / 4 - 3)
    colour.save(FOLDER / "colour.jpg", quality=95, subsampling=0)
    colour.save(FOLDER / "progressive.jpg", quality=95, subsampling=0, progressive=True)
    grey.save(FOLDER / "grey.jpg", quality=95)
    for orientation in [2, 3, 5, 6, 8]:
        exif = Image.Exif()
        exif[0x0112] = orientation
        grey.save(FOLDER / f"turned-{orientation}.jpg", quality=95, exif=exif)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    save_samples()
    lines = []
    for path in sorted(set(FOLDER.iterdir()) - {FOLDER / "expected.jsonl", FOLDER / "float-map.tif"}):
        for mode in MODES:
            image = np.atleast_3d(cv2.imread(str(path), mode))
            shape = [*image.shape, image.itemsize]
            record = {"file": path.name, "mode": mode, "shape": shape, "elements": image.ravel().tolist()}
            lines.append(json.dumps(record, separators=(",", ":")) + "\n")
    (FOLDER / "expected.jsonl").write_text("".join(lines))


if __name__ == "__main__":
    main()
