"""Arguments reach the library, and results come back, as cv2 has them."""

import cv2
import numpy as np
import pytest
from support import assert_same, noise

import gpucv
from gpucv import GpuMat, cuda


def test_an_output_is_made_or_written_and_returned():
    a, b = noise(9, 7, 3), noise(9, 7, 3, seed=1)
    assert_same(cuda.add(GpuMat(a), GpuMat(b)), a + b)
    dst = GpuMat()
    assert cuda.add(src2=GpuMat(b), src1=GpuMat(a), dst=dst, stream=cuda.Stream()) is dst
    assert_same(dst, a + b)


def test_constants_as_operands():
    a = noise(9, 7, 3)
    for constant in (5, 5.0, np.float32(5), (5, 5, 5), [5, 5, 5], np.array([5, 5, 5])):
        assert_same(cuda.add(GpuMat(a), constant), a + 5)
    assert_same(cuda.addWithScalar(GpuMat(a), 5), a + np.array([5, 0, 0], "u1"))


def test_a_depth_may_be_a_whole_type_code():
    a = noise(9, 7, 3)
    assert_same(cuda.add(GpuMat(a), GpuMat(a), dtype=gpucv.CV_32FC3), 2 * a.astype("f4"))


def test_resize_takes_none_for_a_size(grey):
    assert cuda.resize(GpuMat(grey), None, fx=0.5, fy=0.2).size() == (100, 30)
    assert cuda.resize(GpuMat(grey), np.array([40, 30])).size() == (40, 30)


def test_the_value_comes_before_the_outputs(grey):
    value, dst = cuda.threshold(GpuMat(grey), 99, 255, cv2.THRESH_BINARY)
    assert value == 99
    assert_same(dst, cv2.threshold(grey, 99, 255, cv2.THRESH_BINARY)[1])


def test_reductions():
    a = noise(9, 7)
    a[2, 3], a[4, 5] = 200, 0
    assert cuda.minMaxLoc(GpuMat(a))[1::2] == (200, (3, 2))
    assert cuda.minMax(GpuMat(a)) == (0, 200)
    assert cuda.sum(GpuMat(a)) == (a.sum(), 0, 0, 0)
    assert cuda.moments(GpuMat(a))["m10"] == cv2.moments(a)["m10"]


@pytest.mark.parametrize("code", [0, 1, -1, 7])
def test_flip_has_opencvs_codes(code):
    a = noise(9, 7)
    assert_same(cuda.flip(GpuMat(a), code), cv2.flip(a, code))


def test_split_and_merge():
    a = noise(9, 7, 3)
    planes = cuda.split(GpuMat(a))
    assert_same(planes[1], a[..., 1])
    assert_same(cuda.merge(planes[::-1]), a[..., ::-1])
    mine = [GpuMat(), GpuMat(), GpuMat()]
    cuda.split(GpuMat(a), mine)
    assert_same(mine[2], a[..., 2])


def test_overloads_by_type():
    a, b = noise(9, 7), noise(9, 7, seed=1)
    assert cuda.norm(GpuMat(a), cv2.NORM_L1) == a.sum()
    assert cuda.norm(GpuMat(a), GpuMat(b), cv2.NORM_L1) == cv2.norm(a, b, cv2.NORM_L1)
    assert cuda.countNonZero(GpuMat(a)) == np.count_nonzero(a)
    assert cuda.countNonZero(GpuMat(a), GpuMat()).download().item() == np.count_nonzero(a)


def test_overloads_by_image():
    x, y = np.full((4, 5), 3, "f4"), np.full((4, 5), 4, "f4")
    assert_same(cuda.magnitude(GpuMat(x), GpuMat(y)), x + 2)
    assert_same(cuda.magnitude(GpuMat(np.dstack([x, y])), GpuMat()), x + 2)
    a = noise(9, 7)
    mask = GpuMat((a > 50).astype("u1"))
    assert cuda.calcHist(GpuMat(a), mask).download().sum() == (a > 50).sum()
    assert cuda.calcHist(GpuMat(a), GpuMat()).download().sum() == a.size


def test_canny_tells_derivatives_from_an_output(grey):
    canny, edges = cuda.createCannyEdgeDetector(40, 120), GpuMat(grey)
    assert canny.detect(GpuMat(grey), edges) is edges
    dx, dy = (cv2.Sobel(grey, cv2.CV_16S, *order, borderType=cv2.BORDER_REPLICATE) for order in [(1, 0), (0, 1)])
    assert edges.download().any()
    assert_same(canny.detect(dx, dy), edges.download())


