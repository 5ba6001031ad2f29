"""Writes tests/data/files: small image files as other programs save them, and what CPU OpenCV reads from each.

Needs numpy, pillow, tifffile, imagecodecs and opencv-python-headless. `expected.jsonl` maps a file and a read mode to
a shape, a depth and elements.
"""

import json
from pathlib import Path

import cv2
import numpy as np
import tifffile
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "tests/data/files"
MODES = [-1, 0, 1, 2, 4, 6, 129]
DEPTHS = ["uint8", "int8", "uint16", "int16", "int32", "float32", "float64"]
# OpenCV garbles these, so each must read as the same pixels do in plain strips.
TWINS = {"tiles-deep-planar.tif": "strips-deep.tif", "tiles-grey-alpha.tif": "strips-grey-alpha.tif"}


def photo(width: int, height: int) -> Image.Image:
    return Image.open(ROOT / "examples/photo.jpg").crop((150, 60, 330, 180)).resize((width, height))


def save_samples() -> None:
    colour = photo(9, 6)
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
    for orientation in [4, 7]:
        exif = Image.Exif()
        exif[0x0112] = orientation
        colour.save(FOLDER / f"turned-{orientation}.webp", lossless=True, exif=exif)
    (FOLDER / "no-end.jpg").write_bytes((FOLDER / "colour.jpg").read_bytes()[:-2])
    (FOLDER / "no-end-progressive.jpg").write_bytes((FOLDER / "progressive.jpg").read_bytes()[:-2])
    colour.convert("CMYK").save(FOLDER / "cmyk.jpg", quality=95)
    colour.save(FOLDER / "lossy.webp")
    alpha.save(FOLDER / "lossy-alpha.webp")
    alpha.save(FOLDER / "alpha.webp", lossless=True)
    colour.save(FOLDER / "animation.webp", save_all=True, append_images=[colour.rotate(180)])


def save_pnms() -> None:
    colour = np.asarray(photo(9, 6))
    grey = colour[..., 1]
    images = {"bilevel.pbm": (grey > 128) * np.uint8(255), "grey.pgm": grey, "colour.ppm": colour}
    images |= {"deep-grey.pgm": grey * np.uint16(251), "deep.ppm": colour * np.uint16(251)}
    for name, image in images.items():
        cv2.imwrite(str(FOLDER / name), image)
        cv2.imwrite(str(FOLDER / name.replace(".", "-text.")), image, [cv2.IMWRITE_PXM_BINARY, 0])
    (FOLDER / "grey-to-100.pgm").write_bytes(b"P5 # a comment\n3 1\n100\n\x0a\x32\x64")
    (FOLDER / "grey-to-100-text.pgm").write_bytes(b"P2\n# a comment\n3 1\n100\n10 50 100\n")


def save_tiffs() -> None:
    def save(name: str, image: np.ndarray, photometric: str, **options: object) -> None:
        tifffile.imwrite(FOLDER / f"{name}.tif", image, photometric=photometric, metadata=None, **options)

    picture = photo(9, 6)
    colour = np.asarray(picture)
    grey = colour[..., 1]
    save("big-grey", grey, "minisblack", bigtiff=True, byteorder=">")
    save("deep-grey-inverted", grey * np.uint16(251), "miniswhite")
    save("deep-grey-12-bit", grey * np.uint16(15), "minisblack", bitspersample=12)
    save("grey-bands", colour, "minisblack", planarconfig="contig")
    save("alpha", np.dstack([colour, grey]), "rgb", extrasamples=[2])
    save("turned-3", colour, "rgb", extratags=[(274, "H", 1, 3)], rowsperstrip=4)
    for bits in [1, 4]:
        colours = np.arange(768, dtype=np.uint16).reshape(3, 256) * 85
        save(f"palette-{bits}-bit", grey >> (8 - bits), "palette", colormap=colours, bitspersample=bits)
        # tifffile always writes 256 colours, which is too many.
        with tifffile.TiffFile(FOLDER / f"palette-{bits}-bit.tif", mode="r+") as file:
            file.pages.first.tags["ColorMap"].overwrite(colours[:, :: 256 >> bits].ravel().tolist())
    for compression in ["group3", "group4", "tiff_ccitt"]:
        picture.convert("1").save(FOLDER / f"fax-{compression}.tif", compression=compression)
    picture.convert("YCbCr").save(FOLDER / "ycbcr.tif", compression="tiff_adobe_deflate")
    picture.convert("CMYK").save(FOLDER / "cmyk.tif", compression="packbits")

    # Large enough for a whole tile and for parts of three more.
    colour = np.asarray(photo(18, 17))
    deep, tile = colour * np.uint16(251), (16, 16)
    save("strips-signed", deep.view(np.int16), "rgb", compression="lzw", rowsperstrip=5)
    save("strips-deep", deep, "rgb", rowsperstrip=5)
    save("strips-grey-alpha", colour[..., :2], "minisblack", extrasamples=[2], rowsperstrip=5)
    save("strips-jpeg", colour, "rgb", compression="jpeg", rowsperstrip=16)
    save("tiles-jpeg", colour, "rgb", compression="jpeg", tile=tile)
    save("tiles-grey-alpha", colour[..., :2], "minisblack", extrasamples=[2], tile=tile, compression="zlib")
    for name, image in [("tiles-planar", colour), ("tiles-deep-planar", deep)]:
        save(name, np.moveaxis(image, 2, 0), "rgb", planarconfig="separate", tile=tile, compression="zlib")


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    save_samples()
    save_pnms()
    save_tiffs()
    lines = []
    for path in sorted(set(FOLDER.iterdir()) - {FOLDER / "expected.jsonl", FOLDER / "float-map.tif"}):
        for mode in [-1, 1] if path.name.startswith(("strips", "tiles")) else MODES:
            image = cv2.imread(str(FOLDER / TWINS.get(path.name, path.name)), mode)
            if image is None:
                assert "12-bit" in path.name, "OpenCV reads only this one in no 8-bit mode"
                continue
            image = np.atleast_3d(image)
            shape = [*image.shape, DEPTHS.index(image.dtype.name)]
            record = {"file": path.name, "mode": mode, "shape": shape, "elements": image.ravel().tolist()}
            lines.append(json.dumps(record, separators=(",", ":")) + "\n")
    (FOLDER / "expected.jsonl").write_text("".join(lines))


if __name__ == "__main__":
    main()
