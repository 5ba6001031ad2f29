# frozen_string_literal: true

require 'gpucv'
require 'minitest/autorun'
require 'tmpdir'

# Tests that run in a scope, and end with no live handle.
class LeakChecked < Minitest::Test
  ROOT = File.expand_path('../../..', __dir__)
  PHOTO = File.join(ROOT, 'examples/photo.jpg')

  # It runs on a thread of its own, whose stack cannot keep a Device from the collector afterwards.
  def run
    Thread.new { GpuCV.scope { super } }.value
    capture_exceptions do
      GC.start if GpuCV.statistics.live_handles.positive?
      assert_equal 0, GpuCV.statistics.live_handles, 'live handles'
    end
    Minitest::Result.from(self)
  end

  private

  # One row of 8UC1.
  def row(*values) = GpuCV::GpuMat.from_bytes(values.pack('C*'), rows: 1, cols: values.size)

  def out = @out ||= GpuCV::GpuMat.new

  def assert_fails(status, words, &call)
    failure = assert_raises(GpuCV::Error, &call)
    assert_equal status, failure.status, failure.message
    assert_includes failure.message, words
  end
end