def test_a_matrix_on_the_host_leaves_the_result_on_the_device():
    a = noise(9, 7)
    for matrix in (np.float32([[1, 0, 2], [0, 1, 0]]), [[1, 0, 2], [0, 1, 0]]):
        moved = cuda.warpAffine(GpuMat(a), matrix, (7, 9))
        assert_same(moved.colRange(2, 7), a[:, :5])
        assert isinstance(cuda.buildWarpAffineMaps(matrix, False, (7, 9))[0], GpuMat)


def test_helpers_give_numpy_arrays():
    assert_same(
        gpucv.getStructuringElement(cv2.MORPH_CROSS, (3, 3)), cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
    )


def test_a_filter_takes_type_codes(photo):
    box = cuda.createBoxFilter(gpucv.CV_8UC3, -1, (3, 3))
    assert_same(box.apply(GpuMat(photo)), cv2.blur(photo, (3, 3)))


def test_the_stream_may_come_before_the_output(grey):
    clahe, stream, dst = cuda.createCLAHE(clipLimit=2, tileGridSize=(4, 4)), cuda.Stream(), GpuMat()
    assert (clahe.getClipLimit(), clahe.getTilesGridSize()) == (2, (4, 4))
    expected = clahe.apply(GpuMat(grey)).download()
    assert not np.array_equal(expected, grey)
    assert_same(clahe.apply(GpuMat(grey), cuda.Stream_Null()), expected)
    assert clahe.apply(GpuMat(grey), stream, dst) is dst
    assert clahe.apply(GpuMat(grey), dst, stream) is dst
    assert_same(dst, expected)


def test_keypoints_and_matches(grey):
    orb = cuda.ORB_create(nfeatures=40, nlevels=1)
    keypoints, descriptors = orb.detectAndCompute(GpuMat(grey), None)
    assert descriptors.size() == (32, len(keypoints))
    assert {(it.size, it.octave, it.class_id) for it in keypoints} == {(31, 0, -1)}
    assert_same(orb.compute(GpuMat(grey), keypoints)[1], descriptors.download())
    on_device, _ = orb.detectAndComputeAsync(GpuMat(grey), None)
    assert [it.pt for it in orb.convert(on_device)] == [it.pt for it in keypoints]

    matcher = cuda.DescriptorMatcher.createBFMatcher(cv2.NORM_HAMMING)
    pairs = matcher.knnMatch(descriptors, descriptors, k=2)
    assert [(best.trainIdx, best.distance) for best, _ in pairs] == [(index, 0) for index in range(len(keypoints))]
    matcher.add([descriptors])
    assert [it.trainIdx for it in matcher.match(descriptors)] == list(range(len(keypoints)))
    far = GpuMat(~descriptors.download()[:3])
    assert matcher.radiusMatch(far, descriptors, 1) == ((), (), ())


def test_boxes_are_a_numpy_array(grey):
    hog = cuda.HOG.create()
    hog.setSVMDetector(hog.getDefaultPeopleDetector())
    assert hog.getDescriptorFormat() == hog.DESCR_FORMAT_COL_BY_COL == 0
    hog.setHitThreshold(100)
    assert hog.detectWithoutConf(GpuMat(grey)) == ()
    hog.setHitThreshold(-100)
    places, confidences = hog.detect(GpuMat(grey))
    assert (places.shape, confidences.shape) == ((54, 2), (54,))


def test_files(photo, tmp_path):
    gpucv.imwrite(tmp_path / "é.png", GpuMat(photo))
    assert_same(gpucv.imread(tmp_path / "é.png"), photo)
    assert_same(gpucv.imdecode(gpucv.imencode(".bmp", photo)), photo)


def test_events_time_a_stream():
    stream, start, end = cuda.Stream(), cuda.Event(), cuda.Event()
    start.record(stream)
    cuda.add(GpuMat(noise(99, 99)), 1, stream=stream)
    end.record(stream)
    assert 0 < cuda.Event_elapsedTime(start, end) < 60000
    assert end.queryIfComplete()


def test_a_kernel_of_your_own():
    source = gpucv.ocl.ProgramSource("kernel void twice(global uchar *p) { p[get_global_id(0)] *= 2; }")
    kernel, image = gpucv.ocl.Kernel.fromSource("twice", source, ""), gpucv.ocl.UMat(noise(1, 64))
    kernel.setArg(0, gpucv.ocl.KERNEL_ARG_READ_WRITE | gpucv.ocl.KERNEL_ARG_PTR_ONLY, image)
    kernel.run([64], [], True)
    assert_same(image.get(), noise(1, 64) * 2)
    device = gpucv.ocl.Device.getDefault()
    assert device.name() in [it["device_name"] for it in gpucv.ocl.getOpenCLDevices()]
    assert len(device.maxWorkItemSizes()) == device.maxWorkItemDims()
