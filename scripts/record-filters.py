"""Writes tests/cases/filters: calls of the filters, and what CPU OpenCV gives for each.

Needs numpy and opencv-python-headless. tests/cases/README.md has the format.

The tolerances follow from the arithmetic. Whole weights, comparisons and 8U Gaussians are exact. Other weights are
summed in 32F, here and in OpenCV but in another order, so an integer may round the other way and a float may differ
by some last bits of the largest term.
"""

import io
import json
import zipfile
from pathlib import Path

import cv2
import numpy as np

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "tests/cases/filters"
DEPTHS = {"8U": np.uint8, "8S": np.int8, "16U": np.uint16, "16S": np.int16, "32F": np.float32, "64F": np.float64}
RANGES = {"8U": (0, 256), "8S": (-128, 128), "16U": (0, 65536), "16S": (-32768, 32768)}
EXACT: dict[str, int] = {}
ROUNDED = {"abs": 1}

random = np.random.default_rng(6)
arrays: dict[str, np.ndarray] = {}
cases: list[dict] = []
noises = {}


def noise(kind: str) -> np.ndarray:
    """One image for each type, such as 8UC3. Floats are within 100."""
    if kind not in noises:
        depth, channels = kind.split("C")
        shape = (19, 45) if channels == "1" else (19, 45, int(channels))
        noises[kind] = random.uniform(*RANGES.get(depth, (-100, 100)), shape).astype(DEPTHS[depth])
    return noises[kind]


def stored(value):
    if not isinstance(value, np.ndarray):
        return value
    key = next((key for key, known in arrays.items() if known is value), f"a{len(arrays)}")
    arrays[key] = value
    return {"mat": key}


def record(op: str, result: np.ndarray, tolerance: dict, /, **args) -> None:
    number = sum(case["op"] == op for case in cases)
    args = {name: stored(value) for name, value in args.items()}
    case = {"id": f"{op}-{number}", "op": op, "source": "cpu", "args": args, "expect": {"dst": stored(result)}}
    cases.append(case | {"tolerance": tolerance})


def summed(result: np.ndarray, gain: float = 1) -> dict:
    """For weights whose magnitudes add up to `gain`, on floats within 100 or on bytes."""
    return {"float32": {"abs": 3e-4 * gain}, "float64": {"abs": 1e-12 * gain}}.get(result.dtype.name, ROUNDED)


def gaussians() -> None:
    for kind, size, sigma, sigma2, border in [
        ("8UC3", (7, 7), 1.5, 0, 4),
        ("8UC3", (7, 7), 0, 0, 0),
        ("8UC1", (3, 3), 0, 0, 1),
        ("8UC4", (5, 9), 0, 0, 2),
        ("8UC3", (0, 0), 3.2, 1.9, 4),
        ("8UC1", (51, 45), 0, 0, 4),
        ("8UC4", (11, 13), 0.7, 30, 0),
        ("16UC1", (5, 5), 1.1, 0, 4),
        ("32FC1", (7, 7), 0.9, 2, 2),
        ("32FC3", (0, 0), 2, 0, 1),
        ("64FC1", (5, 3), 0.8, 0, 4),
    ]:
        src = noise(kind)
        result = cv2.GaussianBlur(src, size, sigma, sigmaY=sigma2, borderType=border)
        # OpenCV's 16U weights have 16 bits, so on each axis they move a result by up to 1 more.
        tolerance = {"8U": EXACT, "16U": {"abs": 3}}.get(kind.split("C")[0], summed(result))
        record("GaussianFilter", result, tolerance, src=src, size=size, sigma=sigma, sigma2=sigma2, border=border)


def boxes() -> None:
    for kind, depth, size, anchor, border in [
        ("8UC1", -1, (3, 3), (-1, -1), 4),
        ("8UC3", -1, (15, 11), (-1, -1), 0),
        ("8UC4", -1, (4, 2), (3, 0), 1),
        ("8UC1", 5, (6, 5), (-1, -1), 2),
        ("32FC3", -1, (12, 3), (0, 2), 4),
    ]:
        src = noise(kind)
        result = cv2.boxFilter(src, depth, size, anchor=anchor, borderType=border)
        record("BoxFilter", result, summed(result), src=src, depth=depth, size=size, anchor=anchor, border=border)
    for op, size, anchor in [("RowSumFilter", (10, 1), (2, 0)), ("ColumnSumFilter", (1, 6), (-1, -1))]:
        result = cv2.boxFilter(noise("8UC1"), 5, size, anchor=anchor, normalize=False)
        record(op, result, EXACT, src=noise("8UC1"), depth=5, size=size, anchor=anchor)
    for op, function in [("BoxMaxFilter", cv2.dilate), ("BoxMinFilter", cv2.erode)]:
        for kind, size, anchor, border, value in [
            ("8UC1", (3, 3), (-1, -1), 0, (99, 99, 99, 99)),
            ("8UC4", (4, 6), (0, 5), 0, (250, 3, 240, 9)),
            ("32FC1", (11, 2), (10, 0), 4, (0, 0, 0, 0)),
        ]:
            src, kernel = noise(kind), np.ones(size[::-1], np.uint8)
            result = function(src, kernel, anchor=anchor, borderType=border, borderValue=value)
            record(op, result, EXACT, src=src, size=size, anchor=anchor, border=border, value=value)


