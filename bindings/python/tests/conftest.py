import gc

import cv2
import pytest
from support import ROOT

import gpucv


@pytest.fixture(scope="session")
def photo():
    return cv2.resize(cv2.imread(str(ROOT / "examples/photo.jpg")), (200, 150), interpolation=cv2.INTER_AREA)


@pytest.fixture(scope="session")
def grey(photo):
    return cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY)


def live_handles():
    gc.collect()
    gpucv.Stream.Null().waitForCompletion()
    # Other libraries' streams are kept on purpose.
    gpucv._streams._wrapped.cache_clear()
    return gpucv.statistics()["live_handles"]


@pytest.fixture(autouse=True)
def no_handle_leaks(request):
    before, failures = live_handles(), request.session.testsfailed
    yield
    # A failure's traceback holds the test's objects.
    assert live_handles() <= before or request.session.testsfailed > failures
