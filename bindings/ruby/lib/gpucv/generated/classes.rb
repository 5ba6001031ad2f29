# Generated from src/ffi by scripts/generate. Do not edit.
# frozen_string_literal: true

module GpuCV
  # A GpuMat, a Mat, a UMat or a scalar.
  class Image < GpuCV::Resource
    released_by :gpucv_array_release

    # Gives an image this size and type, with new pixels unless it has them already.
    # @param rows [Integer]
    # @param cols [Integer]
    # @param depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param channels [Integer]
    # @param continuous [Boolean]
    # @return [self]
    def create(rows, cols, depth, channels, continuous: false)
      GpuCV::Native.gpucv_array_create(self, rows, cols, depth, channels, continuous)
      self
    end

    # An array's kind, size, type and place.
    # @return [GpuCV::ArrayInfo]
    def info
      GpuCV::Native.gpucv_array_info(self)
    end

    # The first pixel's host or CUDA address; on OpenCL the `cl_mem`, in which the image starts at its `offset`.
    #
    # It is null for an empty image. Order your own work on it with a stream's handle.
    # @return [FFI::Pointer]
    def data
      GpuCV::Native.gpucv_array_data(self)
    end

    # A view of a rectangle, which shares the image's pixels.
    # @param rect [GpuCV::Rect, Array]
    # @return [GpuCV::Image]
    def region(rect)
      GpuCV::Native.gpucv_array_region(self, rect)
    end

    # A view of the same elements with another channel or row count; 0 keeps either.
    # @param channels [Integer]
    # @param rows [Integer]
    # @return [GpuCV::Image]
    def reshape(channels, rows: 0)
      GpuCV::Native.gpucv_array_reshape(self, channels, rows)
    end

    # A new array of the same kind, with a copy of the pixels.
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image]
    def clone(stream: nil)
      GpuCV::Native.gpucv_array_clone(self, stream)
    end

    # Copies an image. From a Mat to a GpuMat that is an upload, and the other way a download.
    #
    # The mask is 8U, with one channel or the image's. Where it is 0, `dst` keeps its pixels, or is 0 if it is new.
    # Between two devices the pixels pass through the host.
    # @param dst [GpuCV::Image]
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] dst
    def copy_to(dst, mask: nil, stream: nil)
      GpuCV::Native.gpucv_array_copy_to(self, dst, mask, stream)
      dst
    end

    # Sets every pixel that the 8UC1 mask selects, saturating each channel.
    # @param value [Numeric, Array]
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @return [self]
    def set_to(value, mask: nil, stream: nil)
      GpuCV::Native.gpucv_array_set_to(self, value, mask, stream)
      self
    end

    # `dst = scale * src + shift`, rounded and saturated to `depth`. It is computed in 32F unless either side is 64F.
    #
    # Types: Every depth, 1 to 4 channels.
    # @param dst [GpuCV::Image]
    # @param depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param scale [Numeric]
    # @param shift [Numeric]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] dst
    def convert_to(dst, depth, scale: 1, shift: 0, stream: nil)
      GpuCV::Native.gpucv_array_convert_to(self, dst, depth, scale, shift, stream)
      dst
    end

    # Fills an image from exactly its bytes, in rows without padding.
    # @param bytes [String]
    # @return [self]
    def write(bytes)
      GpuCV::Native.gpucv_array_write(self, bytes)
      self
    end
  end

  # Finds thin edges: ridges of the gradient that are strong, or joined to one that is.
  class CudaCannyEdgeDetector < GpuCV::Resource
    released_by :gpucv_cuda_canny_edge_detector_release

    # A detector of ridges whose gradient is above the higher threshold, or above the lower and joined to such a ridge.
    #
    # The gradient is Sobel's, of `aperture_size` 3, 5 or 7. Its size is its length if `l2_gradient`, else |dx| + |dy|.
    # @param low_threshold [Numeric]
    # @param high_threshold [Numeric]
    # @param aperture_size [Integer]
    # @param l2_gradient [Boolean]
    def initialize(low_threshold, high_threshold, aperture_size: 3, l2_gradient: false)
      handle = GpuCV::Native.gpucv_cuda_canny_edge_detector_new(
        low_threshold,
        high_threshold,
        aperture_size,
        l2_gradient
      )
      own(handle)
    end

    # Makes an 8UC1 map with 255 on the edges and 0 elsewhere: that of CPU OpenCV's Canny.
    #
    # Types: 8U, 1 to 4 channels, with fewer than 2^32 pixels. At each pixel the steepest channel counts.
    #
    # Unlike OpenCV CUDA: It never waits for the device.
    # @param src [GpuCV::Image]
    # @param edges [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] edges
    def detect(src, edges, stream: nil)
      GpuCV::Native.gpucv_cuda_canny_edge_detector_detect(self, src, edges, stream)
      edges
    end
  end

  # Contrast-limited adaptive histogram equalization.
  class CudaClahe < GpuCV::Resource
    released_by :gpucv_cuda_clahe_release

    # An equalizer over a grid of tiles, at most 256 each way.
    #
    # A tile's histogram is clipped at `clip_limit` times its mean; 0 or less means not at all.
    # @param clip_limit [Numeric]
    # @param tile_grid_size [GpuCV::Size, Array]
    def initialize(clip_limit, tile_grid_size)
      handle = GpuCV::Native.gpucv_cuda_clahe_new(clip_limit, tile_grid_size)
      own(handle)
    end

    # Equalizes each tile and blends between the tiles, with the results of CPU OpenCV's CLAHE.
    #
    # Types: 8UC1 and 16UC1.
    # @param source [GpuCV::Image]
    # @param dst [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] dst
    def apply(source, dst, stream: nil)
      GpuCV::Native.gpucv_cuda_clahe_apply(self, source, dst, stream)
      dst
    end
  end

  # Scores a template at each place in an image.
  class CudaTemplateMatching < GpuCV::Resource
    released_by :gpucv_cuda_template_matching_release

    # A matcher for images and templates of one type. `block_size` has no effect.
    #
    # Types: Every depth, 1 to 4 channels. 8U is summed exactly, 64F in 64F, and the others in 32F.
    # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param channels [Integer]
    # @param method [Symbol, Array<Symbol>, Integer] of {GpuCV::TemplateMatchingType}
    # @param block_size [GpuCV::Size, Array]
    def initialize(depth_type, channels, method, block_size: [0, 0])
      handle = GpuCV::Native.gpucv_cuda_template_matching_new(depth_type, channels, method, block_size)
      own(handle)
    end

    # Makes a 32FC1 score for each place where `templ` lies wholly in `image`, as CPU OpenCV's MatchTemplate does.
    #
    # The template's sides are at most 2048. The time grows with its area.
    #
    # Unlike CPU OpenCV: A template larger than the image is an error.
    # @param image [GpuCV::Image]
    # @param templ [GpuCV::Image]
    # @param result [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] result
    def match(image, templ, result, stream: nil)
      GpuCV::Native.gpucv_cuda_template_matching_match(self, image, templ, result, stream)
      result
    end
  end

  # What each value of a byte becomes.
  class CudaLookUpTable < GpuCV::Resource
    released_by :gpucv_cuda_look_up_table_release

    # A copy of a table of 256 pixels of any depth: with one channel for all of an image's, or one for each.
    # @param look_up_table [GpuCV::Image]
    def initialize(look_up_table)
      handle = GpuCV::Native.gpucv_cuda_look_up_table_new(look_up_table)
      own(handle)
    end

    # Replaces each element with its entry, as CPU OpenCV's LUT does. The result has the table's depth.
    #
    # Types: 8U and 8S, 1 to 4 channels. A negative element counts from the table's end.
    # @param image [GpuCV::Image]
    # @param dst [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] dst
    def transform(image, dst, stream: nil)
      GpuCV::Native.gpucv_cuda_look_up_table_transform(self, image, dst, stream)
      dst
    end
  end

  # Makes each pixel of a window of pixels around it. It holds only settings, so threads and devices may share one.
  class CudaFilter < GpuCV::Resource
    released_by :gpucv_cuda_filter_release

    # Filters `image`, which must have the type that the filter was made for.
    #
    # In every filter, an anchor of -1 is the window's middle, a `dst_depth` of Default is the source's, and a column
    # border of NegativeOne is that of the rows. A Constant border is 0 unless the filter takes a value.
    #
    # Unlike OpenCV CUDA: It may be used in place, and the results are CPU OpenCV's.
    #
    # Unlike CPU OpenCV: A view's border is made from the view alone, as with Isolated. Sums are taken in 32F, or in 64F
    # where a depth is 32S or 64F, so a result may round the other way.
    # @param image [GpuCV::Image]
    # @param dst [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] dst
    def apply(image, dst, stream: nil)
      GpuCV::Native.gpucv_cuda_filter_apply(self, image, dst, stream)
      dst
    end
  end

  # An algorithm that finds the motion of every pixel. It keeps no state, so threads and streams may share it.
  class CudaDenseOpticalFlow < GpuCV::Resource
    released_by :gpucv_cuda_dense_optical_flow_release
  end

  # An algorithm that follows chosen points. It keeps no state, so threads and streams may share it.
  class CudaSparseOpticalFlow < GpuCV::Resource
    released_by :gpucv_cuda_sparse_optical_flow_release
  end

  # An OpenGL buffer that can be mapped as a GpuMat.
  class GlBuffer < GpuCV::Resource
    released_by :gpucv_gl_buffer_release

    # Registers a buffer of the calling thread's OpenGL context, 3.2 or later, as an image without padding.
    #
    # On CUDA the context must be on the current device's card. Release this before you delete or resize the buffer.
    # @param buffer [Integer]
    # @param rows [Integer]
    # @param cols [Integer]
    # @param depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param channels [Integer]
    def initialize(buffer, rows, cols, depth, channels)
      handle = GpuCV::Native.gpucv_gl_buffer_new(buffer, rows, cols, depth, channels)
      own(handle)
    end

    # Makes the GpuMat `image` the buffer's pixels: its very memory on CUDA, and a copy through the host on OpenCL.
    #
    # OpenGL must leave the buffer alone until it is unmapped.
    # @param image [GpuCV::Image]
    # @return [GpuCV::Image] image
    def map(image)
      GpuCV::Native.gpucv_gl_buffer_map(self, image)
      image
    end

    # Waits for the work on the image, gives the buffer back to OpenGL, and empties the GpuMat. Release its views first.
    # @return [self]
    def unmap
      GpuCV::Native.gpucv_gl_buffer_unmap(self)
      self
    end
  end

  # Recorded calls, fused into as few kernels as give the same bits.
  class Pipeline < GpuCV::Resource
    released_by :gpucv_pipeline_release

    # Runs the pipeline on inputs of the recorded sizes and types. Outputs are created as needed.
    #
    # An input that is only resized to a fixed size, by Nearest, Linear, Cubic or Lanczos4, may have any size.
    # @param inputs [Array<GpuCV::Image>]
    # @param outputs [Array<GpuCV::Image>]
    # @param stream [GpuCV::Stream]
    # @return [Array<GpuCV::Image>] outputs
    def run(inputs, outputs, stream: nil)
      GpuCV::Native.gpucv_pipeline_run(self, inputs, outputs, stream)
      outputs
    end

    # Runs the pipeline on `sets` sets of images: in one launch, if it is one kernel. Each list holds set after set.
    # @param sets [Integer]
    # @param inputs [Array<GpuCV::Image>]
    # @param outputs [Array<GpuCV::Image>]
    # @param stream [GpuCV::Stream]
    # @return [Array<GpuCV::Image>] outputs
    def run_batch(sets, inputs, outputs, stream: nil)
      GpuCV::Native.gpucv_pipeline_run_batch(self, sets, inputs, outputs, stream)
      outputs
    end

    # The pipeline's inputs and outputs, each kernel with what went into it, and why a fusion stopped.
    # @return [String]
    def describe
      GpuCV::Native.gpucv_pipeline_describe(self)
    end
  end

  # An ordered line of work on one device.
  class Stream < GpuCV::Resource
    released_by :gpucv_stream_release

    # From now on, calls on the stream check their arguments and size their outputs, but are recorded and do not run.
    #
    # A call that needs the host is refused, and the recording goes on without it.
    # @return [self]
    def begin_recording
      GpuCV::Native.gpucv_stream_begin_recording(self)
      self
    end

    # Forgets the recorded calls, if there are any. Later calls run again.
    # @return [self]
    def cancel_recording
      GpuCV::Native.gpucv_stream_cancel_recording(self)
      self
    end

    # The pipeline that makes `outputs` of `inputs` as the recorded calls would. Recording ends even if this fails.
    #
    # Any other image that the calls read stays part of the pipeline. No other image is ever written.
    # @param inputs [Array<GpuCV::Image>]
    # @param outputs [Array<GpuCV::Image>]
    # @return [GpuCV::Pipeline]
    def end_recording(inputs, outputs)
      GpuCV::Native.gpucv_stream_end_recording(self, inputs, outputs)
    end

    # A stream on the current device. On OpenCL, only the events of a `timed` stream have times.
    # @param timed [Boolean]
    def initialize(timed: false)
      handle = GpuCV::Native.gpucv_stream_new(timed)
      own(handle)
    end

    # A stream over your own `cudaStream_t` or `cl_command_queue` of the current device, which must outlive it.
    # @param handle [FFI::Pointer]
    # @return [GpuCV::Stream]
    def self.wrap(handle)
      GpuCV::Native.gpucv_stream_wrap(handle)
    end

    # The stream's `cudaStream_t` or `cl_command_queue`.
    # @return [FFI::Pointer]
    def native_handle
      GpuCV::Native.gpucv_stream_handle(self)
    end

    # Waits for all the stream's work.
    # @return [self]
    def wait_for_completion
      GpuCV::Native.gpucv_stream_wait_for_completion(self)
      self
    end

    # Whether all the stream's work is done.
    # @return [Boolean]
    def completed?
      GpuCV::Native.gpucv_stream_completed(self)
    end

    # A new event, which is reached when the stream's work so far is done.
    # @return [GpuCV::Event]
    def record_event
      GpuCV::Native.gpucv_stream_record_event(self)
    end

    # Holds the stream's later work back until `event` is reached. Calls on shared images are ordered without this.
    # @param event [GpuCV::Event]
    # @return [self]
    def wait_event(event)
      GpuCV::Native.gpucv_stream_wait_event(self, event)
      self
    end
  end

  # A point in a stream's work.
  class Event < GpuCV::Resource
    released_by :gpucv_event_release

    # Waits until the event is reached.
    # @return [self]
    def wait_for_completion
      GpuCV::Native.gpucv_event_wait_for_completion(self)
      self
    end

    # Waits for both events, and gives the device's time from `start` to `event`.
    # @param start [GpuCV::Event]
    # @return [Float]
    def milliseconds_since(start)
      GpuCV::Native.gpucv_event_milliseconds_since(self, start)
    end
  end

  # A new, uninitialised image on the current device. With 0 rows or columns it is empty, and needs no device.
  class GpuMat < GpuCV::Image
    # A new, uninitialised image on the current device. With 0 rows or columns it is empty, and needs no device.
    #
    # Rows are padded for speed unless it is `continuous`.
    # @param rows [Integer]
    # @param cols [Integer]
    # @param depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param channels [Integer]
    # @param continuous [Boolean]
    def initialize(rows: 0, cols: 0, depth: :cv8u, channels: 1, continuous: false)
      handle = GpuCV::Native.gpucv_gpu_mat_new(rows, cols, depth, channels, continuous)
      own(handle)
    end

    # An image over your own CUDA device pointer or `cl_mem` of the current device, which must outlive it and its views.
    #
    # It starts `offset` bytes in, and its rows are `step` bytes apart; 0 means no padding.
    # @param rows [Integer]
    # @param cols [Integer]
    # @param depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param channels [Integer]
    # @param data [FFI::Pointer]
    # @param step [Integer]
    # @param offset [Integer]
    # @return [GpuCV::Image]
    def self.wrap(rows, cols, depth, channels, data, step: 0, offset: 0)
      GpuCV::Native.gpucv_gpu_mat_wrap(rows, cols, depth, channels, data, step, offset)
    end
  end

  # A new image of zeros in host memory. With 0 rows or columns it is empty.
  class Mat < GpuCV::Image
    # A new image of zeros in host memory. With 0 rows or columns it is empty.
    #
    # A transfer of a `pinned` image on a stream may still run when its call returns; any other has finished.
    # @param rows [Integer]
    # @param cols [Integer]
    # @param depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param channels [Integer]
    # @param pinned [Boolean]
    def initialize(rows: 0, cols: 0, depth: :cv8u, channels: 1, pinned: false)
      handle = GpuCV::Native.gpucv_mat_new(rows, cols, depth, channels, pinned)
      own(handle)
    end
  end

  # A constant with a value for each channel, for the operations that take one in place of an image.
  class ScalarArray < GpuCV::Image
    # A constant with a value for each channel, for the operations that take one in place of an image.
    # @param value [Numeric, Array]
    def initialize(value)
      handle = GpuCV::Native.gpucv_scalar_array_new(value)
      own(handle)
    end
  end

  # A constant with one value for all channels, for the operations that take one in place of an image.
  class NumberArray < GpuCV::Image
    # A constant with one value for all channels, for the operations that take one in place of an image.
    # @param value [Numeric]
    def initialize(value)
      handle = GpuCV::Native.gpucv_number_array_new(value)
      own(handle)
    end
  end

  # A Gaussian blur, with the results of CPU OpenCV's GaussianBlur: from 8U to 8U, the very same.
  class CudaGaussianFilter < GpuCV::CudaFilter
    # A Gaussian blur, with the results of CPU OpenCV's GaussianBlur: from 8U to 8U, the very same.
    #
    # `ksize` has odd sides of at most 4095. A side of 0 follows from its sigma, and a sigma of 0 from its side.
    # `sigma1` is along the rows, and `sigma2`, or if that is 0 `sigma1` again, down the columns.
    #
    # Types: Every depth to every depth, 1 to 4 channels.
    # @param src_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param src_channels [Integer]
    # @param dst_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param dst_channels [Integer]
    # @param ksize [GpuCV::Size, Array]
    # @param sigma1 [Numeric]
    # @param sigma2 [Numeric]
    # @param row_border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    # @param column_border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    def initialize(
      src_depth,
      src_channels,
      dst_depth,
      dst_channels,
      ksize,
      sigma1,
      sigma2: 0,
      row_border_type: :default,
      column_border_type: :negative_one
    )
      handle = GpuCV::Native.gpucv_cuda_gaussian_filter_new(
        src_depth,
        src_channels,
        dst_depth,
        dst_channels,
        ksize,
        sigma1,
        sigma2,
        row_border_type,
        column_border_type
      )
      own(handle)
    end
  end

  # The mean over a rectangle with sides of at most 4095, with the results of CPU OpenCV's BoxFilter.
  class CudaBoxFilter < GpuCV::CudaFilter
    # The mean over a rectangle with sides of at most 4095, with the results of CPU OpenCV's BoxFilter.
    #
    # Types: Every depth to every depth, 1 to 4 channels.
    # @param src_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param src_channels [Integer]
    # @param dst_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param dst_channels [Integer]
    # @param ksize [GpuCV::Size, Array]
    # @param anchor [GpuCV::Point, Array]
    # @param border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    # @param border_value [Numeric, Array]
    def initialize(
      src_depth,
      src_channels,
      dst_depth,
      dst_channels,
      ksize,
      anchor,
      border_type: :default,
      border_value: 0
    )
      handle = GpuCV::Native.gpucv_cuda_box_filter_new(
        src_depth,
        src_channels,
        dst_depth,
        dst_channels,
        ksize,
        anchor,
        border_type,
        border_value
      )
      own(handle)
    end
  end

  # The sum of `ksize` pixels along a row, at most 4095, as CPU OpenCV's BoxFilter gives it without normalizing.
  class RowSumFilter < GpuCV::CudaFilter
    # The sum of `ksize` pixels along a row, at most 4095, as CPU OpenCV's BoxFilter gives it without normalizing.
    #
    # Types: Every depth to every depth, 1 to 4 channels.
    # @param src_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param src_channels [Integer]
    # @param dst_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param dst_channels [Integer]
    # @param ksize [Integer]
    # @param anchor [Integer]
    # @param border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    # @param border_value [Numeric, Array]
    def initialize(
      src_depth,
      src_channels,
      dst_depth,
      dst_channels,
      ksize,
      anchor: -1,
      border_type: :default,
      border_value: 0
    )
      handle = GpuCV::Native.gpucv_row_sum_filter_new(
        src_depth,
        src_channels,
        dst_depth,
        dst_channels,
        ksize,
        anchor,
        border_type,
        border_value
      )
      own(handle)
    end
  end

  # The sum of `ksize` pixels down a column, at most 4095, as CPU OpenCV's BoxFilter gives it without normalizing.
  class ColumnSumFilter < GpuCV::CudaFilter
    # The sum of `ksize` pixels down a column, at most 4095, as CPU OpenCV's BoxFilter gives it without normalizing.
    #
    # Types: Every depth to every depth, 1 to 4 channels.
    # @param src_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param src_channels [Integer]
    # @param dst_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param dst_channels [Integer]
    # @param ksize [Integer]
    # @param anchor [Integer]
    # @param border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    # @param border_value [Numeric, Array]
    def initialize(
      src_depth,
      src_channels,
      dst_depth,
      dst_channels,
      ksize,
      anchor: -1,
      border_type: :default,
      border_value: 0
    )
      handle = GpuCV::Native.gpucv_column_sum_filter_new(
        src_depth,
        src_channels,
        dst_depth,
        dst_channels,
        ksize,
        anchor,
        border_type,
        border_value
      )
      own(handle)
    end
  end

  # Sobel's derivative of orders `dx` and `dy`, times `scale`, with the results of CPU OpenCV's Sobel.
  class CudaSobelFilter < GpuCV::CudaFilter
    # Sobel's derivative of orders `dx` and `dy`, times `scale`, with the results of CPU OpenCV's Sobel.
    #
    # `ksize` is odd and at most 31. 1 means three pixels and no smoothing, and -1 Scharr's weights.
    #
    # Types: Every depth to every depth, 1 to 4 channels.
    # @param src_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param src_channels [Integer]
    # @param dst_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param dst_channels [Integer]
    # @param dx [Integer]
    # @param dy [Integer]
    # @param ksize [Integer]
    # @param scale [Numeric]
    # @param row_border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    # @param column_border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    def initialize(
      src_depth,
      src_channels,
      dst_depth,
      dst_channels,
      dx,
      dy,
      ksize: 3,
      scale: 1,
      row_border_type: :default,
      column_border_type: :negative_one
    )
      handle = GpuCV::Native.gpucv_cuda_sobel_filter_new(
        src_depth,
        src_channels,
        dst_depth,
        dst_channels,
        dx,
        dy,
        ksize,
        scale,
        row_border_type,
        column_border_type
      )
      own(handle)
    end
  end

  # Scharr's first derivative along one axis, times `scale`, with the results of CPU OpenCV's Scharr.
  class ScharrFilter < GpuCV::CudaFilter
    # Scharr's first derivative along one axis, times `scale`, with the results of CPU OpenCV's Scharr.
    #
    # Types: Every depth to every depth, 1 to 4 channels.
    # @param src_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param src_channels [Integer]
    # @param dst_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param dst_channels [Integer]
    # @param dx [Integer]
    # @param dy [Integer]
    # @param scale [Numeric]
    # @param row_border_mode [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    # @param column_border_mode [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    def initialize(
      src_depth,
      src_channels,
      dst_depth,
      dst_channels,
      dx,
      dy,
      scale: 1,
      row_border_mode: :default,
      column_border_mode: :negative_one
    )
      handle = GpuCV::Native.gpucv_scharr_filter_new(
        src_depth,
        src_channels,
        dst_depth,
        dst_channels,
        dx,
        dy,
        scale,
        row_border_mode,
        column_border_mode
      )
      own(handle)
    end
  end

  # CudaSobelFilter, with the weights divided by their gain if `normalize`, as by CPU OpenCV's GetDerivKernels.
  class CudaDerivFilter < GpuCV::CudaFilter
    # CudaSobelFilter, with the weights divided by their gain if `normalize`, as by CPU OpenCV's GetDerivKernels.
    #
    # Types: Every depth to every depth, 1 to 4 channels.
    # @param src_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param src_channels [Integer]
    # @param dst_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param dst_channels [Integer]
    # @param dx [Integer]
    # @param dy [Integer]
    # @param ksize [Integer]
    # @param normalize [Boolean]
    # @param scale [Numeric]
    # @param row_border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    # @param column_border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    def initialize(
      src_depth,
      src_channels,
      dst_depth,
      dst_channels,
      dx,
      dy,
      ksize,
      normalize: false,
      scale: 1,
      row_border_type: :default,
      column_border_type: :negative_one
    )
      handle = GpuCV::Native.gpucv_cuda_deriv_filter_new(
        src_depth,
        src_channels,
        dst_depth,
        dst_channels,
        dx,
        dy,
        ksize,
        normalize,
        scale,
        row_border_type,
        column_border_type
      )
      own(handle)
    end
  end

  # The sum of both second derivatives, times `scale`, with the results of CPU OpenCV's Laplacian.
  class CudaLaplacianFilter < GpuCV::CudaFilter
    # The sum of both second derivatives, times `scale`, with the results of CPU OpenCV's Laplacian.
    #
    # `ksize` is odd and at most 31. 1 means the four nearest pixels.
    #
    # Types: Every depth to every depth, 1 to 4 channels.
    # @param src_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param src_channels [Integer]
    # @param dst_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param dst_channels [Integer]
    # @param ksize [Integer]
    # @param scale [Numeric]
    # @param border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    # @param border_value [Numeric, Array]
    def initialize(
      src_depth,
      src_channels,
      dst_depth,
      dst_channels,
      ksize: 1,
      scale: 1,
      border_type: :default,
      border_value: 0
    )
      handle = GpuCV::Native.gpucv_cuda_laplacian_filter_new(
        src_depth,
        src_channels,
        dst_depth,
        dst_channels,
        ksize,
        scale,
        border_type,
        border_value
      )
      own(handle)
    end
  end

  # The correlation with `kernel`, with the results of CPU OpenCV's Filter2D.
  class CudaLinearFilter < GpuCV::CudaFilter
    # The correlation with `kernel`, with the results of CPU OpenCV's Filter2D.
    #
    # `kernel` is copied. It has one channel of any depth, and sides of at most 255, or is one line of at most 4095.
    #
    # Types: Every depth to every depth, 1 to 4 channels.
    # @param src_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param src_channels [Integer]
    # @param dst_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param dst_channels [Integer]
    # @param kernel [GpuCV::Image]
    # @param anchor [GpuCV::Point, Array]
    # @param border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    # @param border_value [Numeric, Array]
    def initialize(
      src_depth,
      src_channels,
      dst_depth,
      dst_channels,
      kernel,
      anchor,
      border_type: :default,
      border_value: 0
    )
      handle = GpuCV::Native.gpucv_cuda_linear_filter_new(
        src_depth,
        src_channels,
        dst_depth,
        dst_channels,
        kernel,
        anchor,
        border_type,
        border_value
      )
      own(handle)
    end
  end

  # The correlation with one kernel along the rows and one down the columns, as CPU OpenCV's SepFilter2D gives it.
  class SeparableLinearFilter < GpuCV::CudaFilter
    # The correlation with one kernel along the rows and one down the columns, as CPU OpenCV's SepFilter2D gives it.
    #
    # The kernels are copied. Each is one row or one column of at most 4095 numbers of any depth.
    #
    # Types: Every depth to every depth, 1 to 4 channels.
    # @param src_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param src_channels [Integer]
    # @param dst_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param dst_channels [Integer]
    # @param row_kernel [GpuCV::Image]
    # @param column_kernel [GpuCV::Image]
    # @param anchor [GpuCV::Point, Array]
    # @param row_border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    # @param column_border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    def initialize(
      src_depth,
      src_channels,
      dst_depth,
      dst_channels,
      row_kernel,
      column_kernel,
      anchor,
      row_border_type: :default,
      column_border_type: :negative_one
    )
      handle = GpuCV::Native.gpucv_separable_linear_filter_new(
        src_depth,
        src_channels,
        dst_depth,
        dst_channels,
        row_kernel,
        column_kernel,
        anchor,
        row_border_type,
        column_border_type
      )
      own(handle)
    end
  end

  # The greatest value in a rectangle with sides of at most 4095, with the results of CPU OpenCV's Dilate.
  class CudaBoxMaxFilter < GpuCV::CudaFilter
    # The greatest value in a rectangle with sides of at most 4095, with the results of CPU OpenCV's Dilate.
    #
    # Types: Every depth, 1 to 4 channels. NaNs are passed over.
    # @param src_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param src_channels [Integer]
    # @param ksize [GpuCV::Size, Array]
    # @param anchor [GpuCV::Point, Array]
    # @param border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    # @param border_value [Numeric, Array]
    def initialize(src_depth, src_channels, ksize, anchor, border_type: :default, border_value: 0)
      handle = GpuCV::Native.gpucv_cuda_box_max_filter_new(
        src_depth,
        src_channels,
        ksize,
        anchor,
        border_type,
        border_value
      )
      own(handle)
    end
  end

  # The least value in a rectangle with sides of at most 4095, with the results of CPU OpenCV's Erode.
  class CudaBoxMinFilter < GpuCV::CudaFilter
    # The least value in a rectangle with sides of at most 4095, with the results of CPU OpenCV's Erode.
    #
    # Types: Every depth, 1 to 4 channels. NaNs are passed over.
    # @param src_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param src_channels [Integer]
    # @param ksize [GpuCV::Size, Array]
    # @param anchor [GpuCV::Point, Array]
    # @param border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    # @param border_value [Numeric, Array]
    def initialize(src_depth, src_channels, ksize, anchor, border_type: :default, border_value: 0)
      handle = GpuCV::Native.gpucv_cuda_box_min_filter_new(
        src_depth,
        src_channels,
        ksize,
        anchor,
        border_type,
        border_value
      )
      own(handle)
    end
  end

  # A morphological operation, with the results of CPU OpenCV's MorphologyEx. Pixels outside the image do not count.
  class CudaMorphologyFilter < GpuCV::CudaFilter
    # A morphological operation, with the results of CPU OpenCV's MorphologyEx. Pixels outside the image do not count.
    #
    # The elements of `kernel` that are not 0 make the window; an empty or null one means 3x3. It is copied. Each
    # erosion and dilation runs `iterations` times, 0 to 1000. A full rectangle may so reach over 4095 pixels. Any other
    # kernel has sides of at most 255, and its set elements times `iterations` are at most 262,144.
    #
    # Types: Every depth, 1 to 4 channels. NaNs are passed over. HitMiss takes 8U.
    #
    # Unlike CPU OpenCV: A kernel with no element set is an error.
    # @param op [Symbol, Array<Symbol>, Integer] of {GpuCV::MorphOp}
    # @param src_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param src_channels [Integer]
    # @param kernel [GpuCV::Image]
    # @param anchor [GpuCV::Point, Array]
    # @param iterations [Integer]
    def initialize(op, src_depth, src_channels, kernel, anchor, iterations)
      handle = GpuCV::Native.gpucv_cuda_morphology_filter_new(op, src_depth, src_channels, kernel, anchor, iterations)
      own(handle)
    end
  end

  # The median of a square, with the results of CPU OpenCV's MedianBlur: edge pixels are repeated outside the image.
  class MedianFilter < GpuCV::CudaFilter
    # The median of a square, with the results of CPU OpenCV's MedianBlur: edge pixels are repeated outside the image.
    #
    # `window_size` is odd and at most 255. `partition` has no effect.
    #
    # Types: Every depth, 1 to 4 channels.
    # @param src_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param src_channels [Integer]
    # @param window_size [Integer]
    # @param partition [Integer]
    def initialize(src_depth, src_channels, window_size, partition: 128)
      handle = GpuCV::Native.gpucv_median_filter_new(src_depth, src_channels, window_size, partition)
      own(handle)
    end
  end

  # Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.
  class CudaSparsePyrLKOpticalFlow < GpuCV::CudaSparseOpticalFlow
    # Lucas and Kanade's tracker on a pyramid, which moves the window around each point until it matches.
    #
    # The sides of `win_size` are 3 to 127. Up to `max_level` levels, each half the size of the last and none below 16
    # pixels, lie above the images. On each, a point takes up to `iters` steps, at most 1000, until one is below 0.01.
    # @param win_size [GpuCV::Size, Array]
    # @param max_level [Integer]
    # @param iters [Integer]
    # @param use_initial_flow [Boolean]
    def initialize(win_size, max_level: 3, iters: 30, use_initial_flow: false)
      handle = GpuCV::Native.gpucv_cuda_sparse_pyr_lk_optical_flow_new(win_size, max_level, iters, use_initial_flow)
      own(handle)
    end
  end

  # Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
  class CudaDensePyrLKOpticalFlow < GpuCV::CudaDenseOpticalFlow
    # Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
    #
    # The sides of `win_size` are 3 to 127, and a window's pixels count for less towards its rim. Up to `max_level`
    # levels, each half the size of the last and none below 16 pixels, lie above the images. Each gets `iters`
    # iterations, at most 1000.
    # @param win_size [GpuCV::Size, Array]
    # @param max_level [Integer]
    # @param iters [Integer]
    # @param use_initial_flow [Boolean]
    def initialize(win_size, max_level: 3, iters: 30, use_initial_flow: false)
      handle = GpuCV::Native.gpucv_cuda_dense_pyr_lk_optical_flow_new(win_size, max_level, iters, use_initial_flow)
      own(handle)
    end
  end

  # Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
  class CudaFarnebackOpticalFlow < GpuCV::CudaDenseOpticalFlow
    # Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
    #
    # Up to `num_levels` levels, each `pyr_scale` (0.01 to 0.99) times the size of the last and none below 32 pixels,
    # lie above the images. With `fast_pyramids` each is made from the last, and otherwise from the images. Each gets
    # `num_iters` iterations, at most 1000, with a window `win_size` wide, at most 127. A quadratic is fitted to the
    # pixels within `poly_n`, 1 to 15, under a Gaussian of `poly_sigma`; 0 means 0.3 times `poly_n`.
    #
    # Unlike OpenCV CUDA: `poly_n` need not be 5 or 7, and `fast_pyramids` takes any scale.
    # @param num_levels [Integer]
    # @param pyr_scale [Numeric]
    # @param fast_pyramids [Boolean]
    # @param win_size [Integer]
    # @param num_iters [Integer]
    # @param poly_n [Integer]
    # @param poly_sigma [Numeric]
    # @param flags [Symbol, Array<Symbol>, Integer] of {GpuCV::OpticalflowFarnebackFlag}
    def initialize(
      num_levels: 5,
      pyr_scale: 0.5,
      fast_pyramids: false,
      win_size: 13,
      num_iters: 10,
      poly_n: 5,
      poly_sigma: 1.1,
      flags: :default
    )
      handle = GpuCV::Native.gpucv_cuda_farneback_optical_flow_new(
        num_levels,
        pyr_scale,
        fast_pyramids,
        win_size,
        num_iters,
        poly_n,
        poly_sigma,
        flags
      )
      own(handle)
    end
  end

  # Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
  class CudaOpticalFlowDualTvl1 < GpuCV::CudaDenseOpticalFlow
    # Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
    #
    # `lambda` weighs brightness, from 0 to 255, against smoothness, `theta` is the slack between the two, and `tau`,
    # best at most 0.25, is the time step. A `gamma` above 0 lets the lighting change smoothly. There are up to
    # `nscales` levels, each `scale_step` (0.01 to 0.99) times the size of the last and none below 16 pixels. Each is
    # warped `warps` times, at most 100. A warp gets `iterations`, at most 100,000 over a level, but ends at any tenth
    # one whose root mean square change is below `epsilon`.
    # @param tau [Numeric]
    # @param lambda [Numeric]
    # @param theta [Numeric]
    # @param nscales [Integer]
    # @param warps [Integer]
    # @param epsilon [Numeric]
    # @param iterations [Integer]
    # @param scale_step [Numeric]
    # @param gamma [Numeric]
    # @param use_initial_flow [Boolean]
    def initialize(
      tau: 0.25,
      lambda: 0.15,
      theta: 0.3,
      nscales: 5,
      warps: 5,
      epsilon: 0.01,
      iterations: 300,
      scale_step: 0.8,
      gamma: 0,
      use_initial_flow: false
    )
      handle = GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_new(
        tau,
        lambda,
        theta,
        nscales,
        warps,
        epsilon,
        iterations,
        scale_step,
        gamma,
        use_initial_flow
      )
      own(handle)
    end
  end

  # Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
  class CudaBroxOpticalFlow < GpuCV::CudaDenseOpticalFlow
    # Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
    #
    # `alpha` weighs smoothness and `gamma` the gradient, against brightness from 0 to 1. There are up to
    # `outer_iterations` levels, at most 1000, each `scale_factor` (0.01 to 0.99) times the size of the last and none
    # below 16 pixels. Each is warped once, and its robust weights are renewed `inner_iterations` times, at most 1000.
    # Each renewal gets `solver_iterations` sweeps of over-relaxation, at most 100,000 over a level.
    # @param alpha [Numeric]
    # @param gamma [Numeric]
    # @param scale_factor [Numeric]
    # @param inner_iterations [Integer]
    # @param outer_iterations [Integer]
    # @param solver_iterations [Integer]
    def initialize(
      alpha: 0.197,
      gamma: 50,
      scale_factor: 0.8,
      inner_iterations: 5,
      outer_iterations: 150,
      solver_iterations: 10
    )
      handle = GpuCV::Native.gpucv_cuda_brox_optical_flow_new(
        alpha,
        gamma,
        scale_factor,
        inner_iterations,
        outer_iterations,
        solver_iterations
      )
      own(handle)
    end
  end
end
