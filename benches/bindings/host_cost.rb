# frozen_string_literal: true

# The host's microseconds for one Add of 64x64 on a stream, by the method of docs/performance.md.

require 'gpucv'

stream = GpuCV::Stream.new
a, b, c = Array.new(3) { GpuCV::GpuMat.from_bytes("\0" * 4096, rows: 64, cols: 64) }
times = Array.new(1400) do
  stream.wait_for_completion
  start = Process.clock_gettime(Process::CLOCK_MONOTONIC, :float_microsecond)
  24.times { GpuCV.add(a, b, c, stream: stream) }
  (Process.clock_gettime(Process::CLOCK_MONOTONIC, :float_microsecond) - start) / 24
end
puts "host cost from Ruby\t#{times.last(700).sort[350].round(1)}"
