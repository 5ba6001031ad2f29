"""Writes tests/data/flow: pairs of frames with a known motion, and how near CPU OpenCV's optical flow comes to it.

Needs numpy and opencv-python-headless. A scene's PNG has its two frames side by side. In `scenes.json`, a region is a
rectangle of the first frame that is judged, a rectangle in it that is not, and the affine map that moves its pixels.
"""

import json
from pathlib import Path

import cv2
import numpy as np

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "tests/data/flow"
SIDE = 192
# How far the judged pixels keep from the border, and from the edge between two layers.
MARGIN = 16
PHOTO = cv2.resize(cv2.imread(str(ROOT / "examples/photo.jpg"), 0), (320, 320), interpolation=cv2.INTER_AREA)
Y, X = np.mgrid[:SIDE, :SIDE]


def motion(degrees: float = 0, zoom: float = 1, shift: tuple = (0, 0)) -> np.ndarray:
    matrix = cv2.getRotationMatrix2D(((SIDE - 1) / 2,) * 2, degrees, zoom)
    matrix[:, 2] += shift
    return matrix


def moved(corner: tuple, matrix: np.ndarray) -> np.ndarray:
    back = cv2.invertAffineTransform(matrix)
    back[:, 2] += corner
    return cv2.warpAffine(PHOTO, back, (SIDE, SIDE), flags=cv2.INTER_LANCZOS4 | cv2.WARP_INVERSE_MAP)


def square(start: int, end: int) -> list:
    return [start, start, end - start, end - start]


def covers(rect: list, dx: float = 0, dy: float = 0) -> np.ndarray:
    x, y = X - dx - rect[0], Y - dy - rect[1]
    return (x >= 0) & (x < rect[2]) & (y >= 0) & (y < rect[3])


def whole(matrix: np.ndarray) -> tuple:
    frames = [moved((24, 40), each) for each in (motion(), matrix)]
    return frames, [(square(MARGIN, SIDE - MARGIN), square(0, 0), matrix)]


def layers() -> tuple:
    start, end, front, back = 56, 136, motion(shift=(2.6, 1.3)), motion(shift=(-2.2, -0.7))
    frames = [
        np.where(covers(square(start, end), *near[:, 2]), moved((10, 126), near), moved((24, 40), far))
        for near, far in [(motion(), motion()), (front, back)]
    ]
    around = (square(MARGIN, SIDE - MARGIN), square(start - MARGIN, end + MARGIN), back)
    return frames, [around, (square(start + MARGIN, end - MARGIN), square(0, 0), front)]


def record(name: str, frames: list, regions: list) -> dict:
    cv2.imwrite(str(FOLDER / f"{name}.png"), np.hstack(frames), [cv2.IMWRITE_PNG_COMPRESSION, 9])
    truth, judged = np.zeros((SIDE, SIDE, 2)), np.zeros((SIDE, SIDE), bool)
    for inside, outside, matrix in regions:
        mask = covers(inside) & ~covers(outside)
        truth[mask] = (np.dstack([X, Y, np.ones_like(X)]) @ matrix.T - np.dstack([X, Y]))[mask]
        judged |= mask
    flow = cv2.calcOpticalFlowFarneback(*frames, None, 0.5, 5, 13, 10, 5, 1.1, 0)
    points = cv2.goodFeaturesToTrack(frames[0], 60, 0.01, 6, mask=judged.astype(np.uint8))[:, 0]
    found, status, _ = cv2.calcOpticalFlowPyrLK(*frames, points, None, winSize=(21, 21), maxLevel=3)
    assert status.all()
    columns, rows = points.astype(int).T
    return {
        "name": name,
        "regions": [{"inside": a, "outside": b, "motion": matrix.ravel().tolist()} for a, b, matrix in regions],
        "points": points.astype(int).ravel().tolist(),
        "opencv": cv2.__version__,
        "farneback_error": float(np.linalg.norm(flow - truth, axis=2)[judged].mean()),
        "sparse_error": float(np.linalg.norm(found - points - truth[rows, columns], axis=1).mean()),
    }


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    scenes = {
        "shift": whole(motion(shift=(5.3, -3.6))),
        "rotation": whole(motion(degrees=3)),
        "zoom": whole(motion(zoom=1.05)),
        "layers": layers(),
    }
    lines = [json.dumps(record(name, *scene)) for name, scene in scenes.items()]
    (FOLDER / "scenes.json").write_text("[\n" + ",\n".join(lines) + "\n]\n")


if __name__ == "__main__":
    main()