def derivatives() -> None:
    for kind, depth, dx, dy, ksize, scale, border in [
        ("8UC1", 3, 1, 0, 3, 1, 4),
        ("8UC1", 3, 0, 1, 3, 1, 0),
        ("8UC1", 3, 1, 1, 5, 1, 1),
        ("8UC3", -1, 2, 0, 1, 1, 2),
        ("8UC1", 3, 0, 1, -1, 1, 4),
        ("8UC1", 5, 3, 2, 11, 1, 4),
        ("32FC1", -1, 1, 2, 7, 0.01, 4),
    ]:
        src = noise(kind)
        result = cv2.Sobel(src, depth, dx, dy, ksize=ksize, scale=scale, borderType=border)
        tolerance = EXACT if scale == 1 else summed(result, 40 * 12 * scale)
        settings = {"depth": depth, "dx": dx, "dy": dy, "ksize": ksize, "scale": scale, "border": border}
        record("SobelFilter", result, tolerance, src=src, **settings)
    for dx, scale in [(1, 1), (0, -2)]:
        result = cv2.Scharr(noise("8UC1"), 3, dx, 1 - dx, scale=scale)
        record("ScharrFilter", result, EXACT, src=noise("8UC1"), depth=3, dx=dx, dy=1 - dx, scale=scale)
    for dx, dy, ksize in [(1, 0, 7), (2, 1, 7), (0, 1, -1), (1, 1, 1)]:
        result = cv2.sepFilter2D(noise("32FC1"), -1, *cv2.getDerivKernels(dx, dy, ksize, normalize=True))
        record("DerivFilter", result, summed(result), src=noise("32FC1"), dx=dx, dy=dy, ksize=ksize, normalize=True)
    for kind, depth, ksize, border in [("8UC1", 3, 1, 4), ("8UC3", -1, 3, 0), ("8UC1", 3, 5, 1), ("8UC3", 5, 7, 2)]:
        result = cv2.Laplacian(noise(kind), depth, ksize=ksize, borderType=border)
        record("LaplacianFilter", result, EXACT, src=noise(kind), depth=depth, ksize=ksize, border=border)


def kernels() -> None:
    for kind, depth, size, anchor, border in [
        ("8UC3", -1, (3, 3), (-1, -1), 4),
        ("8UC1", 5, (4, 5), (3, 1), 0),
        ("16SC1", -1, (6, 2), (-1, -1), 2),
        ("32FC3", -1, (7, 5), (0, 0), 1),
    ]:
        src, common = noise(kind), {"depth": depth, "anchor": anchor, "border": border}
        kernel, row, column = (
            random.uniform(-0.3, 0.5, shape).astype(np.float32) for shape in [size[::-1], (1, size[0]), (size[1], 1)]
        )
        result = cv2.filter2D(src, depth, kernel, anchor=anchor, borderType=border)
        record("LinearFilter", result, summed(result, float(abs(kernel).sum())), src=src, kernel=kernel, **common)
        result = cv2.sepFilter2D(src, depth, row, column, anchor=anchor, borderType=border)
        tolerance = summed(result, float(abs(column * row).sum()))
        record("SeparableLinearFilter", result, tolerance, src=src, row_kernel=row, column_kernel=column, **common)


