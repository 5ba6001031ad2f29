# frozen_string_literal: true

# For programs that were written for the ropencv gem's OpenCV::Cv::Ocl.
require_relative 'gpucv'
