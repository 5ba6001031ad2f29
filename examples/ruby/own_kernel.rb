# frozen_string_literal: true

# Lists the OpenCL platforms and devices, then runs its own kernel on a view of a photograph, between two built-in
# operations. Arguments: the input and the output.
require 'gpucv'

Ocl = OpenCV::Cv::Ocl
SOURCE = <<~OPENCL
  __kernel void invert(__global uchar* image, int step, int offset, int rows, int cols, int white) {
      int x = get_global_id(0), y = get_global_id(1);
      if (x < cols && y < rows) {
          __global uchar* pixel = image + offset + y * step + x;
          *pixel = white - *pixel;
      }
  }
OPENCL

input, output = ARGV
GpuCV.scope do
  Ocl.platforms.each do |platform|
    puts "Platform: #{platform.name}"
    platform.devices.each { |device| puts "  Device: #{device.name}" }
  end

  photo = OpenCV::Cv::UMat.load(input)
  copies = GpuCV.statistics.copies

  grey = GpuCV.cvt_color(photo, OpenCV::Cv::UMat.new, :bgr2gray)
  middle = grey.region([grey.cols / 4, grey.rows / 4, grey.cols / 2, grey.rows / 2])
  invert = Ocl::Kernel.new('invert', SOURCE).args(Ocl::KernelArg.read_write(middle), 255)
  invert.run([middle.cols, middle.rows], nil, sync: false)
  GpuCV.threshold(grey, grey, 127, 255, :binary)

  puts "Copies on the way: #{GpuCV.statistics.copies - copies}"
  grey.save(output)
  nil
end
