# frozen_string_literal: true

# Reads a photograph, resizes it, makes it grey and thresholds it. Arguments: the input and the output.
require 'gpucv'

input, output = ARGV
GpuCV.scope do
  work = GpuCV.resize(GpuCV::GpuMat.load(input), GpuCV::GpuMat.new, [640, 480])
  GpuCV.cvt_color(work, work, :bgr2gray)
  GpuCV.threshold(work, work, 127, 255, :binary)
  work.save(output)
  puts "Wrote #{work.inspect} to #{output}"
end
