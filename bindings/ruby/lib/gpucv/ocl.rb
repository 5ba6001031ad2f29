# frozen_string_literal: true

# OpenCV's `cv::ocl` layer, under the names of the ropencv gem. It is gpucv's own.
module OpenCV
  module_function

  # @return [Module] so that `cv::Ocl` works after `include OpenCV`
  def cv = Cv

  # @return [Module]
  def std = Std
end

require_relative 'ocl/string'
require_relative 'ocl/device'
require_relative 'ocl/objects'
require_relative 'ocl/kernel_arg'
require_relative 'ocl/kernel'
