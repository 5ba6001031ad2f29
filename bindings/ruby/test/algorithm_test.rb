# frozen_string_literal: true

require_relative 'helper'

# The generated classes of filters and optical flow.
class AlgorithmTest < LeakChecked
  CENTRE = [-1, -1].freeze

  def test_filters
    GpuCV::CudaBoxFilter.open(:cv8u, 1, :cv8u, 1, [3, 1], CENTRE, border_type: :constant, border_value: 30) do |box|
      assert_equal [10, 30, 30, 30, 10], box.apply(row(0, 0, 90, 0, 0), out).elements
    end
    element = GpuCV.get_structuring_element(:rectangle, [3, 1], CENTRE, GpuCV::Mat.new)
    dilate = GpuCV::CudaMorphologyFilter.new(:dilate, :cv8u, 1, element, CENTRE, 1)
    assert_equal [0, 9, 9, 9, 0], dilate.apply(row(0, 0, 9, 0, 0), out, stream: GpuCV::Stream.new).elements
    dilate.close
    assert_fails(:bad_handle, 'filter') { dilate.apply(out, out) }
  end

  def test_a_changed_parameter_reaches_the_next_call
    canny = GpuCV::CudaCannyEdgeDetector.new(10, 20)
    assert_equal [0, 255, 0, 0], canny.detect(row(0, 0, 100, 100), out).elements
    canny.high_threshold = 500
    canny.l2_gradient = true
    assert_equal [0, 0, 0, 0], canny.detect(row(0, 0, 100, 100), out).elements
    assert_fails(:bad_argument, 'CudaCannyEdgeDetector#aperture_size=: ') { canny.aperture_size = 4 }
    assert_equal [500, 3, true], [canny.high_threshold, canny.aperture_size, canny.l2_gradient]
  end

  def test_parameters_are_attributes
    clahe = GpuCV::CudaClahe.new
    clahe.tile_grid_size = [2, 3]
    assert_equal [40, GpuCV::Size.new(2, 3)], [clahe.clip_limit, clahe.tile_grid_size]
    matcher = GpuCV::CudaTemplateMatching.new(:cv8u, 1, :sqdiff)
    matcher.method = :ccorr
    assert_equal :ccorr, matcher.get_method
    flow = GpuCV::CudaFarnebackOpticalFlow.new
    flow.flags = %i[use_initial_flow farneback_gaussian]
    assert_equal 260, flow.flags
  end

  def test_optical_flow_finds_a_shift
    photo = GpuCV::GpuMat.load(PHOTO, mode: :grayscale)
    before, after = [182, 180].map { |x| photo.region([x, 80, 96, 96]) }
    flow = GpuCV.calc_dense(GpuCV::CudaFarnebackOpticalFlow.new, before, after, out)
    across, down = GpuCV.abs_sum(flow.region([32, 32, 32, 32]))
    assert_in_delta 2, across / 1024, 0.25
    assert_in_delta 0, down / 1024, 0.25
  end

  def test_a_solver_of_the_wrong_kind_is_refused
    sparse = GpuCV::CudaSparsePyrLKOpticalFlow.new([21, 21])
    assert_match(/dense_flow/, assert_raises(TypeError) { GpuCV.calc_dense(sparse, out, out, out) }.message)
  end
end
