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

    # `dst = scale * src + shift`, rounded and saturated to `depth`. The work is 32F, or 64F if a depth is 32S or 64F.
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

    # A detector of ridges whose gradient is above the higher threshold, or above the lower and joined to such a one.
    #
    # - `low_threshold`: A ridge with a gradient above this is an edge if it is joined to one.
    #
    # - `high_threshold`: A ridge with a gradient above this is an edge. The two thresholds may come in either order.
    #
    # - `aperture_size`: The side of Sobel's window, which gives the gradient. It is 3, 5 or 7.
    #
    # - `l2_gradient`: Whether a gradient's size is its length, and not |dx| + |dy|.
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

    # A ridge with a gradient above this is an edge if it is joined to one.
    # @return [Float]
    def low_threshold
      GpuCV::Native.gpucv_cuda_canny_edge_detector_get_low_threshold(self)
    end

    # A ridge with a gradient above this is an edge if it is joined to one.
    # @param low_threshold [Numeric]
    # @return [void]
    def low_threshold=(low_threshold)
      GpuCV::Native.gpucv_cuda_canny_edge_detector_set_low_threshold(self, low_threshold)
    end

    # A ridge with a gradient above this is an edge. The two thresholds may come in either order.
    # @return [Float]
    def high_threshold
      GpuCV::Native.gpucv_cuda_canny_edge_detector_get_high_threshold(self)
    end

    # A ridge with a gradient above this is an edge. The two thresholds may come in either order.
    # @param high_threshold [Numeric]
    # @return [void]
    def high_threshold=(high_threshold)
      GpuCV::Native.gpucv_cuda_canny_edge_detector_set_high_threshold(self, high_threshold)
    end

    # The side of Sobel's window, which gives the gradient. It is 3, 5 or 7.
    # @return [Integer]
    def aperture_size
      GpuCV::Native.gpucv_cuda_canny_edge_detector_get_aperture_size(self)
    end

    # The side of Sobel's window, which gives the gradient. It is 3, 5 or 7.
    # @param aperture_size [Integer]
    # @return [void]
    def aperture_size=(aperture_size)
      GpuCV::Native.gpucv_cuda_canny_edge_detector_set_aperture_size(self, aperture_size)
    end

    # Whether a gradient's size is its length, and not |dx| + |dy|.
    # @return [Boolean]
    def l2_gradient
      GpuCV::Native.gpucv_cuda_canny_edge_detector_get_l2_gradient(self)
    end

    # Whether a gradient's size is its length, and not |dx| + |dy|.
    # @param l2_gradient [Boolean]
    # @return [void]
    def l2_gradient=(l2_gradient)
      GpuCV::Native.gpucv_cuda_canny_edge_detector_set_l2_gradient(self, l2_gradient)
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

    # An equalizer over a grid of tiles.
    #
    # - `clip_limit`: A tile's histogram is clipped at this many times its mean; 0 or less means not at all.
    #
    # - `tile_grid_size`: The number of tiles across and down. Each side is 1 to 256.
    # @param clip_limit [Numeric]
    # @param tile_grid_size [GpuCV::Size, Array]
    def initialize(clip_limit = 40, tile_grid_size = [8, 8])
      handle = GpuCV::Native.gpucv_cuda_clahe_new(clip_limit, tile_grid_size)
      own(handle)
    end

    # A tile's histogram is clipped at this many times its mean; 0 or less means not at all.
    # @return [Float]
    def clip_limit
      GpuCV::Native.gpucv_cuda_clahe_get_clip_limit(self)
    end

    # A tile's histogram is clipped at this many times its mean; 0 or less means not at all.
    # @param clip_limit [Numeric]
    # @return [void]
    def clip_limit=(clip_limit)
      GpuCV::Native.gpucv_cuda_clahe_set_clip_limit(self, clip_limit)
    end

    # The number of tiles across and down. Each side is 1 to 256.
    # @return [GpuCV::Size]
    def tile_grid_size
      GpuCV::Native.gpucv_cuda_clahe_get_tile_grid_size(self)
    end

    # The number of tiles across and down. Each side is 1 to 256.
    # @param tile_grid_size [GpuCV::Size, Array]
    # @return [void]
    def tile_grid_size=(tile_grid_size)
      GpuCV::Native.gpucv_cuda_clahe_set_tile_grid_size(self, tile_grid_size)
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

    # A matcher for images and templates of one type.
    #
    # - `depth_type`: The depth of the images and templates.
    #
    # - `channels`: The number of channels of the images and templates. It is 1 to 4.
    #
    # - `method`: How a template is scored.
    #
    # - `block_size`: It has no effect.
    #
    # Types: Every depth, 1 to 4 channels. 8U is summed exactly, 64F in 64F, and the others in 32F or better.
    # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param channels [Integer]
    # @param method [Symbol, Array<Symbol>, Integer] of {GpuCV::TemplateMatchingType}
    # @param block_size [GpuCV::Size, Array]
    def initialize(depth_type, channels, method, block_size: [0, 0])
      handle = GpuCV::Native.gpucv_cuda_template_matching_new(depth_type, channels, method, block_size)
      own(handle)
    end

    # The depth of the images and templates.
    # @return [Symbol]
    def depth_type
      GpuCV::Native.gpucv_cuda_template_matching_get_depth_type(self)
    end

    # The depth of the images and templates.
    # @param depth_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @return [void]
    def depth_type=(depth_type)
      GpuCV::Native.gpucv_cuda_template_matching_set_depth_type(self, depth_type)
    end

    # The number of channels of the images and templates. It is 1 to 4.
    # @return [Integer]
    def channels
      GpuCV::Native.gpucv_cuda_template_matching_get_channels(self)
    end

    # The number of channels of the images and templates. It is 1 to 4.
    # @param channels [Integer]
    # @return [void]
    def channels=(channels)
      GpuCV::Native.gpucv_cuda_template_matching_set_channels(self, channels)
    end

    # How a template is scored.
    # @return [Symbol]
    def get_method
      GpuCV::Native.gpucv_cuda_template_matching_get_method(self)
    end

    # How a template is scored.
    # @param method [Symbol, Array<Symbol>, Integer] of {GpuCV::TemplateMatchingType}
    # @return [void]
    def method=(method)
      GpuCV::Native.gpucv_cuda_template_matching_set_method(self, method)
    end

    # It has no effect.
    # @return [GpuCV::Size]
    def block_size
      GpuCV::Native.gpucv_cuda_template_matching_get_block_size(self)
    end

    # It has no effect.
    # @param block_size [GpuCV::Size, Array]
    # @return [void]
    def block_size=(block_size)
      GpuCV::Native.gpucv_cuda_template_matching_set_block_size(self, block_size)
    end

    # Makes a 32FC1 score for each place where `templ` lies wholly in `image`, as CPU OpenCV's MatchTemplate does.
    #
    # The template's sides are at most 2048. On a device with doubles a large template goes through FFTs, so the time
    # hardly depends on its size, up to sides of about 1000. Except in 8U, a score that their rounding could spoil is
    # summed from its window alone, which is slower: as near a NaN, an infinity or a far brighter pixel.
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

  # An algorithm that finds the motion of every pixel. Threads and streams may share it.
  class CudaDenseOpticalFlow < GpuCV::Resource
    released_by :gpucv_cuda_dense_optical_flow_release
  end

  # An algorithm that follows chosen points. Threads and streams may share it.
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
    # Any other image that the calls read stays part of the pipeline. If they also write it, so does each run; and so it
    # does an input that they change in place. Images that the calls write before they read them are not kept.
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
    # A point's iterations on a level end at a step below 0.01.
    #
    # - `win_size`: The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
    #
    # - `max_level`: The most levels above the images. Each is half the size of the last, and none below 16 pixels. It
    # is 0 to 1000.
    #
    # - `iters`: The iterations on each level. It is 1 to 1000.
    #
    # - `use_initial_flow`: Whether Calc starts from what its output holds.
    # @param win_size [GpuCV::Size, Array]
    # @param max_level [Integer]
    # @param iters [Integer]
    # @param use_initial_flow [Boolean]
    def initialize(win_size = [21, 21], max_level: 3, iters: 30, use_initial_flow: false)
      handle = GpuCV::Native.gpucv_cuda_sparse_pyr_lk_optical_flow_new(win_size, max_level, iters, use_initial_flow)
      own(handle)
    end

    # The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
    # @return [GpuCV::Size]
    def win_size
      GpuCV::Native.gpucv_cuda_sparse_pyr_lk_optical_flow_get_win_size(self)
    end

    # The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
    # @param win_size [GpuCV::Size, Array]
    # @return [void]
    def win_size=(win_size)
      GpuCV::Native.gpucv_cuda_sparse_pyr_lk_optical_flow_set_win_size(self, win_size)
    end

    # The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to 1000.
    # @return [Integer]
    def max_level
      GpuCV::Native.gpucv_cuda_sparse_pyr_lk_optical_flow_get_max_level(self)
    end

    # The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to 1000.
    # @param max_level [Integer]
    # @return [void]
    def max_level=(max_level)
      GpuCV::Native.gpucv_cuda_sparse_pyr_lk_optical_flow_set_max_level(self, max_level)
    end

    # The iterations on each level. It is 1 to 1000.
    # @return [Integer]
    def iters
      GpuCV::Native.gpucv_cuda_sparse_pyr_lk_optical_flow_get_iters(self)
    end

    # The iterations on each level. It is 1 to 1000.
    # @param iters [Integer]
    # @return [void]
    def iters=(iters)
      GpuCV::Native.gpucv_cuda_sparse_pyr_lk_optical_flow_set_iters(self, iters)
    end

    # Whether Calc starts from what its output holds.
    # @return [Boolean]
    def use_initial_flow
      GpuCV::Native.gpucv_cuda_sparse_pyr_lk_optical_flow_get_use_initial_flow(self)
    end

    # Whether Calc starts from what its output holds.
    # @param use_initial_flow [Boolean]
    # @return [void]
    def use_initial_flow=(use_initial_flow)
      GpuCV::Native.gpucv_cuda_sparse_pyr_lk_optical_flow_set_use_initial_flow(self, use_initial_flow)
    end
  end

  # Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
  class CudaDensePyrLKOpticalFlow < GpuCV::CudaDenseOpticalFlow
    # Lucas and Kanade's flow on a pyramid, which gives each pixel the motion that best fits the window around it.
    #
    # A window's pixels count for less towards its rim.
    #
    # - `win_size`: The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
    #
    # - `max_level`: The most levels above the images. Each is half the size of the last, and none below 16 pixels. It
    # is 0 to 1000.
    #
    # - `iters`: The iterations on each level. It is 1 to 1000.
    #
    # - `use_initial_flow`: Whether Calc starts from what its output holds.
    # @param win_size [GpuCV::Size, Array]
    # @param max_level [Integer]
    # @param iters [Integer]
    # @param use_initial_flow [Boolean]
    def initialize(win_size = [13, 13], max_level: 3, iters: 30, use_initial_flow: false)
      handle = GpuCV::Native.gpucv_cuda_dense_pyr_lk_optical_flow_new(win_size, max_level, iters, use_initial_flow)
      own(handle)
    end

    # The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
    # @return [GpuCV::Size]
    def win_size
      GpuCV::Native.gpucv_cuda_dense_pyr_lk_optical_flow_get_win_size(self)
    end

    # The window around a pixel or a point, which is moved until it matches. Each side is 3 to 127.
    # @param win_size [GpuCV::Size, Array]
    # @return [void]
    def win_size=(win_size)
      GpuCV::Native.gpucv_cuda_dense_pyr_lk_optical_flow_set_win_size(self, win_size)
    end

    # The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to 1000.
    # @return [Integer]
    def max_level
      GpuCV::Native.gpucv_cuda_dense_pyr_lk_optical_flow_get_max_level(self)
    end

    # The most levels above the images. Each is half the size of the last, and none below 16 pixels. It is 0 to 1000.
    # @param max_level [Integer]
    # @return [void]
    def max_level=(max_level)
      GpuCV::Native.gpucv_cuda_dense_pyr_lk_optical_flow_set_max_level(self, max_level)
    end

    # The iterations on each level. It is 1 to 1000.
    # @return [Integer]
    def iters
      GpuCV::Native.gpucv_cuda_dense_pyr_lk_optical_flow_get_iters(self)
    end

    # The iterations on each level. It is 1 to 1000.
    # @param iters [Integer]
    # @return [void]
    def iters=(iters)
      GpuCV::Native.gpucv_cuda_dense_pyr_lk_optical_flow_set_iters(self, iters)
    end

    # Whether Calc starts from what its output holds.
    # @return [Boolean]
    def use_initial_flow
      GpuCV::Native.gpucv_cuda_dense_pyr_lk_optical_flow_get_use_initial_flow(self)
    end

    # Whether Calc starts from what its output holds.
    # @param use_initial_flow [Boolean]
    # @return [void]
    def use_initial_flow=(use_initial_flow)
      GpuCV::Native.gpucv_cuda_dense_pyr_lk_optical_flow_set_use_initial_flow(self, use_initial_flow)
    end
  end

  # Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
  class CudaFarnebackOpticalFlow < GpuCV::CudaDenseOpticalFlow
    # Farneback's flow, which fits a quadratic around each pixel and finds how those in a window have moved.
    #
    # - `num_levels`: The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to 1000.
    #
    # - `pyr_scale`: The size of each level, as a share of the last. It is 0.01 to 0.99.
    #
    # - `fast_pyramids`: Whether each level is made from the last, and not from the images.
    #
    # - `win_size`: The side of the window whose motion is found. It is 1 to 127.
    #
    # - `num_iters`: The iterations on each level. It is 1 to 1000.
    #
    # - `poly_n`: The radius within which a quadratic is fitted. It is 1 to 15.
    #
    # - `poly_sigma`: The sigma of the Gaussian that weighs that fit; 0 means 0.3 times `poly_n`. It is 0 to 1e6.
    #
    # - `flags`: A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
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

    # The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to 1000.
    # @return [Integer]
    def num_levels
      GpuCV::Native.gpucv_cuda_farneback_optical_flow_get_num_levels(self)
    end

    # The most levels of the pyramid above the images. None is below 32 pixels. It is 0 to 1000.
    # @param num_levels [Integer]
    # @return [void]
    def num_levels=(num_levels)
      GpuCV::Native.gpucv_cuda_farneback_optical_flow_set_num_levels(self, num_levels)
    end

    # The size of each level, as a share of the last. It is 0.01 to 0.99.
    # @return [Float]
    def pyr_scale
      GpuCV::Native.gpucv_cuda_farneback_optical_flow_get_pyr_scale(self)
    end

    # The size of each level, as a share of the last. It is 0.01 to 0.99.
    # @param pyr_scale [Numeric]
    # @return [void]
    def pyr_scale=(pyr_scale)
      GpuCV::Native.gpucv_cuda_farneback_optical_flow_set_pyr_scale(self, pyr_scale)
    end

    # Whether each level is made from the last, and not from the images.
    # @return [Boolean]
    def fast_pyramids
      GpuCV::Native.gpucv_cuda_farneback_optical_flow_get_fast_pyramids(self)
    end

    # Whether each level is made from the last, and not from the images.
    # @param fast_pyramids [Boolean]
    # @return [void]
    def fast_pyramids=(fast_pyramids)
      GpuCV::Native.gpucv_cuda_farneback_optical_flow_set_fast_pyramids(self, fast_pyramids)
    end

    # The side of the window whose motion is found. It is 1 to 127.
    # @return [Integer]
    def win_size
      GpuCV::Native.gpucv_cuda_farneback_optical_flow_get_win_size(self)
    end

    # The side of the window whose motion is found. It is 1 to 127.
    # @param win_size [Integer]
    # @return [void]
    def win_size=(win_size)
      GpuCV::Native.gpucv_cuda_farneback_optical_flow_set_win_size(self, win_size)
    end

    # The iterations on each level. It is 1 to 1000.
    # @return [Integer]
    def num_iters
      GpuCV::Native.gpucv_cuda_farneback_optical_flow_get_num_iters(self)
    end

    # The iterations on each level. It is 1 to 1000.
    # @param num_iters [Integer]
    # @return [void]
    def num_iters=(num_iters)
      GpuCV::Native.gpucv_cuda_farneback_optical_flow_set_num_iters(self, num_iters)
    end

    # The radius within which a quadratic is fitted. It is 1 to 15.
    # @return [Integer]
    def poly_n
      GpuCV::Native.gpucv_cuda_farneback_optical_flow_get_poly_n(self)
    end

    # The radius within which a quadratic is fitted. It is 1 to 15.
    # @param poly_n [Integer]
    # @return [void]
    def poly_n=(poly_n)
      GpuCV::Native.gpucv_cuda_farneback_optical_flow_set_poly_n(self, poly_n)
    end

    # The sigma of the Gaussian that weighs that fit; 0 means 0.3 times `poly_n`. It is 0 to 1e6.
    # @return [Float]
    def poly_sigma
      GpuCV::Native.gpucv_cuda_farneback_optical_flow_get_poly_sigma(self)
    end

    # The sigma of the Gaussian that weighs that fit; 0 means 0.3 times `poly_n`. It is 0 to 1e6.
    # @param poly_sigma [Numeric]
    # @return [void]
    def poly_sigma=(poly_sigma)
      GpuCV::Native.gpucv_cuda_farneback_optical_flow_set_poly_sigma(self, poly_sigma)
    end

    # A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
    # @return [Symbol]
    def flags
      GpuCV::Native.gpucv_cuda_farneback_optical_flow_get_flags(self)
    end

    # A sum of values of OpticalflowFarnebackFlag. It is 0, 4, 256 or 260.
    # @param flags [Symbol, Array<Symbol>, Integer] of {GpuCV::OpticalflowFarnebackFlag}
    # @return [void]
    def flags=(flags)
      GpuCV::Native.gpucv_cuda_farneback_optical_flow_set_flags(self, flags)
    end
  end

  # Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
  class CudaOpticalFlowDualTvl1 < GpuCV::CudaDenseOpticalFlow
    # Zach, Pock and Bischof's TV-L1 flow, which keeps the edges between things that move differently.
    #
    # - `tau`: The time step, best at most 0.25. It is 1e-6 to 1e6.
    #
    # - `lambda`: The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
    #
    # - `theta`: The slack between brightness and smoothness. It is 1e-6 to 1e6.
    #
    # - `nscales`: The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
    #
    # - `warps`: How often each level is warped. It is 1 to 100.
    #
    # - `epsilon`: A warp ends at any tenth iteration whose root mean square change is below this. It is 0 to 1e6.
    #
    # - `iterations`: The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to 100000.
    #
    # - `scale_step`: The size of each level, as a share of the last. It is 0.01 to 0.99.
    #
    # - `gamma`: Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
    #
    # - `use_initial_flow`: Whether Calc starts from what `flow` holds.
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

    # The time step, best at most 0.25. It is 1e-6 to 1e6.
    # @return [Float]
    def tau
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_get_tau(self)
    end

    # The time step, best at most 0.25. It is 1e-6 to 1e6.
    # @param tau [Numeric]
    # @return [void]
    def tau=(tau)
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_set_tau(self, tau)
    end

    # The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
    # @return [Float]
    def lambda
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_get_lambda(self)
    end

    # The weight of brightness, from 0 to 255, against smoothness. It is 1e-6 to 1e6.
    # @param lambda [Numeric]
    # @return [void]
    def lambda=(lambda)
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_set_lambda(self, lambda)
    end

    # The slack between brightness and smoothness. It is 1e-6 to 1e6.
    # @return [Float]
    def theta
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_get_theta(self)
    end

    # The slack between brightness and smoothness. It is 1e-6 to 1e6.
    # @param theta [Numeric]
    # @return [void]
    def theta=(theta)
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_set_theta(self, theta)
    end

    # The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
    # @return [Integer]
    def nscales
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_get_nscales(self)
    end

    # The most levels of the pyramid. None is below 16 pixels. It is 1 to 1000.
    # @param nscales [Integer]
    # @return [void]
    def nscales=(nscales)
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_set_nscales(self, nscales)
    end

    # How often each level is warped. It is 1 to 100.
    # @return [Integer]
    def warps
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_get_warps(self)
    end

    # How often each level is warped. It is 1 to 100.
    # @param warps [Integer]
    # @return [void]
    def warps=(warps)
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_set_warps(self, warps)
    end

    # A warp ends at any tenth iteration whose root mean square change is below this. It is 0 to 1e6.
    # @return [Float]
    def epsilon
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_get_epsilon(self)
    end

    # A warp ends at any tenth iteration whose root mean square change is below this. It is 0 to 1e6.
    # @param epsilon [Numeric]
    # @return [void]
    def epsilon=(epsilon)
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_set_epsilon(self, epsilon)
    end

    # The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to 100000.
    # @return [Integer]
    def iterations
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_get_iterations(self)
    end

    # The most iterations of a warp. A level gets at most 100,000 in all. It is 1 to 100000.
    # @param iterations [Integer]
    # @return [void]
    def iterations=(iterations)
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_set_iterations(self, iterations)
    end

    # The size of each level, as a share of the last. It is 0.01 to 0.99.
    # @return [Float]
    def scale_step
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_get_scale_step(self)
    end

    # The size of each level, as a share of the last. It is 0.01 to 0.99.
    # @param scale_step [Numeric]
    # @return [void]
    def scale_step=(scale_step)
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_set_scale_step(self, scale_step)
    end

    # Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
    # @return [Float]
    def gamma
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_get_gamma(self)
    end

    # Above 0, it lets the lighting change smoothly. It is 0 to 1e6.
    # @param gamma [Numeric]
    # @return [void]
    def gamma=(gamma)
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_set_gamma(self, gamma)
    end

    # Whether Calc starts from what `flow` holds.
    # @return [Boolean]
    def use_initial_flow
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_get_use_initial_flow(self)
    end

    # Whether Calc starts from what `flow` holds.
    # @param use_initial_flow [Boolean]
    # @return [void]
    def use_initial_flow=(use_initial_flow)
      GpuCV::Native.gpucv_cuda_optical_flow_dual_tvl1_set_use_initial_flow(self, use_initial_flow)
    end
  end

  # Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
  class CudaBroxOpticalFlow < GpuCV::CudaDenseOpticalFlow
    # Brox, Bruhn, Papenberg and Weickert's flow, which keeps each pixel's gradient as well as its brightness.
    #
    # - `alpha`: The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.
    #
    # - `gamma`: The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.
    #
    # - `scale_factor`: The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.
    #
    # - `inner_iterations`: How often a level's robust weights are renewed. It is 1 to 1000.
    #
    # - `outer_iterations`: The most levels. None is below 16 pixels, and each is warped once. It is 1 to 1000.
    #
    # - `solver_iterations`: The sweeps of over-relaxation for each renewal. A level gets at most 100,000 in all. It is
    # 1 to 100000.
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

    # The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.
    # @return [Float]
    def alpha
      GpuCV::Native.gpucv_cuda_brox_optical_flow_get_alpha(self)
    end

    # The weight of smoothness, against brightness from 0 to 1. It is 1e-6 to 1e6.
    # @param alpha [Numeric]
    # @return [void]
    def alpha=(alpha)
      GpuCV::Native.gpucv_cuda_brox_optical_flow_set_alpha(self, alpha)
    end

    # The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.
    # @return [Float]
    def gamma
      GpuCV::Native.gpucv_cuda_brox_optical_flow_get_gamma(self)
    end

    # The weight of keeping the gradient, against brightness from 0 to 1. It is 0 to 1e6.
    # @param gamma [Numeric]
    # @return [void]
    def gamma=(gamma)
      GpuCV::Native.gpucv_cuda_brox_optical_flow_set_gamma(self, gamma)
    end

    # The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.
    # @return [Float]
    def scale_factor
      GpuCV::Native.gpucv_cuda_brox_optical_flow_get_scale_factor(self)
    end

    # The size of each level of the pyramid, as a share of the last. It is 0.01 to 0.99.
    # @param scale_factor [Numeric]
    # @return [void]
    def scale_factor=(scale_factor)
      GpuCV::Native.gpucv_cuda_brox_optical_flow_set_scale_factor(self, scale_factor)
    end

    # How often a level's robust weights are renewed. It is 1 to 1000.
    # @return [Integer]
    def inner_iterations
      GpuCV::Native.gpucv_cuda_brox_optical_flow_get_inner_iterations(self)
    end

    # How often a level's robust weights are renewed. It is 1 to 1000.
    # @param inner_iterations [Integer]
    # @return [void]
    def inner_iterations=(inner_iterations)
      GpuCV::Native.gpucv_cuda_brox_optical_flow_set_inner_iterations(self, inner_iterations)
    end

    # The most levels. None is below 16 pixels, and each is warped once. It is 1 to 1000.
    # @return [Integer]
    def outer_iterations
      GpuCV::Native.gpucv_cuda_brox_optical_flow_get_outer_iterations(self)
    end

    # The most levels. None is below 16 pixels, and each is warped once. It is 1 to 1000.
    # @param outer_iterations [Integer]
    # @return [void]
    def outer_iterations=(outer_iterations)
      GpuCV::Native.gpucv_cuda_brox_optical_flow_set_outer_iterations(self, outer_iterations)
    end

    # The sweeps of over-relaxation for each renewal. A level gets at most 100,000 in all. It is 1 to 100000.
    # @return [Integer]
    def solver_iterations
      GpuCV::Native.gpucv_cuda_brox_optical_flow_get_solver_iterations(self)
    end

    # The sweeps of over-relaxation for each renewal. A level gets at most 100,000 in all. It is 1 to 100000.
    # @param solver_iterations [Integer]
    # @return [void]
    def solver_iterations=(solver_iterations)
      GpuCV::Native.gpucv_cuda_brox_optical_flow_set_solver_iterations(self, solver_iterations)
    end
  end
end