def morphology() -> None:
    for shape, size, anchor in [
        (0, (3, 2), (-1, -1)),
        (1, (5, 4), (1, 3)),
        (2, (5, 5), (-1, -1)),
        (2, (20, 11), (-1, -1)),
        (2, (6, 1), (-1, -1)),
    ]:
        result = cv2.getStructuringElement(shape, size, anchor)
        record("GetStructuringElement", result, EXACT, shape=shape, size=size, anchor=anchor)
    rectangle, cross, ellipse = (cv2.getStructuringElement(shape, (5, 4)) for shape in range(3))
    binary = (noise("8UC1") > 100).astype(np.uint8) * 255
    for op, src, kernel, anchor, iterations in [
        (0, noise("8UC1"), None, (-1, -1), 1),
        (1, noise("8UC3"), rectangle, (0, 3), 2),
        (2, noise("8UC3"), ellipse, (-1, -1), 2),
        (3, noise("32FC1"), cross, (-1, -1), 1),
        (4, noise("16SC1"), ellipse, (4, 0), 1),
        (5, noise("8UC1"), rectangle, (-1, -1), 1),
        (6, noise("8UC1"), cross, (-1, -1), 3),
        (1, noise("8UC1"), cross, (-1, -1), 0),
        (7, binary, np.array([[0, 1, 0], [1, -1, 1], [0, 0, -1]], np.int32), (-1, -1), 1),
        (7, binary, np.array([[0, -1, -1]], np.int32), (-1, -1), 1),
    ]:
        result = cv2.morphologyEx(src, op, kernel, anchor=anchor, iterations=iterations)
        record("MorphologyFilter", result, EXACT, op=op, src=src, kernel=kernel, anchor=anchor, iterations=iterations)
    for kind, ksize in [("8UC3", 3), ("8UC1", 5), ("8UC4", 7), ("8UC1", 21), ("16SC1", 3), ("32FC1", 5)]:
        record("MedianFilter", cv2.medianBlur(noise(kind), ksize), EXACT, src=noise(kind), ksize=ksize)


def detectors() -> None:
    for kind, depth, shape in [("8UC3", "8U", (1, 256)), ("8UC3", "32F", (1, 256, 3)), ("8SC1", "16U", (1, 256))]:
        table = random.uniform(0, 256, shape).astype(DEPTHS[depth])
        record("LookUpTable", cv2.LUT(noise(kind), table), EXACT, src=noise(kind), table=table)
    colour = cv2.resize(cv2.imread(str(ROOT / "examples/photo.jpg")), (128, 96), interpolation=cv2.INTER_AREA)
    grey = cv2.cvtColor(colour, cv2.COLOR_BGR2GRAY)
    for src, low, high, aperture, l2 in [
        (grey, 50, 150, 3, False),
        (grey, 300.5, 20.5, 3, True),
        (grey, 400, 2500, 5, False),
        (grey, 4000, 30000, 7, True),
        (colour, 60, 250, 3, False),
    ]:
        result = cv2.Canny(src, low, high, apertureSize=aperture, L2gradient=l2)
        record("Canny", result, EXACT, src=src, low=low, high=high, aperture=aperture, l2=l2)
    deep = grey[:40, :50].astype(np.uint16) * 201
    for src, limit, grid in [(grey, 40, (8, 8)), (grey, 2, (4, 5)), (grey, 0, (3, 1)), (deep, 4, (2, 3))]:
        # OpenCV may fuse the blend's multiplications and additions.
        record("Clahe", cv2.createCLAHE(limit, grid).apply(src), ROUNDED, src=src, clip_limit=limit, grid=grid)
    for kind, methods in [("8UC1", [0, 3, 5]), ("8UC3", [1, 2, 4, 5]), ("32FC1", [0, 2, 5]), ("32FC3", [4])]:
        src = noise(kind)
        templ = src[5:11, 20:29].copy()
        for method in methods:
            # OpenCV takes the products through a 32F transform, which errs by a share of the largest sum.
            error = 2e-5 if method % 2 else 2e-6 * templ.size * float(abs(src).max()) ** 2
            result = cv2.matchTemplate(src, templ, method)
            record("TemplateMatching", result, {"abs": error}, src=src, templ=templ, method=method)


def main() -> None:
    # Intel's library, where OpenCV was built with it, rounds in its own ways.
    cv2.ipp.setUseIPP(False)
    for family in [gaussians, boxes, derivatives, kernels, morphology, detectors]:
        family()
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / "cases.jsonl").write_text("".join(json.dumps(case) + "\n" for case in cases))
    # The entries get no date, so that the same cases give the same file.
    with zipfile.ZipFile(FOLDER / "arrays.npz", "w") as archive:
        for key, array in arrays.items():
            buffer = io.BytesIO()
            np.save(buffer, np.ascontiguousarray(array))
            archive.writestr(zipfile.ZipInfo(f"{key}.npy"), buffer.getvalue(), zipfile.ZIP_DEFLATED)
    print(f"{len(cases)} cases from OpenCV {cv2.__version__}")


if __name__ == "__main__":
    main()
