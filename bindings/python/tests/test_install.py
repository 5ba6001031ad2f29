"""With the stock cv2. scripts/test-python runs these with OpenCV 4 and with OpenCV 5."""

import re

import cv2
import numpy as np
import pytest
from support import assert_same

import gpucv

STOCK_NAMES = [name for name in dir(cv2.cuda) if not name.startswith("_")]
# Allocators, and images of more than two dimensions.
LEFT_OUT = ("GpuData", "GpuMatND", "GpuMat_")


@pytest.fixture(autouse=True)
def installed():
    gpucv.install(cv2)


def test_it_has_the_stock_modules_names():
    assert len(STOCK_NAMES) > 50
    assert not [name for name in STOCK_NAMES if not hasattr(cv2.cuda, name) and not name.startswith(LEFT_OUT)]


def test_every_way_to_name_it():
    from cv2.cuda import GpuMat

    assert GpuMat is cv2.cuda_GpuMat is cv2.cuda.GpuMat is gpucv.GpuMat
    for create in (cv2.cuda_FarnebackOpticalFlow.create, cv2.cuda.FarnebackOpticalFlow_create):
        assert create(numLevels=2).getNumLevels() == 2
    assert cv2.cuda.getCudaEnabledDeviceCount() > 0


def test_type_codes_are_cv2s(photo):
    for name in ("CV_8UC3", "CV_16SC2", "CV_32FC4", "CV_64F", "CV_16FC3"):
        assert getattr(gpucv, name) == getattr(cv2, name)
    image = cv2.cuda_GpuMat(photo)
    assert image.type() == cv2.CV_8UC3
    assert cv2.cuda_GpuMat((3, 2), cv2.CV_16SC2).download().shape == (2, 3, 2)
    assert_same(image.convertTo(cv2.CV_32FC3), photo.astype("f4"))
    assert_same(cv2.cuda.createBoxFilter(cv2.CV_8UC3, cv2.CV_8UC3, (3, 3)).apply(image), cv2.blur(photo, (3, 3)))


def test_constants_are_cv2s():
    shared = [name for name in dir(gpucv) if name[0].isupper() and isinstance(getattr(cv2, name, None), int)]
    # gpucv's codes that name a whole sensor mean the same in cvtColor and demosaicing. cv2's are other codes' aliases.
    shared = [name for name in shared if not re.match("COLOR_(Bayer[RGB]{4}2|COLORCVT_MAX)", name)]
    assert len(shared) > 250
    assert not [name for name in shared if getattr(gpucv, name) != getattr(cv2, name)]


def test_errors_are_cv2s():
    with pytest.raises(cv2.error, match="resize: src") as caught:
        cv2.cuda.resize(cv2.cuda_GpuMat(), (2, 2))
    assert isinstance(caught.value, gpucv.error)
    assert caught.value.code == cv2.Error.StsBadArg
    del caught


def test_cv2_draws_the_keypoints_and_matches(grey):
    keypoints, descriptors = cv2.cuda_ORB.create(40, nlevels=1).detectAndCompute(cv2.cuda_GpuMat(grey), None)
    matches = cv2.cuda.DescriptorMatcher_createBFMatcher(cv2.NORM_HAMMING).match(descriptors, descriptors)
    drawn = cv2.drawMatches(grey, keypoints, grey, keypoints, matches, None)
    assert not np.array_equal(drawn[..., 0], drawn[..., 1])
