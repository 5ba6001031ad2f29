# frozen_string_literal: true

require_relative 'helper'

# The generated methods, and how each kind of argument crosses.
class OperationsTest < LeakChecked
  def test_images_scalars_and_masks
    assert_same out, GpuCV.add(row(1, 2, 250), row(10, 20, 30), out)
    assert_equal [11, 22, 255], out.elements
    assert_equal [11, 7, 255], GpuCV.add(row(1, 2, 3), 5, out, mask: row(0, 1, 0)).elements
    assert_equal [-4, -3], GpuCV.subtract(row(1, 2), 5, out, depth_type: :cv16s).elements
  end

  def test_a_number_is_for_all_channels_and_an_array_for_each
    pixel = row(1, 2, 3).reshape(3)
    assert_equal [11, 12, 13], GpuCV.add(pixel, 10, out).elements
    assert_equal [11, 22, 3], GpuCV.add(pixel, [10, 20], out).elements
    grey = row(100, 100, 100).reshape(3)
    assert_equal [200, 200, 200], GpuCV.multiply(grey, 2, out).elements
    assert_equal [255, 100, 100], GpuCV.max(grey, [255, 0, 0], out).elements
  end

  def test_the_column_border_follows_the_rows
    ones = row(1, 1, 1)
    filter = GpuCV::SeparableLinearFilter.new(:cv8u, 1, :cv8u, 1, ones, ones, [-1, -1], row_border_type: :constant)
    assert_equal [10], filter.apply(row(10), out).elements
  end

  def test_a_host_image_works_wherever_a_device_one_does
    result = GpuCV::Mat.new
    assert_equal 10, GpuCV.threshold(row(10, 11).download, result, 10.6, 9, :binary)
    assert_equal [0, 9], result.elements
  end

  def test_structs_and_flags
    ramp = row(0, 100, 200, 240)
    assert_equal [0, 200], GpuCV.resize(ramp, out, [2, 1]).elements
    assert_equal [50, 220], GpuCV.resize(ramp, out, out.size, interpolation: %i[linear half_pixel]).elements
    assert_equal [0, 200], GpuCV.resize(ramp, out, [2, 1], interpolation: GpuCV::Inter::NEAREST).elements
  end

  def test_structs_and_several_results_come_back
    assert_equal [13, 0, 0, 0], GpuCV.abs_sum(row(3, 1, 7, 2))
    assert_equal [1, 7, GpuCV::Point.new(1, 0), GpuCV::Point.new(2, 0)], GpuCV.min_max_loc(row(3, 1, 7, 2))
  end

  def test_ranges_and_lists_of_images
    assert_equal [2, 3], GpuCV.get_region(row(1, 2, 3, 4), nil.., 1..2).elements
    assert_equal [1, 3, 2, 4], GpuCV.merge([row(1, 2), row(3, 4)], out).elements
  end

  def test_streams_and_events
    stream = GpuCV::Stream.new(timed: true)
    start = stream.record_event
    GpuCV.absdiff(row(1, 9), row(4, 4), out, stream: stream)
    assert_operator stream.record_event.milliseconds_since(start), :>=, 0
    assert_predicate stream.wait_for_completion, :completed?
    assert_equal [3, 5], out.elements
  end

  def test_errors_name_the_argument
    assert_fails(:bad_argument, 'GpuCV.add: b:') { GpuCV.add(row(1), row(1, 2), out) }
    assert_fails(:bad_handle, 'a: expected') { GpuCV.add(nil, row(1), out) }
    assert_match(/b: expected a GpuCV::Image, got "x"/, assert_raises(TypeError) { GpuCV.add(1, 'x', out) }.message)
    assert_match(/code: .*:grey/, assert_raises(ArgumentError) { GpuCV.cvt_color(row(1), out, :grey) }.message)
    assert_match(/dsize/, assert_raises(RangeError) { GpuCV.resize(row(1), out, [2**32, 1]) }.message)
    assert_match(/dsize/, assert_raises(TypeError) { GpuCV.resize(row(1), out, [1.5, 1]) }.message)
    assert_empty out
  end

  def test_errors_name_the_method_that_the_program_called
    assert_fails(:bad_argument, 'GpuCV::CudaClahe.new: tile_grid_size:') { GpuCV::CudaClahe.new(2, [0, 0]) }
    assert_fails(:bad_argument, 'GpuCV::CudaClahe#apply: source:') { GpuCV::CudaClahe.new.apply(out, out) }
    assert_fails(:file, 'GpuCV::Image.load: ') { GpuCV::GpuMat.load('absent.png') }
    assert_fails(:bad_argument, 'GpuCV.add: b:') do
      GpuCV::Stream.new.then { |stream| stream.record { GpuCV.add(row(1), row(1, 2), out, stream: stream) } }
    end
    assert_match(/\AGpuCV.add: b:/, assert_raises(TypeError) { GpuCV.add(1, 'x', out) }.message)
  end

  # A thread that has let the interpreter lock go is said to sleep.
  def test_other_threads_run_while_a_call_waits
    image = GpuCV::GpuMat.new(rows: 2048, cols: 2048).set_to(0)
    done = false
    worker = Thread.new { GpuCV.add(image, image, image) until done }
    seen = 200.times.any? { sleep(0.01) && worker.status == 'sleep' }
    done = true
    worker.join
    assert seen
  end

  def test_a_pipeline_is_one_launch_on_other_images
    first, second = Array.new(2) { row(0, 0, 0) }
    motion = GpuCV::Stream.new.record(first, second) do |stream|
      GpuCV.threshold(GpuCV.absdiff(first, second, out, stream: stream), out, 20, 255, :binary, stream: stream)
      out
    end
    frames = [row(10, 90, 50), row(20, 10, 80)]
    launches = GpuCV.statistics.launches
    mask = motion.run(frames, GpuCV::GpuMat.new)
    assert_equal launches + 1, GpuCV.statistics.launches, motion.describe
    assert_equal [0, 255, 255], mask.elements
  end

  def test_a_recording_that_raises_leaves_the_stream_usable
    stream = GpuCV::Stream.new
    image = row(1, 2)
    assert_raises(GpuCV::Error) { stream.record(image) { GpuCV.add(image, nil, out, stream: stream) } }
    assert_equal [2, 4], GpuCV.add(image, image, out, stream: stream).elements
  end
end
