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

    # The bytes that the image's rows span. Unlike its shape, this never waits for a list's length: such a list counts
    # whole.
    # @return [Integer]
    def extent
      GpuCV::Native.gpucv_array_extent(self)
    end

    # The first pixel's host or CUDA address; on OpenCL the `cl_mem`, in which the image starts at its `offset`.
    #
    # It is null for an empty image. Order your own work on it with a stream's handle.
    # @return [FFI::Pointer]
    def data
      GpuCV::Native.gpucv_array_data(self)
    end

    # A view of any shape and type, which starts `offset` bytes into the image's allocation. A `step` of 0 is no
    # padding.
    #
    # On the host it must end no later than the image does.
    # @param rows [Integer]
    # @param cols [Integer]
    # @param depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param channels [Integer]
    # @param step [Integer]
    # @param offset [Integer]
    # @return [GpuCV::Image]
    def view(rows, cols, depth, channels, step: 0, offset: 0)
      GpuCV::Native.gpucv_array_view(self, rows, cols, depth, channels, step, offset)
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
    # @param dst [GpuCV::Image, :new]
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] dst
    def copy_to(dst = :new, mask: nil, stream: nil)
      stream ||= GpuCV::Stream.recording if dst == :new
      dst = GpuCV::Destination.like(self, mask) if dst == :new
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
    # @param dst [GpuCV::Image, :new]
    # @param depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param scale [Numeric]
    # @param shift [Numeric]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] dst
    def convert_to(dst = :new, depth, scale: 1, shift: 0, stream: nil)
      stream ||= GpuCV::Stream.recording if dst == :new
      dst = GpuCV::Destination.like(self) if dst == :new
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

  # Learns the background of a fixed camera, and marks what is not part of it.
  class CudaBackgroundSubtractor < GpuCV::Resource
    released_by :gpucv_cuda_background_subtractor_release

    # Marks the foreground of a frame in `fgmask`, as 8UC1 with 255 on 0, and learns the frame.
    #
    # `learning_rate` is the frame's weight in the model: 0 learns nothing, and a negative one is chosen by the model.
    # For MOG and MOG2, 1 or more restarts the model, and its first frame always has the chosen rate. For GMG it is at
    # most 1, and becomes the default. A frame of another size or type, or on another device, restarts the model. A bad
    # argument leaves it as it was.
    #
    # Types: At most 2^27 pixels. MOG: 8U with 1, 3 or 4 channels. MOG2: also 16U and 32F, which are not scaled. Both
    # ignore a fourth channel. GMG: 8U, 16U and 32F with 1 to 4 channels.
    # @param image [GpuCV::Image]
    # @param fgmask [GpuCV::Image, :new]
    # @param learning_rate [Numeric]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] fgmask
    def apply(image, fgmask = :new, learning_rate: -1, stream: nil)
      stream ||= GpuCV::Stream.recording if fgmask == :new
      fgmask = GpuCV::Destination.like(image) if fgmask == :new
      GpuCV::Native.gpucv_cuda_background_subtractor_apply(self, image, fgmask, learning_rate, stream)
      fgmask
    end

    # As Apply, but the pixels where `known_foreground_mask` is not 0 are marked as foreground, and are not learnt.
    #
    # That mask is 8UC1 of the frame's size, or empty.
    # @param image [GpuCV::Image]
    # @param known_foreground_mask [GpuCV::Image]
    # @param fgmask [GpuCV::Image, :new]
    # @param learning_rate [Numeric]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] fgmask
    def apply_with_mask(image, known_foreground_mask, fgmask = :new, learning_rate: -1, stream: nil)
      stream ||= GpuCV::Stream.recording if fgmask == :new
      fgmask = GpuCV::Destination.like(image, known_foreground_mask) if fgmask == :new
      GpuCV::Native.gpucv_cuda_background_subtractor_apply_with_mask(
        self,
        image,
        known_foreground_mask,
        fgmask,
        learning_rate,
        stream
      )
      fgmask
    end

    # Writes the background that the model has learnt, with the frames' size and type: the weighted mean of each pixel's
    # background modes. A fourth channel is opaque. The image is empty before the first frame, and for GMG.
    # @param background_image [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] background_image
    def get_background_image(background_image = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if background_image == :new
      background_image = GpuCV::GpuMat.new if background_image == :new
      GpuCV::Native.gpucv_cuda_background_subtractor_get_background_image(self, background_image, stream)
      background_image
    end
  end

  # Finds the train descriptors that are nearest to each query descriptor. Threads and streams may share it.
  class DescriptorMatcher < GpuCV::Resource
    released_by :gpucv_descriptor_matcher_release

    # Adds images of train descriptors to the collection, which shares their pixels. An empty image has an index too.
    #
    # A Mat over your own memory is copied.
    # @param descriptors [Array<GpuCV::Image>]
    # @return [self]
    def add(descriptors)
      GpuCV::Native.gpucv_descriptor_matcher_add(self, descriptors)
      self
    end

    # Empties the collection.
    # @return [self]
    def clear
      GpuCV::Native.gpucv_descriptor_matcher_clear(self)
      self
    end

    # Does nothing: a brute-force matcher has no index to build.
    # @return [self]
    def train
      GpuCV::Native.gpucv_descriptor_matcher_train(self)
      self
    end

    # Whether the collection has no images.
    # @return [Boolean]
    def empty?
      GpuCV::Native.gpucv_descriptor_matcher_empty(self)
    end

    # Whether the matcher takes masks, which it does.
    # @return [Boolean]
    def mask_supported?
      GpuCV::Native.gpucv_descriptor_matcher_is_mask_supported(self)
    end

    # How many images the collection has.
    # @return [Integer]
    def train_image_count
      GpuCV::Native.gpucv_descriptor_matcher_train_image_count(self)
    end

    # One of the collection's images, with which it shares its pixels.
    # @param index [Integer]
    # @return [GpuCV::Image]
    def get_train_image(index)
      GpuCV::Native.gpucv_descriptor_matcher_get_train_image(self, index)
    end

    # Lists each query's nearest train row. A query without one is left out.
    # @param query_descriptors [GpuCV::Image]
    # @param train_descriptors [GpuCV::Image]
    # @param mask [GpuCV::Image]
    # @return [Array<GpuCV::DMatch>] matches
    def match(query_descriptors, train_descriptors, mask: nil)
      GpuCV::Lists.through(matches: [:d_match, nil]) do |matches_list|
        GpuCV::Native.gpucv_descriptor_matcher_match(self, query_descriptors, train_descriptors, matches_list, mask)
      end
    end

    # Match with the collection.
    # @param query_descriptors [GpuCV::Image]
    # @param masks [Array<GpuCV::Image>]
    # @return [Array<GpuCV::DMatch>] matches
    def match_collection(query_descriptors, masks: [])
      GpuCV::Lists.through(matches: [:d_match, nil]) do |matches_list|
        GpuCV::Native.gpucv_descriptor_matcher_match_collection(self, query_descriptors, matches_list, masks)
      end
    end

    # Match without waiting. `matches` is 32SC1, with a column for each query.
    #
    # Its first row has the train indexes, or -1, and its last the distances as 32F bits. With the collection, a row
    # between them has the images' indexes.
    # @param query_descriptors [GpuCV::Image]
    # @param train_descriptors [GpuCV::Image]
    # @param matches [GpuCV::Image, :new]
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] matches
    def match_async(query_descriptors, train_descriptors, matches = :new, mask: nil, stream: nil)
      stream ||= GpuCV::Stream.recording if matches == :new
      matches = GpuCV::Destination.like(query_descriptors, train_descriptors) if matches == :new
      GpuCV::Native.gpucv_descriptor_matcher_match_async(
        self,
        query_descriptors,
        train_descriptors,
        matches,
        mask,
        stream
      )
      matches
    end

    # MatchAsync with the collection.
    # @param query_descriptors [GpuCV::Image]
    # @param matches [GpuCV::Image, :new]
    # @param masks [Array<GpuCV::Image>]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] matches
    def match_async_collection(query_descriptors, matches = :new, masks: [], stream: nil)
      stream ||= GpuCV::Stream.recording if matches == :new
      matches = GpuCV::Destination.like(query_descriptors, *masks) if matches == :new
      GpuCV::Native.gpucv_descriptor_matcher_match_async_collection(self, query_descriptors, matches, masks, stream)
      matches
    end

    # Lists the matches of MatchAsync as Match does.
    # @param gpu_matches [GpuCV::Image]
    # @return [Array<GpuCV::DMatch>] matches
    def match_convert(gpu_matches)
      GpuCV::Lists.through(matches: [:d_match, nil]) do |matches_list|
        GpuCV::Native.gpucv_descriptor_matcher_match_convert(self, gpu_matches, matches_list)
      end
    end

    # Lists each query's `k` nearest train rows, or as many as it has. `compact_result` leaves out queries without any.
    # @param query_descriptors [GpuCV::Image]
    # @param train_descriptors [GpuCV::Image]
    # @param k [Integer]
    # @param mask [GpuCV::Image]
    # @param compact_result [Boolean]
    # @return [Array<Array<GpuCV::DMatch>>] matches
    def knn_match(query_descriptors, train_descriptors, k, mask: nil, compact_result: false)
      GpuCV::Lists.through(matches: [:d_match_lists, nil]) do |matches_list|
        GpuCV::Native.gpucv_descriptor_matcher_knn_match(
          self,
          query_descriptors,
          train_descriptors,
          matches_list,
          k,
          mask,
          compact_result
        )
      end
    end

    # KnnMatch with the collection.
    # @param query_descriptors [GpuCV::Image]
    # @param k [Integer]
    # @param masks [Array<GpuCV::Image>]
    # @param compact_result [Boolean]
    # @return [Array<Array<GpuCV::DMatch>>] matches
    def knn_match_collection(query_descriptors, k, masks: [], compact_result: false)
      GpuCV::Lists.through(matches: [:d_match_lists, nil]) do |matches_list|
        GpuCV::Native.gpucv_descriptor_matcher_knn_match_collection(
          self,
          query_descriptors,
          matches_list,
          k,
          masks,
          compact_result
        )
      end
    end

    # KnnMatch without waiting. A missing match has the train index -1, and distances are 32F bits.
    #
    # For a `k` of 2, `matches` is as MatchAsync's but 32SC2. Otherwise it is 32SC1, with a row of `k` train indexes for
    # each query and then a row of distances for each. With the collection it is then 32SC3, with a row for each query,
    # whose pixels hold a train index, an image's index and a distance. Past 1024, it has no more columns than there are
    # train rows.
    # @param query_descriptors [GpuCV::Image]
    # @param train_descriptors [GpuCV::Image]
    # @param matches [GpuCV::Image, :new]
    # @param k [Integer]
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] matches
    def knn_match_async(query_descriptors, train_descriptors, matches = :new, k, mask: nil, stream: nil)
      stream ||= GpuCV::Stream.recording if matches == :new
      matches = GpuCV::Destination.like(query_descriptors, train_descriptors) if matches == :new
      GpuCV::Native.gpucv_descriptor_matcher_knn_match_async(
        self,
        query_descriptors,
        train_descriptors,
        matches,
        k,
        mask,
        stream
      )
      matches
    end

    # KnnMatchAsync with the collection.
    #
    # Unlike OpenCV CUDA: Takes any `k`.
    # @param query_descriptors [GpuCV::Image]
    # @param matches [GpuCV::Image, :new]
    # @param k [Integer]
    # @param masks [Array<GpuCV::Image>]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] matches
    def knn_match_async_collection(query_descriptors, matches = :new, k, masks: [], stream: nil)
      stream ||= GpuCV::Stream.recording if matches == :new
      matches = GpuCV::Destination.like(query_descriptors, *masks) if matches == :new
      GpuCV::Native.gpucv_descriptor_matcher_knn_match_async_collection(
        self,
        query_descriptors,
        matches,
        k,
        masks,
        stream
      )
      matches
    end

    # Lists the matches of KnnMatchAsync as KnnMatch does.
    # @param gpu_matches [GpuCV::Image]
    # @param compact_result [Boolean]
    # @return [Array<Array<GpuCV::DMatch>>] matches
    def knn_match_convert(gpu_matches, compact_result: false)
      GpuCV::Lists.through(matches: [:d_match_lists, nil]) do |matches_list|
        GpuCV::Native.gpucv_descriptor_matcher_knn_match_convert(self, gpu_matches, matches_list, compact_result)
      end
    end

    # Lists all train rows nearer than `max_distance` to each query. `compact_result` leaves out queries without any.
    #
    # Unlike OpenCV CUDA: No match is lost, up to 2^30 in all.
    #
    # Unlike CPU OpenCV: The CPU also lists a row at exactly `max_distance`.
    # @param query_descriptors [GpuCV::Image]
    # @param train_descriptors [GpuCV::Image]
    # @param max_distance [Numeric]
    # @param mask [GpuCV::Image]
    # @param compact_result [Boolean]
    # @return [Array<Array<GpuCV::DMatch>>] matches
    def radius_match(query_descriptors, train_descriptors, max_distance, mask: nil, compact_result: false)
      GpuCV::Lists.through(matches: [:d_match_lists, nil]) do |matches_list|
        GpuCV::Native.gpucv_descriptor_matcher_radius_match(
          self,
          query_descriptors,
          train_descriptors,
          matches_list,
          max_distance,
          mask,
          compact_result
        )
      end
    end

    # RadiusMatch with the collection.
    # @param query_descriptors [GpuCV::Image]
    # @param max_distance [Numeric]
    # @param masks [Array<GpuCV::Image>]
    # @param compact_result [Boolean]
    # @return [Array<Array<GpuCV::DMatch>>] matches
    def radius_match_collection(query_descriptors, max_distance, masks: [], compact_result: false)
      GpuCV::Lists.through(matches: [:d_match_lists, nil]) do |matches_list|
        GpuCV::Native.gpucv_descriptor_matcher_radius_match_collection(
          self,
          query_descriptors,
          matches_list,
          max_distance,
          masks,
          compact_result
        )
      end
    end

    # RadiusMatch without waiting, which keeps each query's nearest 1024 matches.
    #
    # `matches` is as KnnMatchAsync's for a `k` other than 2, with a column for each train row up to 1024.
    #
    # Unlike OpenCV CUDA: The matches are sorted, and there is no row of counts.
    # @param query_descriptors [GpuCV::Image]
    # @param train_descriptors [GpuCV::Image]
    # @param matches [GpuCV::Image, :new]
    # @param max_distance [Numeric]
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] matches
    def radius_match_async(query_descriptors, train_descriptors, matches = :new, max_distance, mask: nil, stream: nil)
      stream ||= GpuCV::Stream.recording if matches == :new
      matches = GpuCV::Destination.like(query_descriptors, train_descriptors) if matches == :new
      GpuCV::Native.gpucv_descriptor_matcher_radius_match_async(
        self,
        query_descriptors,
        train_descriptors,
        matches,
        max_distance,
        mask,
        stream
      )
      matches
    end

    # RadiusMatchAsync with the collection.
    # @param query_descriptors [GpuCV::Image]
    # @param matches [GpuCV::Image, :new]
    # @param max_distance [Numeric]
    # @param masks [Array<GpuCV::Image>]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] matches
    def radius_match_async_collection(query_descriptors, matches = :new, max_distance, masks: [], stream: nil)
      stream ||= GpuCV::Stream.recording if matches == :new
      matches = GpuCV::Destination.like(query_descriptors, *masks) if matches == :new
      GpuCV::Native.gpucv_descriptor_matcher_radius_match_async_collection(
        self,
        query_descriptors,
        matches,
        max_distance,
        masks,
        stream
      )
      matches
    end

    # Lists the matches of RadiusMatchAsync as RadiusMatch does.
    # @param gpu_matches [GpuCV::Image]
    # @param compact_result [Boolean]
    # @return [Array<Array<GpuCV::DMatch>>] matches
    def radius_match_convert(gpu_matches, compact_result: false)
      GpuCV::Lists.through(matches: [:d_match_lists, nil]) do |matches_list|
        GpuCV::Native.gpucv_descriptor_matcher_radius_match_convert(self, gpu_matches, matches_list, compact_result)
      end
    end
  end

  # Finds objects, such as faces, with a boosted cascade of Haar features or of local binary patterns.
  class CudaCascadeClassifier < GpuCV::Resource
    released_by :gpucv_cuda_cascade_classifier_release

    # Reads a cascade from an XML file, in the form of `opencv_traincascade` or in the older one of
    # `opencv_haartraining`.
    #
    # It may have Haar features, upright or tilted, or local binary patterns, in trees of any depth. The limits are 16
    # MB, 65536 nodes and a window of 256 by 256. A file that is missing, damaged or over a limit is an error that says
    # why.
    #
    # It starts with a scale factor of 1.2, 4 neighbors and at most 100 objects of any size.
    #
    # Unlike OpenCV CUDA: It reads Haar cascades of the newer form too, and not NVIDIA's `.nvbin`.
    #
    # Unlike CPU OpenCV: It does not read YAML, JSON, compressed files or cascades of HOG features.
    # @param file_name [String]
    def initialize(file_name)
      handle = GpuCV::Native.gpucv_cuda_cascade_classifier_new(file_name)
      own(handle)
    end

    # The same from the text of such a file, which stands in for OpenCV's FileStorage.
    # @param xml [String]
    def self.new_from_xml(xml)
      handle = GpuCV::Native.gpucv_cuda_cascade_classifier_new_from_xml(xml)
      adopt(handle)
    end

    # Each size of box that is tried is this many times the one before. It is 1.001 to 1000.
    # @return [Float]
    def scale_factor
      GpuCV::Native.gpucv_cuda_cascade_classifier_get_scale_factor(self)
    end

    # Each size of box that is tried is this many times the one before. It is 1.001 to 1000.
    # @param scale_factor [Numeric]
    # @return [void]
    def scale_factor=(scale_factor)
      GpuCV::Native.gpucv_cuda_cascade_classifier_set_scale_factor(self, scale_factor)
    end

    # An object needs more similar boxes than this. With 0 no boxes are merged. It is 0 to 2147483647.
    # @return [Integer]
    def min_neighbors
      GpuCV::Native.gpucv_cuda_cascade_classifier_get_min_neighbors(self)
    end

    # An object needs more similar boxes than this. With 0 no boxes are merged. It is 0 to 2147483647.
    # @param min_neighbors [Integer]
    # @return [void]
    def min_neighbors=(min_neighbors)
      GpuCV::Native.gpucv_cuda_cascade_classifier_set_min_neighbors(self, min_neighbors)
    end

    # At most this many objects are reported. It is 1 to 2147483647.
    # @return [Integer]
    def max_num_objects
      GpuCV::Native.gpucv_cuda_cascade_classifier_get_max_num_objects(self)
    end

    # At most this many objects are reported. It is 1 to 2147483647.
    # @param max_num_objects [Integer]
    # @return [void]
    def max_num_objects=(max_num_objects)
      GpuCV::Native.gpucv_cuda_cascade_classifier_set_max_num_objects(self, max_num_objects)
    end

    # Whether only the largest object is reported.
    # @return [Boolean]
    def find_largest_object
      GpuCV::Native.gpucv_cuda_cascade_classifier_get_find_largest_object(self)
    end

    # Whether only the largest object is reported.
    # @param find_largest_object [Boolean]
    # @return [void]
    def find_largest_object=(find_largest_object)
      GpuCV::Native.gpucv_cuda_cascade_classifier_set_find_largest_object(self, find_largest_object)
    end

    # Larger boxes are not tried. A side of 0 means no limit. Each side is 0 to 2147483647.
    # @return [GpuCV::Size]
    def max_object_size
      GpuCV::Native.gpucv_cuda_cascade_classifier_get_max_object_size(self)
    end

    # Larger boxes are not tried. A side of 0 means no limit. Each side is 0 to 2147483647.
    # @param max_object_size [GpuCV::Size, Array]
    # @return [void]
    def max_object_size=(max_object_size)
      GpuCV::Native.gpucv_cuda_cascade_classifier_set_max_object_size(self, max_object_size)
    end

    # Smaller boxes are not tried. Each side is 0 to 2147483647.
    # @return [GpuCV::Size]
    def min_object_size
      GpuCV::Native.gpucv_cuda_cascade_classifier_get_min_object_size(self)
    end

    # Smaller boxes are not tried. Each side is 0 to 2147483647.
    # @param min_object_size [GpuCV::Size, Array]
    # @return [void]
    def min_object_size=(min_object_size)
      GpuCV::Native.gpucv_cuda_cascade_classifier_set_min_object_size(self, min_object_size)
    end

    # The size of the window that the cascade was trained on, which is the smallest object that it finds.
    # @return [GpuCV::Size]
    def classifier_size
      GpuCV::Native.gpucv_cuda_cascade_classifier_get_classifier_size(self)
    end

    # Finds objects of every size, and gives their boxes as one row of 32SC4: x, y, width and height. It is empty if
    # there are none.
    #
    # The boxes are those of CPU OpenCV's detectMultiScale. Those with the most neighbors come first, and are kept if
    # there are too many; with 0 neighbors the largest do. If no size of box lies within the limits, the one nearest to
    # the least size is tried, as on the CPU.
    #
    # The call does not wait, and can be recorded. It takes about 14 bytes for each pixel at a scale factor of 1.2, and
    # up to 20 MB for a small image. There is room for 2^18 accepted windows, or for one in 8 pixels if that is more.
    # Past that, the smallest are left out.
    #
    # Types: 8UC1, with sides up to 2^20.
    #
    # Unlike OpenCV CUDA: The windows and their grouping are the CPU's, so a box may differ by a few pixels.
    #
    # Unlike CPU OpenCV: The last row of windows is always tried. The CPU leaves it out at some sizes.
    # @param image [GpuCV::Image]
    # @param objects [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] objects
    def detect_multi_scale(image, objects = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if objects == :new
      objects = GpuCV::Destination.like(image) if objects == :new
      GpuCV::Native.gpucv_cuda_cascade_classifier_detect_multi_scale(self, image, objects, stream)
      objects
    end

    # Gives the boxes that were found as a list.
    # @param objects [GpuCV::Image]
    # @return [Array<GpuCV::Rect>] rectangles
    def convert(objects)
      GpuCV::Lists.through(rectangles: [:rect, nil]) do |rectangles_list|
        GpuCV::Native.gpucv_cuda_cascade_classifier_convert(self, objects, rectangles_list)
      end
    end
  end

  # Describes windows by histograms of oriented gradients, and finds objects, such as people, with a linear detector.
  class CudaHOG < GpuCV::Resource
    released_by :gpucv_cuda_hog_release

    # A descriptor of windows with this shape. It has no detector yet.
    #
    # A block's sides are at most 256 and a multiple of the cell's. The window's are at most 4096, and less a block a
    # multiple of the block stride. There are 1 to 360 bins, and at most 2^22 values in a descriptor. The default
    # blocks, cells and bins are the fastest, with any window.
    #
    # It starts with gamma correction, 64 levels, a scale factor of 1.05, a hit threshold of 0, a group threshold of 2
    # and an L2-Hys threshold of 0.2.
    #
    # Unlike OpenCV CUDA: Blocks and cells may have any shape, and the windows any stride.
    # @param win_size [GpuCV::Size, Array]
    # @param block_size [GpuCV::Size, Array]
    # @param block_stride [GpuCV::Size, Array]
    # @param cell_size [GpuCV::Size, Array]
    # @param nbins [Integer]
    def initialize(win_size: [64, 128], block_size: [16, 16], block_stride: [8, 8], cell_size: [8, 8], nbins: 9)
      handle = GpuCV::Native.gpucv_cuda_hog_new(win_size, block_size, block_stride, cell_size, nbins)
      own(handle)
    end

    # The window that is described. Less a block, it is a multiple of the block stride. Each side is 2 to 4096.
    # @return [GpuCV::Size]
    def win_size
      GpuCV::Native.gpucv_cuda_hog_get_win_size(self)
    end

    # The cells that are normalised together. It is a multiple of the cell size. Each side is 1 to 256.
    # @return [GpuCV::Size]
    def block_size
      GpuCV::Native.gpucv_cuda_hog_get_block_size(self)
    end

    # The pixels from one block of a window to the next. Each side is 1 to 4096.
    # @return [GpuCV::Size]
    def block_stride
      GpuCV::Native.gpucv_cuda_hog_get_block_stride(self)
    end

    # The pixels that have one histogram. Each side is 1 to 256.
    # @return [GpuCV::Size]
    def cell_size
      GpuCV::Native.gpucv_cuda_hog_get_cell_size(self)
    end

    # The bins of a histogram, over half a turn. It is 1 to 360.
    # @return [Integer]
    def nbins
      GpuCV::Native.gpucv_cuda_hog_get_nbins(self)
    end

    # The standard deviation of the Gaussian that weighs a block's pixels. It starts as an eighth of the block's width
    # plus its height, and 0 or less means that too.
    # @return [Float]
    def win_sigma
      GpuCV::Native.gpucv_cuda_hog_get_win_sigma(self)
    end

    # The standard deviation of the Gaussian that weighs a block's pixels. It starts as an eighth of the block's width
    # plus its height, and 0 or less means that too.
    # @param win_sigma [Numeric]
    # @return [void]
    def win_sigma=(win_sigma)
      GpuCV::Native.gpucv_cuda_hog_set_win_sigma(self, win_sigma)
    end

    # A block's values are clipped at this between its two normalisations. It is 0 to 1000000.
    # @return [Float]
    def l2_hys_threshold
      GpuCV::Native.gpucv_cuda_hog_get_l2_hys_threshold(self)
    end

    # A block's values are clipped at this between its two normalisations. It is 0 to 1000000.
    # @param l2_hys_threshold [Numeric]
    # @return [void]
    def l2_hys_threshold=(l2_hys_threshold)
      GpuCV::Native.gpucv_cuda_hog_set_l2_hys_threshold(self, l2_hys_threshold)
    end

    # Whether the gradients are those of the pixels' square roots.
    # @return [Boolean]
    def gamma_correction
      GpuCV::Native.gpucv_cuda_hog_get_gamma_correction(self)
    end

    # Whether the gradients are those of the pixels' square roots.
    # @param gamma_correction [Boolean]
    # @return [void]
    def gamma_correction=(gamma_correction)
      GpuCV::Native.gpucv_cuda_hog_set_gamma_correction(self, gamma_correction)
    end

    # The most scales that are tried. 0 counts as 1. It is 0 to 10000.
    # @return [Integer]
    def num_levels
      GpuCV::Native.gpucv_cuda_hog_get_num_levels(self)
    end

    # The most scales that are tried. 0 counts as 1. It is 0 to 10000.
    # @param num_levels [Integer]
    # @return [void]
    def num_levels=(num_levels)
      GpuCV::Native.gpucv_cuda_hog_set_num_levels(self, num_levels)
    end

    # A window is accepted if its score is at least this.
    # @return [Float]
    def hit_threshold
      GpuCV::Native.gpucv_cuda_hog_get_hit_threshold(self)
    end

    # A window is accepted if its score is at least this.
    # @param hit_threshold [Numeric]
    # @return [void]
    def hit_threshold=(hit_threshold)
      GpuCV::Native.gpucv_cuda_hog_set_hit_threshold(self, hit_threshold)
    end

    # The pixels from one window to the next. It starts as the block stride, and a multiple of that is fastest. Each
    # side is 1 to 4096.
    # @return [GpuCV::Size]
    def win_stride
      GpuCV::Native.gpucv_cuda_hog_get_win_stride(self)
    end

    # The pixels from one window to the next. It starts as the block stride, and a multiple of that is fastest. Each
    # side is 1 to 4096.
    # @param win_stride [GpuCV::Size, Array]
    # @return [void]
    def win_stride=(win_stride)
      GpuCV::Native.gpucv_cuda_hog_set_win_stride(self, win_stride)
    end

    # Each size of box that is tried is this many times the one before. With 1 or less only the window's own is. It is 0
    # to 1000.
    # @return [Float]
    def scale_factor
      GpuCV::Native.gpucv_cuda_hog_get_scale_factor(self)
    end

    # Each size of box that is tried is this many times the one before. With 1 or less only the window's own is. It is 0
    # to 1000.
    # @param scale_factor [Numeric]
    # @return [void]
    def scale_factor=(scale_factor)
      GpuCV::Native.gpucv_cuda_hog_set_scale_factor(self, scale_factor)
    end

    # An object needs more similar boxes than this. With 0 no boxes are merged. It is 0 to 2147483647.
    # @return [Integer]
    def group_threshold
      GpuCV::Native.gpucv_cuda_hog_get_group_threshold(self)
    end

    # An object needs more similar boxes than this. With 0 no boxes are merged. It is 0 to 2147483647.
    # @param group_threshold [Integer]
    # @return [void]
    def group_threshold=(group_threshold)
      GpuCV::Native.gpucv_cuda_hog_set_group_threshold(self, group_threshold)
    end

    # The order of the blocks in the descriptors that are computed. A detector's weights are always column by column.
    # @return [Symbol]
    def descriptor_format
      GpuCV::Native.gpucv_cuda_hog_get_descriptor_format(self)
    end

    # The order of the blocks in the descriptors that are computed. A detector's weights are always column by column.
    # @param descriptor_format [Symbol, Array<Symbol>, Integer] of {GpuCV::DescrFormat}
    # @return [void]
    def descriptor_format=(descriptor_format)
      GpuCV::Native.gpucv_cuda_hog_set_descriptor_format(self, descriptor_format)
    end

    # How many floats describe a window.
    # @return [Integer]
    def descriptor_size
      GpuCV::Native.gpucv_cuda_hog_get_descriptor_size(self)
    end

    # How many floats describe a block.
    # @return [Integer]
    def block_histogram_size
      GpuCV::Native.gpucv_cuda_hog_get_block_histogram_size(self)
    end

    # Copies a linear detector: a weight for each value of a descriptor whose blocks go column by column, and optionally
    # a bias. An empty array removes the detector.
    #
    # Types: 32FC1 or 64FC1, in any shape.
    # @param detector [GpuCV::Image]
    # @return [self]
    def set_svm_detector(detector)
      GpuCV::Native.gpucv_cuda_hog_set_svm_detector(self, detector)
      self
    end

    # Gives OpenCV's detector of people as one row of 32FC1: the one for a window of 64 by 128, or Daimler's for 48 by
    # 96. Any other shape is an error.
    # @param detector [GpuCV::Image, :new]
    # @return [GpuCV::Image] detector
    def get_default_people_detector(detector = :new)
      detector = GpuCV::Mat.new if detector == :new
      GpuCV::Native.gpucv_cuda_hog_get_default_people_detector(self, detector)
      detector
    end

    # Describes every window that lies wholly in the image. Each gets a row of 32FC1, and they go in row order.
    #
    # The values are those of CPU OpenCV's HOGDescriptor without padding, within about 0.003. Besides the result it
    # takes about 4 bytes for each pixel, 3 more for colour, and 8 more for other than the default blocks.
    #
    # Types: 8UC1, 8UC3 and 8UC4, with sides up to 2^20. At each pixel the steepest colour counts. Alpha is ignored.
    # @param image [GpuCV::Image]
    # @param descriptors [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] descriptors
    def compute(image, descriptors = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if descriptors == :new
      descriptors = GpuCV::Destination.like(image) if descriptors == :new
      GpuCV::Native.gpucv_cuda_hog_compute(self, image, descriptors, stream)
      descriptors
    end

    # Finds the windows whose score reaches the hit threshold, at the image's own scale. It gives their top left corners
    # in row order, and their scores. Without a detector, or in an image that is smaller than a window, it finds none.
    #
    # Types: As for Compute.
    # @param image [GpuCV::Image]
    # @return [Array] locations, confidences
    def detect(image)
      GpuCV::Lists.through(locations: [:point, nil], confidences: [:double, nil]) do |locations_list, confidences_list|
        GpuCV::Native.gpucv_cuda_hog_detect(self, image, locations_list, confidences_list)
      end
    end

    # Finds objects of every size: the boxes of CPU OpenCV's detectMultiScale without padding, within a pixel. Without a
    # detector it finds none.
    #
    # An object's confidence is the highest score among its windows, and the most confident come first. With a group
    # threshold of 0 the largest boxes come first.
    #
    # It takes about 80 bytes for each window, which is 13 for each pixel by default. The levels take at most 96 MB
    # more, or what Compute takes if that is larger.
    #
    # Types: As for Compute.
    #
    # Unlike OpenCV CUDA: Confidences are given with any group threshold.
    # @param image [GpuCV::Image]
    # @return [Array] objects, confidences
    def detect_multi_scale(image)
      GpuCV::Lists.through(objects: [:rect, nil], confidences: [:double, nil]) do |objects_list, confidences_list|
        GpuCV::Native.gpucv_cuda_hog_detect_multi_scale(self, image, objects_list, confidences_list)
      end
    end
  end

  # Measures how much the gradients around each pixel look like a corner. Threads and streams may share it.
  class CudaCornernessCriteria < GpuCV::Resource
    released_by :gpucv_cuda_cornerness_criteria_release

    # Makes a 32FC1 image of the measure, on the scale of CPU OpenCV's cornerHarris and cornerMinEigenVal.
    #
    # Blocks of up to 5 pixels under a mirrored border take one pass. Others need 8 bytes of memory for each pixel.
    # @param image [GpuCV::Image]
    # @param dst [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] dst
    def apply(image, dst = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if dst == :new
      dst = GpuCV::Destination.like(image) if dst == :new
      GpuCV::Native.gpucv_cuda_cornerness_criteria_apply(self, image, dst, stream)
      dst
    end
  end

  # Finds the strongest corners of an image. Threads and streams may share it.
  class CudaGoodFeaturesToTrackDetector < GpuCV::Resource
    released_by :gpucv_cuda_good_features_to_track_detector_release

    # Shi and Tomasi's good features to track: local maxima of a measure of corners, kept some distance apart.
    #
    # - `src_depth`: The depth of the images: 8U or 32F.
    #
    # - `src_channels`: The number of channels of the images, which must be 1.
    #
    # - `max_corners`: The most corners to give; 0 means all. It is 0 to 2147483647.
    #
    # - `quality_level`: A corner must be stronger than this share of the strongest. It is more than 0.
    #
    # - `min_distance`: The least distance between two corners. It is 0 or more.
    #
    # - `block_size`: The side of the block whose gradients are measured. It is 1 to 127.
    #
    # - `use_harris_detector`: Whether a corner's strength is Harris's measure, and not the smaller eigenvalue.
    #
    # - `harris_k`: Harris's constant.
    # @param src_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param src_channels [Integer]
    # @param max_corners [Integer]
    # @param quality_level [Numeric]
    # @param min_distance [Numeric]
    # @param block_size [Integer]
    # @param use_harris_detector [Boolean]
    # @param harris_k [Numeric]
    def initialize(
      src_depth,
      src_channels,
      max_corners: 1000,
      quality_level: 0.01,
      min_distance: 0,
      block_size: 3,
      use_harris_detector: false,
      harris_k: 0.04
    )
      handle = GpuCV::Native.gpucv_cuda_good_features_to_track_detector_new(
        src_depth,
        src_channels,
        max_corners,
        quality_level,
        min_distance,
        block_size,
        use_harris_detector,
        harris_k
      )
      own(handle)
    end

    # The depth of the images: 8U or 32F.
    # @return [Symbol]
    def src_depth
      GpuCV::Native.gpucv_cuda_good_features_to_track_detector_get_src_depth(self)
    end

    # The number of channels of the images, which must be 1.
    # @return [Integer]
    def src_channels
      GpuCV::Native.gpucv_cuda_good_features_to_track_detector_get_src_channels(self)
    end

    # The most corners to give; 0 means all. It is 0 to 2147483647.
    # @return [Integer]
    def max_corners
      GpuCV::Native.gpucv_cuda_good_features_to_track_detector_get_max_corners(self)
    end

    # The most corners to give; 0 means all. It is 0 to 2147483647.
    # @param max_corners [Integer]
    # @return [void]
    def max_corners=(max_corners)
      GpuCV::Native.gpucv_cuda_good_features_to_track_detector_set_max_corners(self, max_corners)
    end

    # A corner must be stronger than this share of the strongest. It is more than 0.
    # @return [Float]
    def quality_level
      GpuCV::Native.gpucv_cuda_good_features_to_track_detector_get_quality_level(self)
    end

    # A corner must be stronger than this share of the strongest. It is more than 0.
    # @param quality_level [Numeric]
    # @return [void]
    def quality_level=(quality_level)
      GpuCV::Native.gpucv_cuda_good_features_to_track_detector_set_quality_level(self, quality_level)
    end

    # The least distance between two corners. It is 0 or more.
    # @return [Float]
    def min_distance
      GpuCV::Native.gpucv_cuda_good_features_to_track_detector_get_min_distance(self)
    end

    # The least distance between two corners. It is 0 or more.
    # @param min_distance [Numeric]
    # @return [void]
    def min_distance=(min_distance)
      GpuCV::Native.gpucv_cuda_good_features_to_track_detector_set_min_distance(self, min_distance)
    end

    # The side of the block whose gradients are measured. It is 1 to 127.
    # @return [Integer]
    def block_size
      GpuCV::Native.gpucv_cuda_good_features_to_track_detector_get_block_size(self)
    end

    # The side of the block whose gradients are measured. It is 1 to 127.
    # @param block_size [Integer]
    # @return [void]
    def block_size=(block_size)
      GpuCV::Native.gpucv_cuda_good_features_to_track_detector_set_block_size(self, block_size)
    end

    # Whether a corner's strength is Harris's measure, and not the smaller eigenvalue.
    # @return [Boolean]
    def use_harris_detector
      GpuCV::Native.gpucv_cuda_good_features_to_track_detector_get_use_harris_detector(self)
    end

    # Whether a corner's strength is Harris's measure, and not the smaller eigenvalue.
    # @param use_harris_detector [Boolean]
    # @return [void]
    def use_harris_detector=(use_harris_detector)
      GpuCV::Native.gpucv_cuda_good_features_to_track_detector_set_use_harris_detector(self, use_harris_detector)
    end

    # Harris's constant.
    # @return [Float]
    def harris_k
      GpuCV::Native.gpucv_cuda_good_features_to_track_detector_get_harris_k(self)
    end

    # Harris's constant.
    # @param harris_k [Numeric]
    # @return [void]
    def harris_k=(harris_k)
      GpuCV::Native.gpucv_cuda_good_features_to_track_detector_set_harris_k(self, harris_k)
    end

    # Makes one row of 32FC2 with the corners, the strongest first, or an empty array if there are none.
    #
    # A corner is kept unless a stronger one that was kept is nearer than `min_distance`. Of two equally strong corners,
    # the later in row order comes first. These are the points of CPU OpenCV's goodFeaturesToTrack, in its order, except
    # where rounding decides between two corners. It needs up to 40 bytes of memory for each pixel.
    #
    # Types: An image of the detector's type, with sides of at most 32767. An optional 8UC1 mask of its size.
    #
    # Unlike OpenCV CUDA: It never waits for the device, and no corner is lost to a full buffer. As on the CPU, the
    # quality level refers to the strongest corner inside the mask.
    # @param image [GpuCV::Image]
    # @param corners [GpuCV::Image, :new]
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] corners
    def detect(image, corners = :new, mask: nil, stream: nil)
      stream ||= GpuCV::Stream.recording if corners == :new
      corners = GpuCV::Destination.like(image, mask) if corners == :new
      GpuCV::Native.gpucv_cuda_good_features_to_track_detector_detect(self, image, corners, mask, stream)
      corners
    end
  end

  # Finds keypoints, and may describe them. Threads and streams may share it.
  class CudaFeature2DAsync < GpuCV::Resource
    released_by :gpucv_cuda_feature2d_async_release

    # Finds keypoints, a column each in the detector's layout, without waiting. If there are none, the array is empty.
    #
    # Types: 8UC1, with sides of at most 32767. An optional 8UC1 mask of its size.
    # @param image [GpuCV::Image]
    # @param keypoints [GpuCV::Image, :new]
    # @param mask [GpuCV::Image]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] keypoints
    def detect_async(image, keypoints = :new, mask: nil, stream: nil)
      stream ||= GpuCV::Stream.recording if keypoints == :new
      keypoints = GpuCV::Destination.like(image, mask) if keypoints == :new
      GpuCV::Native.gpucv_cuda_feature2d_async_detect_async(self, image, keypoints, mask, stream)
      keypoints
    end

    # Makes a row of 8UC1 descriptors for each of `keypoints`, which may be in FAST's layout or in ORB's. FAST has none.
    #
    # Each keypoint is described at its own angle, on the level of its octave or the nearest one that the detector has.
    #
    # Types: As for DetectAsync.
    #
    # Unlike CPU OpenCV: The keypoints stay as they are: none is removed or moved. Around an edge the image is mirrored.
    # @param image [GpuCV::Image]
    # @param keypoints [GpuCV::Image]
    # @param descriptors [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] descriptors
    def compute_async(image, keypoints, descriptors = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if descriptors == :new
      descriptors = GpuCV::Destination.like(image) if descriptors == :new
      GpuCV::Native.gpucv_cuda_feature2d_async_compute_async(self, image, keypoints, descriptors, stream)
      descriptors
    end

    # DetectAsync and ComputeAsync in one call, which builds the pyramid once.
    #
    # With `use_provided_keypoints` it is ComputeAsync, and without `descriptors` it is DetectAsync.
    # @param image [GpuCV::Image]
    # @param mask [GpuCV::Image]
    # @param keypoints [GpuCV::Image, :new]
    # @param descriptors [GpuCV::Image, :new]
    # @param use_provided_keypoints [Boolean]
    # @param stream [GpuCV::Stream]
    # @return [Array] keypoints, descriptors
    def detect_and_compute_async(
      image,
      mask,
      keypoints = :new,
      descriptors = :new,
      use_provided_keypoints: false,
      stream: nil
    )
      stream ||= GpuCV::Stream.recording if keypoints == :new || descriptors == :new
      keypoints = GpuCV::Destination.like(image, mask) if keypoints == :new
      descriptors = GpuCV::Destination.like(image, mask) if descriptors == :new
      GpuCV::Native.gpucv_cuda_feature2d_async_detect_and_compute_async(
        self,
        image,
        mask,
        keypoints,
        descriptors,
        use_provided_keypoints,
        stream
      )
      GpuCV::Destination.wanted(keypoints, descriptors)
    end

    # Turns the keypoints of an asynchronous call, on the device or on the host, into a list.
    # @param gpu_keypoints [GpuCV::Image]
    # @return [Array<GpuCV::KeyPoint>] keypoints
    def convert(gpu_keypoints)
      GpuCV::Lists.through(keypoints: [:key_point, nil]) do |keypoints_list|
        GpuCV::Native.gpucv_cuda_feature2d_async_convert(self, gpu_keypoints, keypoints_list)
      end
    end

    # Like DetectAsync, but it waits, and gives a list.
    # @param image [GpuCV::Image]
    # @param mask [GpuCV::Image]
    # @return [Array<GpuCV::KeyPoint>] keypoints
    def detect(image, mask: nil)
      GpuCV::Lists.through(keypoints: [:key_point, nil]) do |keypoints_list|
        GpuCV::Native.gpucv_cuda_feature2d_async_detect(self, image, keypoints_list, mask)
      end
    end

    # Like ComputeAsync, but it takes a list, and waits.
    # @param image [GpuCV::Image]
    # @param keypoints [Array<GpuCV::KeyPoint>]
    # @param descriptors [GpuCV::Image, :new]
    # @return [GpuCV::Image] descriptors
    def compute(image, keypoints, descriptors = :new)
      descriptors = GpuCV::Destination.like(image) if descriptors == :new
      GpuCV::Lists.through(keypoints: [:key_point, keypoints]) do |keypoints_list|
        GpuCV::Native.gpucv_cuda_feature2d_async_compute(self, image, keypoints_list, descriptors)
      end
      descriptors
    end

    # Like DetectAndComputeAsync, but it waits, and the keypoints are a list.
    # @param image [GpuCV::Image]
    # @param mask [GpuCV::Image]
    # @param keypoints [Array<GpuCV::KeyPoint>]
    # @param descriptors [GpuCV::Image, :new]
    # @return [Array<GpuCV::KeyPoint>] keypoints if no destination is new; or else an array of that and descriptors
    def detect_and_compute(image, mask, descriptors = :new, keypoints: nil)
      is_new = descriptors == :new
      descriptors = GpuCV::Destination.like(image, mask) if descriptors == :new
      found = GpuCV::Lists.through(keypoints: [:key_point, keypoints]) do |keypoints_list|
        GpuCV::Native.gpucv_cuda_feature2d_async_detect_and_compute(
          self,
          image,
          mask,
          keypoints_list,
          descriptors,
          !keypoints.nil?
        )
      end
      is_new ? GpuCV::Destination.wanted(found, descriptors) : found
    end

    # The elements of a descriptor: 32 for ORB, and 0 for FAST.
    # @return [Integer]
    def descriptor_size
      GpuCV::Native.gpucv_cuda_feature2d_async_descriptor_size(self)
    end

    # The depth of a descriptor's elements: 8U for ORB.
    # @return [Symbol]
    def descriptor_type
      GpuCV::Native.gpucv_cuda_feature2d_async_descriptor_type(self)
    end

    # OpenCV's code of the distance between descriptors. For ORB it is Hamming (6), or Hamming2 (7) if `wta_k` is above
    # 2.
    # @return [Integer]
    def default_norm
      GpuCV::Native.gpucv_cuda_feature2d_async_default_norm(self)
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
    # @param edges [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] edges
    def detect(src, edges = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if edges == :new
      edges = GpuCV::Destination.like(src) if edges == :new
      GpuCV::Native.gpucv_cuda_canny_edge_detector_detect(self, src, edges, stream)
      edges
    end

    # Detect from an image's derivatives along x and y, as CPU OpenCV's Canny of `dx` and `dy`. The aperture has no
    # effect.
    #
    # Types: 16S and 32S, 1 to 4 channels, with fewer than 2^32 pixels. Both have one size and type.
    #
    # Unlike OpenCV CUDA: Takes more than 32SC1, and never waits for the device.
    # @param dx [GpuCV::Image]
    # @param dy [GpuCV::Image]
    # @param edges [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] edges
    def detect_from_derivatives(dx, dy, edges = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if edges == :new
      edges = GpuCV::Destination.like(dx, dy) if edges == :new
      GpuCV::Native.gpucv_cuda_canny_edge_detector_detect_from_derivatives(self, dx, dy, edges, stream)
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
    # @param dst [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] dst
    def apply(source, dst = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if dst == :new
      dst = GpuCV::Destination.like(source) if dst == :new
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
    # @param result [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] result
    def match(image, templ, result = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if result == :new
      result = GpuCV::Destination.like(image, templ) if result == :new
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
    # @param dst [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] dst
    def transform(image, dst = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if dst == :new
      dst = GpuCV::Destination.like(image) if dst == :new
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
    # @param dst [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] dst
    def apply(image, dst = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if dst == :new
      dst = GpuCV::Destination.like(image) if dst == :new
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

  # Finds straight lines in a map of edges. Threads and streams may share it.
  class CudaHoughLinesDetector < GpuCV::Resource
    released_by :gpucv_cuda_hough_lines_detector_release

    # A detector of the lines `x cos(theta) + y sin(theta) = rho` that pass through many edge pixels.
    #
    # - `rho`: The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
    #
    # - `theta`: The step between the lines' angles, in radians. It is 0.0001 to 6.3.
    #
    # - `threshold`: A line needs more votes than this. It is 0 to 2147483647.
    #
    # - `do_sort`: It has no effect: the lines are always sorted by their votes.
    #
    # - `max_lines`: The most lines. Those with the most votes are kept. It is 1 to 2147483647.
    # @param rho [Numeric]
    # @param theta [Numeric]
    # @param threshold [Integer]
    # @param do_sort [Boolean]
    # @param max_lines [Integer]
    def initialize(rho, theta, threshold, do_sort: false, max_lines: 4096)
      handle = GpuCV::Native.gpucv_cuda_hough_lines_detector_new(rho, theta, threshold, do_sort, max_lines)
      own(handle)
    end

    # The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
    # @return [Float]
    def rho
      GpuCV::Native.gpucv_cuda_hough_lines_detector_get_rho(self)
    end

    # The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
    # @param rho [Numeric]
    # @return [void]
    def rho=(rho)
      GpuCV::Native.gpucv_cuda_hough_lines_detector_set_rho(self, rho)
    end

    # The step between the lines' angles, in radians. It is 0.0001 to 6.3.
    # @return [Float]
    def theta
      GpuCV::Native.gpucv_cuda_hough_lines_detector_get_theta(self)
    end

    # The step between the lines' angles, in radians. It is 0.0001 to 6.3.
    # @param theta [Numeric]
    # @return [void]
    def theta=(theta)
      GpuCV::Native.gpucv_cuda_hough_lines_detector_set_theta(self, theta)
    end

    # A line needs more votes than this. It is 0 to 2147483647.
    # @return [Integer]
    def threshold
      GpuCV::Native.gpucv_cuda_hough_lines_detector_get_threshold(self)
    end

    # A line needs more votes than this. It is 0 to 2147483647.
    # @param threshold [Integer]
    # @return [void]
    def threshold=(threshold)
      GpuCV::Native.gpucv_cuda_hough_lines_detector_set_threshold(self, threshold)
    end

    # It has no effect: the lines are always sorted by their votes.
    # @return [Boolean]
    def do_sort
      GpuCV::Native.gpucv_cuda_hough_lines_detector_get_do_sort(self)
    end

    # It has no effect: the lines are always sorted by their votes.
    # @param do_sort [Boolean]
    # @return [void]
    def do_sort=(do_sort)
      GpuCV::Native.gpucv_cuda_hough_lines_detector_set_do_sort(self, do_sort)
    end

    # The most lines. Those with the most votes are kept. It is 1 to 2147483647.
    # @return [Integer]
    def max_lines
      GpuCV::Native.gpucv_cuda_hough_lines_detector_get_max_lines(self)
    end

    # The most lines. Those with the most votes are kept. It is 1 to 2147483647.
    # @param max_lines [Integer]
    # @return [void]
    def max_lines=(max_lines)
      GpuCV::Native.gpucv_cuda_hough_lines_detector_set_max_lines(self, max_lines)
    end

    # Finds the lines of CPU OpenCV's HoughLines, with its votes and in its order: the most votes first.
    #
    # `lines` gets 2 rows of 32FC2, with a column for each line. The first row has rho and theta. The second starts with
    # the lines' votes, as 32S. It needs 2 bytes for each pixel, and about 10 for each bin: there is one for each angle
    # and each step along the image's diagonal, and at most 2^28.
    #
    # Types: 8UC1, where a pixel that is not 0 is an edge. At most 2^28 pixels, and sides of at most 32767.
    #
    # Unlike OpenCV CUDA: It never waits for the device. The lines are always sorted, and the best are kept if there are
    # too many.
    # @param image [GpuCV::Image]
    # @param lines [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] lines
    def detect(image, lines = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if lines == :new
      lines = GpuCV::Destination.like(image) if lines == :new
      GpuCV::Native.gpucv_cuda_hough_lines_detector_detect(self, image, lines, stream)
      lines
    end

    # Splits the detected lines into a row of 32FC2 with rho and theta, and a row of 32SC1 with their votes.
    # @param d_lines [GpuCV::Image]
    # @param h_lines [GpuCV::Image, :new]
    # @param h_votes [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [Array] h_lines, h_votes
    def download_results(d_lines, h_lines = :new, h_votes: nil, stream: nil)
      stream ||= GpuCV::Stream.recording if h_lines == :new
      h_lines = GpuCV::Destination.like(d_lines) if h_lines == :new
      h_votes = GpuCV::Destination.like(d_lines) if h_votes == :new
      GpuCV::Native.gpucv_cuda_hough_lines_detector_download_results(self, d_lines, h_lines, h_votes, stream)
      GpuCV::Destination.wanted(h_lines, h_votes)
    end
  end

  # Finds line segments in a map of edges. Threads and streams may share it.
  class CudaHoughSegmentDetector < GpuCV::Resource
    released_by :gpucv_cuda_hough_segment_detector_release

    # A detector that follows each line at a peak of the Hough votes, and takes its stretches that lie on edges.
    #
    # - `rho`: The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
    #
    # - `theta`: The step between the lines' angles, in radians. It is 0.0001 to 6.3.
    #
    # - `min_line_length`: A segment's ends are at least this many columns apart, or this many rows. It is 0 to
    # 2147483647.
    #
    # - `max_line_gap`: The most pixels without an edge that a segment passes in a row. It is 0 to 2147483647.
    #
    # - `max_lines`: The most segments. The longest are kept. It is 1 to 2147483647.
    #
    # - `threshold`: The votes that a line needs, to be searched for segments. -1 stands for the least length. It is -1
    # to 2147483647.
    # @param rho [Numeric]
    # @param theta [Numeric]
    # @param min_line_length [Integer]
    # @param max_line_gap [Integer]
    # @param max_lines [Integer]
    # @param threshold [Integer]
    def initialize(rho, theta, min_line_length, max_line_gap, max_lines: 4096, threshold: -1)
      handle = GpuCV::Native.gpucv_cuda_hough_segment_detector_new(
        rho,
        theta,
        min_line_length,
        max_line_gap,
        max_lines,
        threshold
      )
      own(handle)
    end

    # The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
    # @return [Float]
    def rho
      GpuCV::Native.gpucv_cuda_hough_segment_detector_get_rho(self)
    end

    # The step between the lines' distances from the origin, in pixels. It is 0.02 to 1000.
    # @param rho [Numeric]
    # @return [void]
    def rho=(rho)
      GpuCV::Native.gpucv_cuda_hough_segment_detector_set_rho(self, rho)
    end

    # The step between the lines' angles, in radians. It is 0.0001 to 6.3.
    # @return [Float]
    def theta
      GpuCV::Native.gpucv_cuda_hough_segment_detector_get_theta(self)
    end

    # The step between the lines' angles, in radians. It is 0.0001 to 6.3.
    # @param theta [Numeric]
    # @return [void]
    def theta=(theta)
      GpuCV::Native.gpucv_cuda_hough_segment_detector_set_theta(self, theta)
    end

    # A segment's ends are at least this many columns apart, or this many rows. It is 0 to 2147483647.
    # @return [Integer]
    def min_line_length
      GpuCV::Native.gpucv_cuda_hough_segment_detector_get_min_line_length(self)
    end

    # A segment's ends are at least this many columns apart, or this many rows. It is 0 to 2147483647.
    # @param min_line_length [Integer]
    # @return [void]
    def min_line_length=(min_line_length)
      GpuCV::Native.gpucv_cuda_hough_segment_detector_set_min_line_length(self, min_line_length)
    end

    # The most pixels without an edge that a segment passes in a row. It is 0 to 2147483647.
    # @return [Integer]
    def max_line_gap
      GpuCV::Native.gpucv_cuda_hough_segment_detector_get_max_line_gap(self)
    end

    # The most pixels without an edge that a segment passes in a row. It is 0 to 2147483647.
    # @param max_line_gap [Integer]
    # @return [void]
    def max_line_gap=(max_line_gap)
      GpuCV::Native.gpucv_cuda_hough_segment_detector_set_max_line_gap(self, max_line_gap)
    end

    # The most segments. The longest are kept. It is 1 to 2147483647.
    # @return [Integer]
    def max_lines
      GpuCV::Native.gpucv_cuda_hough_segment_detector_get_max_lines(self)
    end

    # The most segments. The longest are kept. It is 1 to 2147483647.
    # @param max_lines [Integer]
    # @return [void]
    def max_lines=(max_lines)
      GpuCV::Native.gpucv_cuda_hough_segment_detector_set_max_lines(self, max_lines)
    end

    # The votes that a line needs, to be searched for segments. -1 stands for the least length. It is -1 to 2147483647.
    # @return [Integer]
    def threshold
      GpuCV::Native.gpucv_cuda_hough_segment_detector_get_threshold(self)
    end

    # The votes that a line needs, to be searched for segments. -1 stands for the least length. It is -1 to 2147483647.
    # @param threshold [Integer]
    # @return [void]
    def threshold=(threshold)
      GpuCV::Native.gpucv_cuda_hough_segment_detector_set_threshold(self, threshold)
    end

    # Writes a row of 32SC4 to `lines`: x and y of each segment's two ends, which are edge pixels. The longest come
    # first.
    #
    # It needs the memory of the lines detector, and room for the most segments that there could be: at most 40 bytes
    # for each pixel, or else 8 for each segment that fits on `max_lines` lines.
    #
    # Types: As for the lines detector.
    #
    # Unlike OpenCV CUDA: It never waits for the device, and keeps the longest if there are too many. It follows every
    # line of pixels in a bin, and not only the middle one, so it finds more.
    #
    # Unlike CPU OpenCV: HoughLinesP uses each pixel once. Here, as in OpenCV's CUDA module, segments may overlap.
    # @param image [GpuCV::Image]
    # @param lines [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] lines
    def detect(image, lines = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if lines == :new
      lines = GpuCV::Destination.like(image) if lines == :new
      GpuCV::Native.gpucv_cuda_hough_segment_detector_detect(self, image, lines, stream)
      lines
    end
  end

  # Finds circles in a grey image. Threads and streams may share it.
  class CudaHoughCirclesDetector < GpuCV::Resource
    released_by :gpucv_cuda_hough_circles_detector_release

    # A detector that finds where the gradients of Canny's edges meet, and fits circles to the edges around there.
    #
    # - `dp`: How coarse the search is. From 2 on, the smallest cells of the votes are 2 pixels wide and not 1. From 1
    # to 3, the edges may lie further and further from a true circle. It is 0.001 to 1000.
    #
    # - `min_dist`: The least distance between the centres of two circles, unless they have the same centre. It is 0 to
    # 3.4028235e38.
    #
    # - `canny_threshold`: The higher threshold of Canny's detector. The lower is half of it. It is 1 to 2147483647.
    #
    # - `votes_threshold`: A circle needs more edge pixels than this, with gradients that point at its centre. It is 0
    # to 2147483647.
    #
    # - `min_radius`: The smallest radius. It is 0 to 2147483647.
    #
    # - `max_radius`: The largest radius. 0 or less stands for the image's longer side.
    #
    # - `max_circles`: The most circles. Those with the most edge pixels are kept. It is 1 to 2147483647.
    # @param dp [Numeric]
    # @param min_dist [Numeric]
    # @param canny_threshold [Integer]
    # @param votes_threshold [Integer]
    # @param min_radius [Integer]
    # @param max_radius [Integer]
    # @param max_circles [Integer]
    def initialize(dp, min_dist, canny_threshold, votes_threshold, min_radius, max_radius, max_circles: 4096)
      handle = GpuCV::Native.gpucv_cuda_hough_circles_detector_new(
        dp,
        min_dist,
        canny_threshold,
        votes_threshold,
        min_radius,
        max_radius,
        max_circles
      )
      own(handle)
    end

    # How coarse the search is. From 2 on, the smallest cells of the votes are 2 pixels wide and not 1. From 1 to 3, the
    # edges may lie further and further from a true circle. It is 0.001 to 1000.
    # @return [Float]
    def dp
      GpuCV::Native.gpucv_cuda_hough_circles_detector_get_dp(self)
    end

    # How coarse the search is. From 2 on, the smallest cells of the votes are 2 pixels wide and not 1. From 1 to 3, the
    # edges may lie further and further from a true circle. It is 0.001 to 1000.
    # @param dp [Numeric]
    # @return [void]
    def dp=(dp)
      GpuCV::Native.gpucv_cuda_hough_circles_detector_set_dp(self, dp)
    end

    # The least distance between the centres of two circles, unless they have the same centre. It is 0 to 3.4028235e38.
    # @return [Float]
    def min_dist
      GpuCV::Native.gpucv_cuda_hough_circles_detector_get_min_dist(self)
    end

    # The least distance between the centres of two circles, unless they have the same centre. It is 0 to 3.4028235e38.
    # @param min_dist [Numeric]
    # @return [void]
    def min_dist=(min_dist)
      GpuCV::Native.gpucv_cuda_hough_circles_detector_set_min_dist(self, min_dist)
    end

    # The higher threshold of Canny's detector. The lower is half of it. It is 1 to 2147483647.
    # @return [Integer]
    def canny_threshold
      GpuCV::Native.gpucv_cuda_hough_circles_detector_get_canny_threshold(self)
    end

    # The higher threshold of Canny's detector. The lower is half of it. It is 1 to 2147483647.
    # @param canny_threshold [Integer]
    # @return [void]
    def canny_threshold=(canny_threshold)
      GpuCV::Native.gpucv_cuda_hough_circles_detector_set_canny_threshold(self, canny_threshold)
    end

    # A circle needs more edge pixels than this, with gradients that point at its centre. It is 0 to 2147483647.
    # @return [Integer]
    def votes_threshold
      GpuCV::Native.gpucv_cuda_hough_circles_detector_get_votes_threshold(self)
    end

    # A circle needs more edge pixels than this, with gradients that point at its centre. It is 0 to 2147483647.
    # @param votes_threshold [Integer]
    # @return [void]
    def votes_threshold=(votes_threshold)
      GpuCV::Native.gpucv_cuda_hough_circles_detector_set_votes_threshold(self, votes_threshold)
    end

    # The smallest radius. It is 0 to 2147483647.
    # @return [Integer]
    def min_radius
      GpuCV::Native.gpucv_cuda_hough_circles_detector_get_min_radius(self)
    end

    # The smallest radius. It is 0 to 2147483647.
    # @param min_radius [Integer]
    # @return [void]
    def min_radius=(min_radius)
      GpuCV::Native.gpucv_cuda_hough_circles_detector_set_min_radius(self, min_radius)
    end

    # The largest radius. 0 or less stands for the image's longer side.
    # @return [Integer]
    def max_radius
      GpuCV::Native.gpucv_cuda_hough_circles_detector_get_max_radius(self)
    end

    # The largest radius. 0 or less stands for the image's longer side.
    # @param max_radius [Integer]
    # @return [void]
    def max_radius=(max_radius)
      GpuCV::Native.gpucv_cuda_hough_circles_detector_set_max_radius(self, max_radius)
    end

    # The most circles. Those with the most edge pixels are kept. It is 1 to 2147483647.
    # @return [Integer]
    def max_circles
      GpuCV::Native.gpucv_cuda_hough_circles_detector_get_max_circles(self)
    end

    # The most circles. Those with the most edge pixels are kept. It is 1 to 2147483647.
    # @param max_circles [Integer]
    # @return [void]
    def max_circles=(max_circles)
      GpuCV::Native.gpucv_cuda_hough_circles_detector_set_max_circles(self, max_circles)
    end

    # Writes a row of 32FC3 to `circles`: x and y of each centre, and the radius. Those with the most edge pixels come
    # first.
    #
    # A circle is found if its centre is in the image, and edges follow at least a third of it. Circles around one
    # centre are each found if their radii differ by 6 pixels and by 6%. The two sides of a thinner drawn line give one
    # circle. It needs about 45 bytes for each pixel.
    #
    # Types: 8UC1, with at most 2^28 pixels, and sides of at most 32767.
    #
    # Unlike OpenCV CUDA: It never waits for the device, and keeps the best if there are too many. Centres and radii
    # have fractions of a pixel at any `dp`, and a pixel's middle has whole coordinates. `votes_threshold` counts all of
    # a circle's edge pixels, not only those that hit one cell, so a value finds more true circles. `max_radius` may be
    # 0, or of any size.
    #
    # Unlike CPU OpenCV: HoughCircles gives one circle for each centre.
    # @param image [GpuCV::Image]
    # @param circles [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] circles
    def detect(image, circles = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if circles == :new
      circles = GpuCV::Destination.like(image) if circles == :new
      GpuCV::Native.gpucv_cuda_hough_circles_detector_detect(self, image, circles, stream)
      circles
    end
  end

  # Finds the places where an image has the contour of a template. Threads and streams may share it.
  class CudaGeneralizedHough < GpuCV::Resource
    released_by :gpucv_cuda_generalized_hough_release

    # Sets the shape to look for: Canny's edges of `templ`. The detector keeps them on the template's device.
    #
    # The results give the place of `templ_center`, where (-1, -1) stands for the template's middle.
    #
    # Types: 8UC1, with at most 2^28 pixels, and sides of at most 32767.
    # @param templ [GpuCV::Image]
    # @param templ_center [GpuCV::Point, Array]
    # @return [self]
    def set_template(templ, templ_center: [-1, -1])
      GpuCV::Native.gpucv_cuda_generalized_hough_set_template(self, templ, templ_center)
      self
    end

    # Sets the shape to look for: the pixels of `edges` that are not 0, with the gradients in `dx` and `dy`.
    #
    # Types: `edges` is 8UC1. `dx` and `dy` have its size, and are both 16SC1, 32SC1 or 32FC1.
    # @param edges [GpuCV::Image]
    # @param dx [GpuCV::Image]
    # @param dy [GpuCV::Image]
    # @param templ_center [GpuCV::Point, Array]
    # @return [self]
    def set_template_edges(edges, dx, dy, templ_center: [-1, -1])
      GpuCV::Native.gpucv_cuda_generalized_hough_set_template_edges(self, edges, dx, dy, templ_center)
      self
    end

    # Finds the template among Canny's edges of `image`. The results with the most votes come first.
    #
    # `positions` gets a row of 32FC4: x, y, the scale, and the angle in degrees. `votes` gets a row of 32SC3: those for
    # the position, the scale and the angle. Ballard's transform gives a scale of 1, an angle of 0, and no votes for
    # them.
    #
    # Types: 8UC1, with at most 2^28 pixels and cells, and sides of at most 32767.
    #
    # Unlike OpenCV CUDA: It takes a stream, never waits for the device, and keeps the best if there are too many. A
    # pipeline keeps the template that it was recorded with.
    # @param image [GpuCV::Image]
    # @param positions [GpuCV::Image, :new]
    # @param votes [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [Array] positions, votes
    def detect(image, positions = :new, votes: nil, stream: nil)
      stream ||= GpuCV::Stream.recording if positions == :new
      positions = GpuCV::Destination.like(image) if positions == :new
      votes = GpuCV::Destination.like(image) if votes == :new
      GpuCV::Native.gpucv_cuda_generalized_hough_detect(self, image, positions, votes, stream)
      GpuCV::Destination.wanted(positions, votes)
    end

    # Finds the template among the pixels of `edges` that are not 0, whose gradients are in `dx` and `dy`.
    #
    # The results are as for an image.
    #
    # Types: `edges` is 8UC1. `dx` and `dy` have its size, and are both 16SC1, 32SC1 or 32FC1.
    # @param edges [GpuCV::Image]
    # @param dx [GpuCV::Image]
    # @param dy [GpuCV::Image]
    # @param positions [GpuCV::Image, :new]
    # @param votes [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [Array] positions, votes
    def detect_edges(edges, dx, dy, positions = :new, votes: nil, stream: nil)
      stream ||= GpuCV::Stream.recording if positions == :new
      positions = GpuCV::Destination.like(edges, dx) if positions == :new
      votes = GpuCV::Destination.like(edges, dx) if votes == :new
      GpuCV::Native.gpucv_cuda_generalized_hough_detect_edges(self, edges, dx, dy, positions, votes, stream)
      GpuCV::Destination.wanted(positions, votes)
    end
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

    # The pipeline's inputs and outputs, each kernel with what went into it, and why a fusion stopped.
    # @return [String]
    def describe
      GpuCV::Native.gpucv_pipeline_describe(self)
    end
  end

  # A Fourier transform of one size and kind.
  class CudaDft < GpuCV::Resource
    released_by :gpucv_cuda_dft_release

    # An object that calls Dft with these arguments.
    #
    # - `dft_size`: The points across and down; 0 by 0 stands for the size of each image.
    #
    # - `flags`: A sum of flags.
    # @param dft_size [GpuCV::Size, Array]
    # @param flags [Symbol, Array<Symbol>, Integer] of {GpuCV::DxtType}
    def initialize(dft_size, flags)
      handle = GpuCV::Native.gpucv_cuda_dft_new(dft_size, flags)
      own(handle)
    end

    # The points across and down; 0 by 0 stands for the size of each image.
    # @return [GpuCV::Size]
    def dft_size
      GpuCV::Native.gpucv_cuda_dft_get_dft_size(self)
    end

    # A sum of flags.
    # @return [Symbol]
    def flags
      GpuCV::Native.gpucv_cuda_dft_get_flags(self)
    end

    # Transforms `image` as Dft does.
    #
    # Types: 32F and 64F, real (1 channel) or complex (2).
    #
    # Unlike OpenCV CUDA: Takes what Dft takes. A complex `image` does not need ComplexInput.
    # @param image [GpuCV::Image]
    # @param result [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] result
    def compute(image, result = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if result == :new
      result = GpuCV::Destination.like(image) if result == :new
      GpuCV::Native.gpucv_cuda_dft_compute(self, image, result, stream)
      result
    end
  end

  # Convolves or correlates an image with a template of any size.
  class CudaConvolution < GpuCV::Resource
    released_by :gpucv_cuda_convolution_release

    # An object that convolves. It chooses its own blocks.
    #
    # - `user_block_size`: It has no effect.
    # @param user_block_size [GpuCV::Size, Array]
    def initialize(user_block_size: [0, 0])
      handle = GpuCV::Native.gpucv_cuda_convolution_new(user_block_size)
      own(handle)
    end

    # It has no effect.
    # @return [GpuCV::Size]
    def user_block_size
      GpuCV::Native.gpucv_cuda_convolution_get_user_block_size(self)
    end

    # Makes a sum of products for each place where `templ` lies wholly in `image`.
    #
    # With `ccorr`, result(x, y) is the sum of templ(i, j) * image(x + i, y + j). Without, it is the sum of templ(i, j)
    # * image(x - i, y - j), with 0 outside the image: the top left part of the full convolution.
    #
    # All but small templates go through FFTs of tiles. Rounding errors then grow with a tile's largest values, and a
    # NaN or an infinity spoils whole tiles. The tiles take up to about 4 times the image's memory, unless it is
    # narrower or lower than a tile, whose sides are at least 64 and those of the template.
    #
    # Types: Every depth, one channel. The work and `result` are 32F, or 64F if `image` is.
    #
    # Unlike OpenCV CUDA: Takes more than 32FC1.
    # @param image [GpuCV::Image]
    # @param templ [GpuCV::Image]
    # @param result [GpuCV::Image, :new]
    # @param ccorr [Boolean]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] result
    def convolve(image, templ, result = :new, ccorr:, stream: nil)
      stream ||= GpuCV::Stream.recording if result == :new
      result = GpuCV::Destination.like(image, templ) if result == :new
      GpuCV::Native.gpucv_cuda_convolution_convolve(self, image, templ, result, ccorr, stream)
      result
    end
  end

  # An algorithm that finds the disparities of a rectified pair of images. Threads and streams may share it.
  class CudaStereoMatcher < GpuCV::Resource
    released_by :gpucv_cuda_stereo_matcher_release

    # Writes to `disparity` how far to the left each pixel of `left` lies in `right`. Each class states the result's
    # type.
    #
    # Among disparities that fit equally well, the lowest wins. The matcher keeps no memory between calls.
    #
    # Types: Two images of one size and type, with sides of up to 65536. 8UC1 for every class; 16UC1 too for semi-global
    # matching; 8UC3 and 8UC4 too for both kinds of belief propagation.
    # @param left [GpuCV::Image]
    # @param right [GpuCV::Image]
    # @param disparity [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] disparity
    def compute(left, right, disparity = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if disparity == :new
      disparity = GpuCV::Destination.like(left, right) if disparity == :new
      GpuCV::Native.gpucv_cuda_stereo_matcher_compute(self, left, right, disparity, stream)
      disparity
    end
  end

  # A filter that moves the edges of a disparity map to those of its image. Threads and streams may share it.
  class CudaDisparityBilateralFilter < GpuCV::Resource
    released_by :gpucv_cuda_disparity_bilateral_filter_release

    # Yang, Wang and Ahuja's joint bilateral filter of disparities.
    #
    # A pixel at a step in disparity takes its own or one of its four neighbours' disparities: the one nearest to those
    # of the pixels around it that have a similar colour.
    #
    # - `ndisp`: The number of disparities, in the map's units, of which the thresholds are shares. It is 1 to 65536.
    #
    # - `radius`: How far the window extends from its middle. It is 1 to 64.
    #
    # - `iters`: How often each pixel is filtered. It is 1 to 100.
    #
    # - `edge_threshold`, 0.1 until it is set: A pixel is filtered if a neighbour's disparity differs by this share of
    # all disparities. It is 0 to 1e6.
    #
    # - `max_disc_threshold`, 0.2 until it is set: A difference of disparities counts for at most this share of all
    # disparities. It is 0 to 1e6.
    #
    # - `sigma_range`, 10 until it is set: The sigma of the Gaussian that weighs differences of colour. It is 1e-6 to
    # 1e6.
    # @param ndisp [Integer]
    # @param radius [Integer]
    # @param iters [Integer]
    def initialize(ndisp = 64, radius = 3, iters = 1)
      handle = GpuCV::Native.gpucv_cuda_disparity_bilateral_filter_new(ndisp, radius, iters)
      own(handle)
    end

    # The number of disparities, in the map's units, of which the thresholds are shares. It is 1 to 65536.
    # @return [Integer]
    def ndisp
      GpuCV::Native.gpucv_cuda_disparity_bilateral_filter_get_ndisp(self)
    end

    # The number of disparities, in the map's units, of which the thresholds are shares. It is 1 to 65536.
    # @param ndisp [Integer]
    # @return [void]
    def ndisp=(ndisp)
      GpuCV::Native.gpucv_cuda_disparity_bilateral_filter_set_ndisp(self, ndisp)
    end

    # How far the window extends from its middle. It is 1 to 64.
    # @return [Integer]
    def radius
      GpuCV::Native.gpucv_cuda_disparity_bilateral_filter_get_radius(self)
    end

    # How far the window extends from its middle. It is 1 to 64.
    # @param radius [Integer]
    # @return [void]
    def radius=(radius)
      GpuCV::Native.gpucv_cuda_disparity_bilateral_filter_set_radius(self, radius)
    end

    # How often each pixel is filtered. It is 1 to 100.
    # @return [Integer]
    def iters
      GpuCV::Native.gpucv_cuda_disparity_bilateral_filter_get_iters(self)
    end

    # How often each pixel is filtered. It is 1 to 100.
    # @param iters [Integer]
    # @return [void]
    def iters=(iters)
      GpuCV::Native.gpucv_cuda_disparity_bilateral_filter_set_iters(self, iters)
    end

    # A pixel is filtered if a neighbour's disparity differs by this share of all disparities. It is 0 to 1e6.
    # @return [Float]
    def edge_threshold
      GpuCV::Native.gpucv_cuda_disparity_bilateral_filter_get_edge_threshold(self)
    end

    # A pixel is filtered if a neighbour's disparity differs by this share of all disparities. It is 0 to 1e6.
    # @param edge_threshold [Numeric]
    # @return [void]
    def edge_threshold=(edge_threshold)
      GpuCV::Native.gpucv_cuda_disparity_bilateral_filter_set_edge_threshold(self, edge_threshold)
    end

    # A difference of disparities counts for at most this share of all disparities. It is 0 to 1e6.
    # @return [Float]
    def max_disc_threshold
      GpuCV::Native.gpucv_cuda_disparity_bilateral_filter_get_max_disc_threshold(self)
    end

    # A difference of disparities counts for at most this share of all disparities. It is 0 to 1e6.
    # @param max_disc_threshold [Numeric]
    # @return [void]
    def max_disc_threshold=(max_disc_threshold)
      GpuCV::Native.gpucv_cuda_disparity_bilateral_filter_set_max_disc_threshold(self, max_disc_threshold)
    end

    # The sigma of the Gaussian that weighs differences of colour. It is 1e-6 to 1e6.
    # @return [Float]
    def sigma_range
      GpuCV::Native.gpucv_cuda_disparity_bilateral_filter_get_sigma_range(self)
    end

    # The sigma of the Gaussian that weighs differences of colour. It is 1e-6 to 1e6.
    # @param sigma_range [Numeric]
    # @return [void]
    def sigma_range=(sigma_range)
      GpuCV::Native.gpucv_cuda_disparity_bilateral_filter_set_sigma_range(self, sigma_range)
    end

    # Filters `disparity` along the edges of `image`. `dst` gets its size and type, and its outermost pixels unchanged.
    #
    # A call takes memory for one more disparity map.
    #
    # Types: `disparity` is 8UC1 or 16SC1. `image` has its size, and is 8UC1, 8UC3 or 8UC4, whose alpha is ignored.
    #
    # Unlike OpenCV CUDA: It updates pixels while others read them, so a few of its pixels differ from run to run, and
    # from these.
    # @param disparity [GpuCV::Image]
    # @param image [GpuCV::Image]
    # @param dst [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] dst
    def apply(disparity, image, dst = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if dst == :new
      dst = GpuCV::Destination.like(disparity, image) if dst == :new
      GpuCV::Native.gpucv_cuda_disparity_bilateral_filter_apply(self, disparity, image, dst, stream)
      dst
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

    # A stream on the current device. On OpenCL, the events of a `timed` stream have more exact times.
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

    # A new event, which is reached when the work so far of all the current device's streams is done.
    #
    # On CUDA it is recorded on the default stream.
    # @return [GpuCV::Event]
    def self.after_all
      GpuCV::Native.gpucv_event_after_all
    end

    # The event's `cudaEvent_t` or `cl_event`.
    # @return [FFI::Pointer]
    def native_handle
      GpuCV::Native.gpucv_event_handle(self)
    end

    # Whether the event has been reached.
    # @return [Boolean]
    def completed?
      GpuCV::Native.gpucv_event_completed(self)
    end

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

  # Tells when gpucv has finished with device memory that you wrapped, without waiting for it.
  class Loan < GpuCV::Resource
    released_by :gpucv_loan_release

    # Starts to watch the memory of an image that you wrapped.
    # @param array [GpuCV::Image]
    def initialize(array)
      handle = GpuCV::Native.gpucv_loan_new(array)
      own(handle)
    end

    # Whether no array, pipeline or object holds the memory, and all work on it is done. You may then free it.
    #
    # `stream` is best the one that used the memory last. If it is over your own handle, that must outlive the loan.
    # @param stream [GpuCV::Stream]
    # @return [Boolean]
    def over?(stream: nil)
      GpuCV::Native.gpucv_loan_is_over(self, stream)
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

  # Zivkovic's mixture of Gaussians, in which each pixel has only as many modes as it needs. It can tell shadows apart.
  class CudaBackgroundSubtractorMOG2 < GpuCV::CudaBackgroundSubtractor
    # Zivkovic's mixture of Gaussians, in which each pixel has only as many modes as it needs. It can tell shadows
    # apart.
    #
    # The model takes 1 byte a pixel, and for each of `n_mixtures` 16 more for 8U colours, 20 for other colours, or 12
    # for grey: 168 MB for 1920x1080 BGR.
    #
    # - `history`: The automatic learning rate is 1 over twice the count of frames, or over this if it is less. 0 means
    # 500. It is 0 to 2147483647.
    #
    # - `var_threshold`: A pixel is background within this squared distance of a background mode, in variances. 0 means
    # 16. It is 0 to 1e12.
    #
    # - `detect_shadows`: Whether shadows get `shadow_value` in the mask, and not 255.
    #
    # - `n_mixtures`, 5 until it is set: The most modes that a pixel has. A change restarts the model. It is 1 to 16.
    #
    # - `background_ratio`, 0.9 until it is set: The background is the heaviest modes, until their weights add up to
    # this. It is 0 to 1.
    #
    # - `var_threshold_gen`, 9 until it is set: A pixel updates a mode within this squared distance, in variances. If
    # there is none, it starts a new one. It is 0 to 1e12.
    #
    # - `var_init`, 15 until it is set: The variance of a new mode. It is 0 to 1e12.
    #
    # - `var_min`, 4 until it is set: The least variance of a mode. It is 0 to 1e12.
    #
    # - `var_max`, 75 until it is set: The largest variance of a mode. It is 0 to 1e12.
    #
    # - `complexity_reduction_threshold`, 0.05 until it is set: Each frame takes this times the learning rate from every
    # weight, and drops the modes with less than that left. It is 0 to 1.
    #
    # - `shadow_value`, 127 until it is set: The value of a shadow in the mask. It is 0 to 255.
    #
    # - `shadow_threshold`, 0.5 until it is set: A shadow keeps at least this share of the background's brightness. It
    # is 0 to 1.
    #
    # Unlike CPU OpenCV: Its masks are the same, but for rare pixels that rounding decides. It also uses a fourth
    # channel.
    # @param history [Integer]
    # @param var_threshold [Numeric]
    # @param detect_shadows [Boolean]
    def initialize(history: 500, var_threshold: 16, detect_shadows: true)
      handle = GpuCV::Native.gpucv_cuda_background_subtractor_mog2_new(history, var_threshold, detect_shadows)
      own(handle)
    end

    # The automatic learning rate is 1 over twice the count of frames, or over this if it is less. 0 means 500. It is 0
    # to 2147483647.
    # @return [Integer]
    def history
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_get_history(self)
    end

    # The automatic learning rate is 1 over twice the count of frames, or over this if it is less. 0 means 500. It is 0
    # to 2147483647.
    # @param history [Integer]
    # @return [void]
    def history=(history)
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_set_history(self, history)
    end

    # A pixel is background within this squared distance of a background mode, in variances. 0 means 16. It is 0 to
    # 1e12.
    # @return [Float]
    def var_threshold
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_get_var_threshold(self)
    end

    # A pixel is background within this squared distance of a background mode, in variances. 0 means 16. It is 0 to
    # 1e12.
    # @param var_threshold [Numeric]
    # @return [void]
    def var_threshold=(var_threshold)
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_set_var_threshold(self, var_threshold)
    end

    # Whether shadows get `shadow_value` in the mask, and not 255.
    # @return [Boolean]
    def detect_shadows
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_get_detect_shadows(self)
    end

    # Whether shadows get `shadow_value` in the mask, and not 255.
    # @param detect_shadows [Boolean]
    # @return [void]
    def detect_shadows=(detect_shadows)
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_set_detect_shadows(self, detect_shadows)
    end

    # The most modes that a pixel has. A change restarts the model. It is 1 to 16.
    # @return [Integer]
    def n_mixtures
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_get_n_mixtures(self)
    end

    # The most modes that a pixel has. A change restarts the model. It is 1 to 16.
    # @param n_mixtures [Integer]
    # @return [void]
    def n_mixtures=(n_mixtures)
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_set_n_mixtures(self, n_mixtures)
    end

    # The background is the heaviest modes, until their weights add up to this. It is 0 to 1.
    # @return [Float]
    def background_ratio
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_get_background_ratio(self)
    end

    # The background is the heaviest modes, until their weights add up to this. It is 0 to 1.
    # @param background_ratio [Numeric]
    # @return [void]
    def background_ratio=(background_ratio)
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_set_background_ratio(self, background_ratio)
    end

    # A pixel updates a mode within this squared distance, in variances. If there is none, it starts a new one. It is 0
    # to 1e12.
    # @return [Float]
    def var_threshold_gen
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_get_var_threshold_gen(self)
    end

    # A pixel updates a mode within this squared distance, in variances. If there is none, it starts a new one. It is 0
    # to 1e12.
    # @param var_threshold_gen [Numeric]
    # @return [void]
    def var_threshold_gen=(var_threshold_gen)
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_set_var_threshold_gen(self, var_threshold_gen)
    end

    # The variance of a new mode. It is 0 to 1e12.
    # @return [Float]
    def var_init
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_get_var_init(self)
    end

    # The variance of a new mode. It is 0 to 1e12.
    # @param var_init [Numeric]
    # @return [void]
    def var_init=(var_init)
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_set_var_init(self, var_init)
    end

    # The least variance of a mode. It is 0 to 1e12.
    # @return [Float]
    def var_min
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_get_var_min(self)
    end

    # The least variance of a mode. It is 0 to 1e12.
    # @param var_min [Numeric]
    # @return [void]
    def var_min=(var_min)
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_set_var_min(self, var_min)
    end

    # The largest variance of a mode. It is 0 to 1e12.
    # @return [Float]
    def var_max
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_get_var_max(self)
    end

    # The largest variance of a mode. It is 0 to 1e12.
    # @param var_max [Numeric]
    # @return [void]
    def var_max=(var_max)
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_set_var_max(self, var_max)
    end

    # Each frame takes this times the learning rate from every weight, and drops the modes with less than that left. It
    # is 0 to 1.
    # @return [Float]
    def complexity_reduction_threshold
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_get_complexity_reduction_threshold(self)
    end

    # Each frame takes this times the learning rate from every weight, and drops the modes with less than that left. It
    # is 0 to 1.
    # @param complexity_reduction_threshold [Numeric]
    # @return [void]
    def complexity_reduction_threshold=(complexity_reduction_threshold)
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_set_complexity_reduction_threshold(
        self,
        complexity_reduction_threshold
      )
    end

    # The value of a shadow in the mask. It is 0 to 255.
    # @return [Integer]
    def shadow_value
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_get_shadow_value(self)
    end

    # The value of a shadow in the mask. It is 0 to 255.
    # @param shadow_value [Integer]
    # @return [void]
    def shadow_value=(shadow_value)
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_set_shadow_value(self, shadow_value)
    end

    # A shadow keeps at least this share of the background's brightness. It is 0 to 1.
    # @return [Float]
    def shadow_threshold
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_get_shadow_threshold(self)
    end

    # A shadow keeps at least this share of the background's brightness. It is 0 to 1.
    # @param shadow_threshold [Numeric]
    # @return [void]
    def shadow_threshold=(shadow_threshold)
      GpuCV::Native.gpucv_cuda_background_subtractor_mog2_set_shadow_threshold(self, shadow_threshold)
    end
  end

  # KaewTraKulPong and Bowden's mixture of Gaussians.
  class CudaBackgroundSubtractorMOG < GpuCV::CudaBackgroundSubtractor
    # KaewTraKulPong and Bowden's mixture of Gaussians.
    #
    # The model takes 1 byte a pixel, and for each of `n_mixtures` 28 more for colours, or 16 for grey: 292 MB for
    # 1920x1080 BGR.
    #
    # - `history`: The automatic learning rate is 1 over the count of frames, up to this many. 0 means 200. It is 0 to
    # 2147483647.
    #
    # - `n_mixtures`: The most modes that a pixel has. 0 means 5. A change restarts the model. It is 0 to 16.
    #
    # - `background_ratio`: The background is the first modes, until their weights add up to more than this. 0 means
    # 0.95. It is 0 to 1.
    #
    # - `noise_sigma`: The least deviation of a mode, in each channel. 0 means 15. It is 0 to 1e6.
    #
    # Unlike OpenCV CUDA: `n_mixtures` may be more than 8.
    # @param history [Integer]
    # @param n_mixtures [Integer]
    # @param background_ratio [Numeric]
    # @param noise_sigma [Numeric]
    def initialize(history: 200, n_mixtures: 5, background_ratio: 0.7, noise_sigma: 0)
      handle = GpuCV::Native.gpucv_cuda_background_subtractor_mog_new(
        history,
        n_mixtures,
        background_ratio,
        noise_sigma
      )
      own(handle)
    end

    # The automatic learning rate is 1 over the count of frames, up to this many. 0 means 200. It is 0 to 2147483647.
    # @return [Integer]
    def history
      GpuCV::Native.gpucv_cuda_background_subtractor_mog_get_history(self)
    end

    # The automatic learning rate is 1 over the count of frames, up to this many. 0 means 200. It is 0 to 2147483647.
    # @param history [Integer]
    # @return [void]
    def history=(history)
      GpuCV::Native.gpucv_cuda_background_subtractor_mog_set_history(self, history)
    end

    # The most modes that a pixel has. 0 means 5. A change restarts the model. It is 0 to 16.
    # @return [Integer]
    def n_mixtures
      GpuCV::Native.gpucv_cuda_background_subtractor_mog_get_n_mixtures(self)
    end

    # The most modes that a pixel has. 0 means 5. A change restarts the model. It is 0 to 16.
    # @param n_mixtures [Integer]
    # @return [void]
    def n_mixtures=(n_mixtures)
      GpuCV::Native.gpucv_cuda_background_subtractor_mog_set_n_mixtures(self, n_mixtures)
    end

    # The background is the first modes, until their weights add up to more than this. 0 means 0.95. It is 0 to 1.
    # @return [Float]
    def background_ratio
      GpuCV::Native.gpucv_cuda_background_subtractor_mog_get_background_ratio(self)
    end

    # The background is the first modes, until their weights add up to more than this. 0 means 0.95. It is 0 to 1.
    # @param background_ratio [Numeric]
    # @return [void]
    def background_ratio=(background_ratio)
      GpuCV::Native.gpucv_cuda_background_subtractor_mog_set_background_ratio(self, background_ratio)
    end

    # The least deviation of a mode, in each channel. 0 means 15. It is 0 to 1e6.
    # @return [Float]
    def noise_sigma
      GpuCV::Native.gpucv_cuda_background_subtractor_mog_get_noise_sigma(self)
    end

    # The least deviation of a mode, in each channel. 0 means 15. It is 0 to 1e6.
    # @param noise_sigma [Numeric]
    # @return [void]
    def noise_sigma=(noise_sigma)
      GpuCV::Native.gpucv_cuda_background_subtractor_mog_set_noise_sigma(self, noise_sigma)
    end
  end

  # Godbehere, Matsukawa and Goldberg's model: a histogram of each pixel's colours, and Bayes's rule.
  class CudaBackgroundSubtractorGMG < GpuCV::CudaBackgroundSubtractor
    # Godbehere, Matsukawa and Goldberg's model: a histogram of each pixel's colours, and Bayes's rule.
    #
    # The model takes 1 byte a pixel, and 8 more for each of `max_features`: 1064 MB for 1920x1080.
    #
    # - `initialization_frames`: The first frames, which count equally and have no foreground. It is 1 to 1000000000.
    #
    # - `decision_threshold`: A pixel is foreground if its probability of being so is above this. It is 0 to 1.
    #
    # - `max_features`, 64 until it is set: The most colours in a pixel's histogram. A change restarts the model. It is
    # 1 to 255.
    #
    # - `default_learning_rate`, 0.025 until it is set: The weight of each frame after the first ones. It is 0 to 1.
    #
    # - `quantization_levels`, 16 until it is set: The steps from `min_val` to `max_val` in which each channel is
    # counted. It is 1 to 255.
    #
    # - `background_prior`, 0.8 until it is set: The probability that a pixel is background, before its colour is seen.
    # It is 0 to 1.
    #
    # - `smoothing_radius`, 7 until it is set: The side of the median filter that smooths the mask. An even one means
    # the next odd one, so 0 means none. It is 0 to 127.
    #
    # - `update_background_model`, true until it is set: Whether frames are learnt.
    #
    # - `min_val`, 0 until it is set: The least value in the frames. It is -1e30 to 1e30.
    #
    # - `max_val`, 0 until it is set: The largest value in the frames. Unless it is above `min_val`, it is 255 for 8U,
    # 65535 for 16U and 1 for 32F. It is -1e30 to 1e30.
    #
    # Unlike CPU OpenCV: It forgets the first frames when they end, so that its next mask is all foreground. This keeps
    # them.
    # @param initialization_frames [Integer]
    # @param decision_threshold [Numeric]
    def initialize(initialization_frames: 120, decision_threshold: 0.8)
      handle = GpuCV::Native.gpucv_cuda_background_subtractor_gmg_new(initialization_frames, decision_threshold)
      own(handle)
    end

    # The first frames, which count equally and have no foreground. It is 1 to 1000000000.
    # @return [Integer]
    def initialization_frames
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_get_initialization_frames(self)
    end

    # The first frames, which count equally and have no foreground. It is 1 to 1000000000.
    # @param initialization_frames [Integer]
    # @return [void]
    def initialization_frames=(initialization_frames)
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_set_initialization_frames(self, initialization_frames)
    end

    # A pixel is foreground if its probability of being so is above this. It is 0 to 1.
    # @return [Float]
    def decision_threshold
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_get_decision_threshold(self)
    end

    # A pixel is foreground if its probability of being so is above this. It is 0 to 1.
    # @param decision_threshold [Numeric]
    # @return [void]
    def decision_threshold=(decision_threshold)
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_set_decision_threshold(self, decision_threshold)
    end

    # The most colours in a pixel's histogram. A change restarts the model. It is 1 to 255.
    # @return [Integer]
    def max_features
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_get_max_features(self)
    end

    # The most colours in a pixel's histogram. A change restarts the model. It is 1 to 255.
    # @param max_features [Integer]
    # @return [void]
    def max_features=(max_features)
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_set_max_features(self, max_features)
    end

    # The weight of each frame after the first ones. It is 0 to 1.
    # @return [Float]
    def default_learning_rate
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_get_default_learning_rate(self)
    end

    # The weight of each frame after the first ones. It is 0 to 1.
    # @param default_learning_rate [Numeric]
    # @return [void]
    def default_learning_rate=(default_learning_rate)
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_set_default_learning_rate(self, default_learning_rate)
    end

    # The steps from `min_val` to `max_val` in which each channel is counted. It is 1 to 255.
    # @return [Integer]
    def quantization_levels
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_get_quantization_levels(self)
    end

    # The steps from `min_val` to `max_val` in which each channel is counted. It is 1 to 255.
    # @param quantization_levels [Integer]
    # @return [void]
    def quantization_levels=(quantization_levels)
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_set_quantization_levels(self, quantization_levels)
    end

    # The probability that a pixel is background, before its colour is seen. It is 0 to 1.
    # @return [Float]
    def background_prior
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_get_background_prior(self)
    end

    # The probability that a pixel is background, before its colour is seen. It is 0 to 1.
    # @param background_prior [Numeric]
    # @return [void]
    def background_prior=(background_prior)
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_set_background_prior(self, background_prior)
    end

    # The side of the median filter that smooths the mask. An even one means the next odd one, so 0 means none. It is 0
    # to 127.
    # @return [Integer]
    def smoothing_radius
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_get_smoothing_radius(self)
    end

    # The side of the median filter that smooths the mask. An even one means the next odd one, so 0 means none. It is 0
    # to 127.
    # @param smoothing_radius [Integer]
    # @return [void]
    def smoothing_radius=(smoothing_radius)
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_set_smoothing_radius(self, smoothing_radius)
    end

    # Whether frames are learnt.
    # @return [Boolean]
    def update_background_model
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_get_update_background_model(self)
    end

    # Whether frames are learnt.
    # @param update_background_model [Boolean]
    # @return [void]
    def update_background_model=(update_background_model)
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_set_update_background_model(self, update_background_model)
    end

    # The least value in the frames. It is -1e30 to 1e30.
    # @return [Float]
    def min_val
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_get_min_val(self)
    end

    # The least value in the frames. It is -1e30 to 1e30.
    # @param min_val [Numeric]
    # @return [void]
    def min_val=(min_val)
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_set_min_val(self, min_val)
    end

    # The largest value in the frames. Unless it is above `min_val`, it is 255 for 8U, 65535 for 16U and 1 for 32F. It
    # is -1e30 to 1e30.
    # @return [Float]
    def max_val
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_get_max_val(self)
    end

    # The largest value in the frames. Unless it is above `min_val`, it is 255 for 8U, 65535 for 16U and 1 for 32F. It
    # is -1e30 to 1e30.
    # @param max_val [Numeric]
    # @return [void]
    def max_val=(max_val)
      GpuCV::Native.gpucv_cuda_background_subtractor_gmg_set_max_val(self, max_val)
    end
  end

  # A matcher that compares each query with every train row. Each row of an image is one descriptor.
  class CudaBFMatcher < GpuCV::DescriptorMatcher
    # A matcher that compares each query with every train row. Each row of an image is one descriptor.
    #
    # Matches come in the order of their distances, and on a tie the earlier image and the lower index win. An infinite
    # or NaN distance is no match. Without queries or without train rows, a result is empty. Descriptors whose number is
    # still on the device, as ORB leaves them, are matched without a wait unless there is a mask.
    #
    # A mask is 8UC1, with a row for each query and a column for each train row, and 0 forbids a pair. The overloads
    # without train descriptors match with the collection. They take no masks or one for each image, and an empty one
    # allows all.
    #
    # A call takes memory for a copy of the descriptors, and a few KB for each query at most. For more than two matches
    # of each query, it also takes 32 MB or 256 bytes for each train row, whichever is more.
    #
    # One or two matches without a mask are fastest, on NVIDIA's cards from compute capability 8.0 on: for Hamming of up
    # to 512 bytes, and for L2 of 25 to 256 elements. L2 slows down where many train rows are almost equally near a
    # query. Each 512 matches of one query take another pass over its distances.
    #
    # Types: Rows of one length and type, of up to 2^24 bytes; up to 2^26 queries and 2^27 train rows. The Hamming
    # distances take every integer depth. The others take every depth and are summed in 32F, but L1 of 8U in integers.
    #
    # Unlike OpenCV CUDA: Takes every depth with every distance, and also L2Sqr and Hamming2.
    # @param distance_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DistanceType}
    def initialize(distance_type)
      handle = GpuCV::Native.gpucv_cuda_bf_matcher_new(distance_type)
      own(handle)
    end
  end

  # Harris's measure: det(M) - k trace(M)^2, where M sums the products of the derivatives over a block.
  class CudaHarrisCorner < GpuCV::CudaCornernessCriteria
    # Harris's measure: det(M) - k trace(M)^2, where M sums the products of the derivatives over a block.
    #
    # The block's side is 1 to 127. `k_size` is the side of Sobel's window: 1, 3, 5 or 7, or -1 for Scharr's.
    #
    # Types: 8UC1 and 32FC1.
    #
    # Unlike OpenCV CUDA: Every border is supported.
    # @param src_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param src_channels [Integer]
    # @param block_size [Integer]
    # @param k_size [Integer]
    # @param k [Numeric]
    # @param border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    def initialize(src_depth, src_channels, block_size, k_size, k, border_type: :reflect101)
      handle = GpuCV::Native.gpucv_cuda_harris_corner_new(src_depth, src_channels, block_size, k_size, k, border_type)
      own(handle)
    end
  end

  # Shi and Tomasi's measure: the smaller eigenvalue of M, which sums the products of the derivatives over a block.
  class CudaMinEigenValCorner < GpuCV::CudaCornernessCriteria
    # Shi and Tomasi's measure: the smaller eigenvalue of M, which sums the products of the derivatives over a block.
    #
    # The block's side is 1 to 127. `k_size` is the side of Sobel's window: 1, 3, 5 or 7, or -1 for Scharr's.
    #
    # Types: 8UC1 and 32FC1.
    #
    # Unlike OpenCV CUDA: Every border is supported.
    # @param src_depth [Symbol, Array<Symbol>, Integer] of {GpuCV::DepthType}
    # @param src_channels [Integer]
    # @param block_size [Integer]
    # @param k_size [Integer]
    # @param border_type [Symbol, Array<Symbol>, Integer] of {GpuCV::BorderType}
    def initialize(src_depth, src_channels, block_size, k_size, border_type: :reflect101)
      handle = GpuCV::Native.gpucv_cuda_min_eigen_val_corner_new(
        src_depth,
        src_channels,
        block_size,
        k_size,
        border_type
      )
      own(handle)
    end
  end

  # Rublee, Rabaud, Konolige and Bradski's ORB: oriented FAST corners on a pyramid, with descriptors of 32 bytes.
  class CudaORBDetector < GpuCV::CudaFeature2DAsync
    # Rublee, Rabaud, Konolige and Bradski's ORB: oriented FAST corners on a pyramid, with descriptors of 32 bytes.
    #
    # Keypoints come level by level, the strongest first. The asynchronous calls give them as 6 rows of 32FC1: x, y,
    # response, angle in degrees, octave and size. With the default levels it needs 8 bytes of memory for each pixel,
    # and 13 with the blur. Ranking takes time in the square of a level's keypoints, which shows from about 100,000.
    #
    # - `max_features`: The most keypoints to give. Each level has a share of them, in proportion to its width. It is 0
    # to 1048576.
    #
    # - `scale_factor`: How many times wider each level is than the next. It is 1 to 16.
    #
    # - `n_levels`: The number of levels. It is 1 to 64.
    #
    # - `edge_threshold`: No keypoint is found within this many pixels of its level's edge. It is 0 to 32767.
    #
    # - `first_level`: The level that the image itself is. Those before it are enlarged. It is 0 to 63.
    #
    # - `wta_k`: The pixels in each comparison. With 3 or 4, two bits of the descriptor say which is the brightest. It
    # is 2 to 4.
    #
    # - `score_type`: What corners are ranked by.
    #
    # - `patch_size`: The side of the patch that gives the angle and the descriptor. Only 31 has a learned pattern. It
    # is 2 to 255.
    #
    # - `fast_threshold`: FAST's threshold. It is 0 to 255.
    #
    # - `blur_for_descriptor`: Whether descriptors are taken from blurred levels, as the CPU's always are.
    #
    # Unlike OpenCV CUDA: The same image always gives the same keypoints. Each lies where the mask is not 0, on every
    # level.
    #
    # Unlike CPU OpenCV: Levels are sampled with their top left corners aligned, as in OpenCV CUDA, so the keypoints of
    # smaller levels differ a little. Ties never add keypoints beyond a level's share.
    # @param max_features [Integer]
    # @param scale_factor [Numeric]
    # @param n_levels [Integer]
    # @param edge_threshold [Integer]
    # @param first_level [Integer]
    # @param wta_k [Integer]
    # @param score_type [Symbol, Array<Symbol>, Integer] of {GpuCV::ScoreType}
    # @param patch_size [Integer]
    # @param fast_threshold [Integer]
    # @param blur_for_descriptor [Boolean]
    def initialize(
      max_features: 500,
      scale_factor: 1.2,
      n_levels: 8,
      edge_threshold: 31,
      first_level: 0,
      wta_k: 2,
      score_type: :harris,
      patch_size: 31,
      fast_threshold: 20,
      blur_for_descriptor: false
    )
      handle = GpuCV::Native.gpucv_cuda_orb_detector_new(
        max_features,
        scale_factor,
        n_levels,
        edge_threshold,
        first_level,
        wta_k,
        score_type,
        patch_size,
        fast_threshold,
        blur_for_descriptor
      )
      own(handle)
    end

    # The most keypoints to give. Each level has a share of them, in proportion to its width. It is 0 to 1048576.
    # @return [Integer]
    def max_features
      GpuCV::Native.gpucv_cuda_orb_detector_get_max_features(self)
    end

    # The most keypoints to give. Each level has a share of them, in proportion to its width. It is 0 to 1048576.
    # @param max_features [Integer]
    # @return [void]
    def max_features=(max_features)
      GpuCV::Native.gpucv_cuda_orb_detector_set_max_features(self, max_features)
    end

    # How many times wider each level is than the next. It is 1 to 16.
    # @return [Float]
    def scale_factor
      GpuCV::Native.gpucv_cuda_orb_detector_get_scale_factor(self)
    end

    # How many times wider each level is than the next. It is 1 to 16.
    # @param scale_factor [Numeric]
    # @return [void]
    def scale_factor=(scale_factor)
      GpuCV::Native.gpucv_cuda_orb_detector_set_scale_factor(self, scale_factor)
    end

    # The number of levels. It is 1 to 64.
    # @return [Integer]
    def n_levels
      GpuCV::Native.gpucv_cuda_orb_detector_get_n_levels(self)
    end

    # The number of levels. It is 1 to 64.
    # @param n_levels [Integer]
    # @return [void]
    def n_levels=(n_levels)
      GpuCV::Native.gpucv_cuda_orb_detector_set_n_levels(self, n_levels)
    end

    # No keypoint is found within this many pixels of its level's edge. It is 0 to 32767.
    # @return [Integer]
    def edge_threshold
      GpuCV::Native.gpucv_cuda_orb_detector_get_edge_threshold(self)
    end

    # No keypoint is found within this many pixels of its level's edge. It is 0 to 32767.
    # @param edge_threshold [Integer]
    # @return [void]
    def edge_threshold=(edge_threshold)
      GpuCV::Native.gpucv_cuda_orb_detector_set_edge_threshold(self, edge_threshold)
    end

    # The level that the image itself is. Those before it are enlarged. It is 0 to 63.
    # @return [Integer]
    def first_level
      GpuCV::Native.gpucv_cuda_orb_detector_get_first_level(self)
    end

    # The level that the image itself is. Those before it are enlarged. It is 0 to 63.
    # @param first_level [Integer]
    # @return [void]
    def first_level=(first_level)
      GpuCV::Native.gpucv_cuda_orb_detector_set_first_level(self, first_level)
    end

    # The pixels in each comparison. With 3 or 4, two bits of the descriptor say which is the brightest. It is 2 to 4.
    # @return [Integer]
    def wta_k
      GpuCV::Native.gpucv_cuda_orb_detector_get_wta_k(self)
    end

    # The pixels in each comparison. With 3 or 4, two bits of the descriptor say which is the brightest. It is 2 to 4.
    # @param wta_k [Integer]
    # @return [void]
    def wta_k=(wta_k)
      GpuCV::Native.gpucv_cuda_orb_detector_set_wta_k(self, wta_k)
    end

    # What corners are ranked by.
    # @return [Symbol]
    def score_type
      GpuCV::Native.gpucv_cuda_orb_detector_get_score_type(self)
    end

    # What corners are ranked by.
    # @param score_type [Symbol, Array<Symbol>, Integer] of {GpuCV::ScoreType}
    # @return [void]
    def score_type=(score_type)
      GpuCV::Native.gpucv_cuda_orb_detector_set_score_type(self, score_type)
    end

    # The side of the patch that gives the angle and the descriptor. Only 31 has a learned pattern. It is 2 to 255.
    # @return [Integer]
    def patch_size
      GpuCV::Native.gpucv_cuda_orb_detector_get_patch_size(self)
    end

    # The side of the patch that gives the angle and the descriptor. Only 31 has a learned pattern. It is 2 to 255.
    # @param patch_size [Integer]
    # @return [void]
    def patch_size=(patch_size)
      GpuCV::Native.gpucv_cuda_orb_detector_set_patch_size(self, patch_size)
    end

    # FAST's threshold. It is 0 to 255.
    # @return [Integer]
    def fast_threshold
      GpuCV::Native.gpucv_cuda_orb_detector_get_fast_threshold(self)
    end

    # FAST's threshold. It is 0 to 255.
    # @param fast_threshold [Integer]
    # @return [void]
    def fast_threshold=(fast_threshold)
      GpuCV::Native.gpucv_cuda_orb_detector_set_fast_threshold(self, fast_threshold)
    end

    # Whether descriptors are taken from blurred levels, as the CPU's always are.
    # @return [Boolean]
    def blur_for_descriptor
      GpuCV::Native.gpucv_cuda_orb_detector_get_blur_for_descriptor(self)
    end

    # Whether descriptors are taken from blurred levels, as the CPU's always are.
    # @param blur_for_descriptor [Boolean]
    # @return [void]
    def blur_for_descriptor=(blur_for_descriptor)
      GpuCV::Native.gpucv_cuda_orb_detector_set_blur_for_descriptor(self, blur_for_descriptor)
    end
  end

  # Rosten and Drummond's FAST corners: the keypoints of CPU OpenCV's FAST, in its order, which is row order.
  class CudaFastFeatureDetector < GpuCV::CudaFeature2DAsync
    # Rosten and Drummond's FAST corners: the keypoints of CPU OpenCV's FAST, in its order, which is row order.
    #
    # The asynchronous calls give them as 2 rows of 32FC1: x and y as two 16S, and the response. That is the highest
    # threshold at which the pixel is a corner, or 0 without suppression. It needs a byte of memory for each pixel.
    #
    # - `threshold`: An arc's pixels must all be brighter than the centre by more than this, or all darker. It is 0 to
    # 255.
    #
    # - `nonmax_suppression`: Whether a corner must be stronger than its eight neighbours.
    #
    # - `detector_type`: The ring and the arc.
    #
    # - `max_num_points`: The most keypoints to give. It is 0 to 2147483647.
    #
    # Unlike OpenCV CUDA: If there are too many corners, the strongest are kept, and of equal ones the first. All three
    # types are supported. As on the CPU, the mask applies after the suppression.
    # @param threshold [Integer]
    # @param nonmax_suppression [Boolean]
    # @param detector_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DetectorType}
    # @param max_num_points [Integer]
    def initialize(threshold: 10, nonmax_suppression: true, detector_type: :type9_16, max_num_points: 5000)
      handle = GpuCV::Native.gpucv_cuda_fast_feature_detector_new(
        threshold,
        nonmax_suppression,
        detector_type,
        max_num_points
      )
      own(handle)
    end

    # An arc's pixels must all be brighter than the centre by more than this, or all darker. It is 0 to 255.
    # @return [Integer]
    def threshold
      GpuCV::Native.gpucv_cuda_fast_feature_detector_get_threshold(self)
    end

    # An arc's pixels must all be brighter than the centre by more than this, or all darker. It is 0 to 255.
    # @param threshold [Integer]
    # @return [void]
    def threshold=(threshold)
      GpuCV::Native.gpucv_cuda_fast_feature_detector_set_threshold(self, threshold)
    end

    # Whether a corner must be stronger than its eight neighbours.
    # @return [Boolean]
    def nonmax_suppression
      GpuCV::Native.gpucv_cuda_fast_feature_detector_get_nonmax_suppression(self)
    end

    # Whether a corner must be stronger than its eight neighbours.
    # @param nonmax_suppression [Boolean]
    # @return [void]
    def nonmax_suppression=(nonmax_suppression)
      GpuCV::Native.gpucv_cuda_fast_feature_detector_set_nonmax_suppression(self, nonmax_suppression)
    end

    # The ring and the arc.
    # @return [Symbol]
    def detector_type
      GpuCV::Native.gpucv_cuda_fast_feature_detector_get_detector_type(self)
    end

    # The ring and the arc.
    # @param detector_type [Symbol, Array<Symbol>, Integer] of {GpuCV::DetectorType}
    # @return [void]
    def detector_type=(detector_type)
      GpuCV::Native.gpucv_cuda_fast_feature_detector_set_detector_type(self, detector_type)
    end

    # The most keypoints to give. It is 0 to 2147483647.
    # @return [Integer]
    def max_num_points
      GpuCV::Native.gpucv_cuda_fast_feature_detector_get_max_num_points(self)
    end

    # The most keypoints to give. It is 0 to 2147483647.
    # @param max_num_points [Integer]
    # @return [void]
    def max_num_points=(max_num_points)
      GpuCV::Native.gpucv_cuda_fast_feature_detector_set_max_num_points(self, max_num_points)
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

  # Ballard's transform, which finds a template that is neither turned nor scaled.
  class CudaGeneralizedHoughBallard < GpuCV::CudaGeneralizedHough
    # Ballard's transform, which finds a template that is neither turned nor scaled.
    #
    # A detection needs about 15 bytes for each pixel, and 16 for each cell of the votes.
    #
    # - `canny_low_thresh`, 50 until it is set: The lower threshold of Canny's detector, for a template or an image that
    # is given in grey. It is 0 to 2147483647.
    #
    # - `canny_high_thresh`, 100 until it is set: The higher threshold of Canny's detector. It is 0 to 2147483647.
    #
    # - `min_dist`, 1 until it is set: The least distance between two results. 1 or less means any.
    #
    # - `dp`, 1 until it is set: The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
    #
    # - `max_buffer_size`, 10000 until it is set: The most results. Those with the most votes are kept. It is 1 to
    # 2147483647.
    #
    # - `levels`, 360 until it is set: The number of gradient directions that are told apart. It is 1 to 7200.
    #
    # - `votes_threshold`, 100 until it is set: A position needs more votes than this. It is 0 to 2147483647.
    def initialize
      handle = GpuCV::Native.gpucv_cuda_generalized_hough_ballard_new
      own(handle)
    end

    # The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to 2147483647.
    # @return [Integer]
    def canny_low_thresh
      GpuCV::Native.gpucv_cuda_generalized_hough_ballard_get_canny_low_thresh(self)
    end

    # The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to 2147483647.
    # @param canny_low_thresh [Integer]
    # @return [void]
    def canny_low_thresh=(canny_low_thresh)
      GpuCV::Native.gpucv_cuda_generalized_hough_ballard_set_canny_low_thresh(self, canny_low_thresh)
    end

    # The higher threshold of Canny's detector. It is 0 to 2147483647.
    # @return [Integer]
    def canny_high_thresh
      GpuCV::Native.gpucv_cuda_generalized_hough_ballard_get_canny_high_thresh(self)
    end

    # The higher threshold of Canny's detector. It is 0 to 2147483647.
    # @param canny_high_thresh [Integer]
    # @return [void]
    def canny_high_thresh=(canny_high_thresh)
      GpuCV::Native.gpucv_cuda_generalized_hough_ballard_set_canny_high_thresh(self, canny_high_thresh)
    end

    # The least distance between two results. 1 or less means any.
    # @return [Float]
    def min_dist
      GpuCV::Native.gpucv_cuda_generalized_hough_ballard_get_min_dist(self)
    end

    # The least distance between two results. 1 or less means any.
    # @param min_dist [Numeric]
    # @return [void]
    def min_dist=(min_dist)
      GpuCV::Native.gpucv_cuda_generalized_hough_ballard_set_min_dist(self, min_dist)
    end

    # The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
    # @return [Float]
    def dp
      GpuCV::Native.gpucv_cuda_generalized_hough_ballard_get_dp(self)
    end

    # The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
    # @param dp [Numeric]
    # @return [void]
    def dp=(dp)
      GpuCV::Native.gpucv_cuda_generalized_hough_ballard_set_dp(self, dp)
    end

    # The most results. Those with the most votes are kept. It is 1 to 2147483647.
    # @return [Integer]
    def max_buffer_size
      GpuCV::Native.gpucv_cuda_generalized_hough_ballard_get_max_buffer_size(self)
    end

    # The most results. Those with the most votes are kept. It is 1 to 2147483647.
    # @param max_buffer_size [Integer]
    # @return [void]
    def max_buffer_size=(max_buffer_size)
      GpuCV::Native.gpucv_cuda_generalized_hough_ballard_set_max_buffer_size(self, max_buffer_size)
    end

    # The number of gradient directions that are told apart. It is 1 to 7200.
    # @return [Integer]
    def levels
      GpuCV::Native.gpucv_cuda_generalized_hough_ballard_get_levels(self)
    end

    # The number of gradient directions that are told apart. It is 1 to 7200.
    # @param levels [Integer]
    # @return [void]
    def levels=(levels)
      GpuCV::Native.gpucv_cuda_generalized_hough_ballard_set_levels(self, levels)
    end

    # A position needs more votes than this. It is 0 to 2147483647.
    # @return [Integer]
    def votes_threshold
      GpuCV::Native.gpucv_cuda_generalized_hough_ballard_get_votes_threshold(self)
    end

    # A position needs more votes than this. It is 0 to 2147483647.
    # @param votes_threshold [Integer]
    # @return [void]
    def votes_threshold=(votes_threshold)
      GpuCV::Native.gpucv_cuda_generalized_hough_ballard_set_votes_threshold(self, votes_threshold)
    end
  end

  # Guil, Gonzalez-Linares and Zapata's transform, which also finds how the template is turned and scaled.
  class CudaGeneralizedHoughGuil < GpuCV::CudaGeneralizedHough
    # Guil, Gonzalez-Linares and Zapata's transform, which also finds how the template is turned and scaled.
    #
    # Pairs of contour points vote for an angle, then for a scale, and then for a position. A detection needs about 25
    # bytes for each pixel, 32 for each cell of the votes, and 48 for each of `levels` times `max_buffer_size` pairs.
    # That product is at most 2^26. It also needs up to 512 KiB for each multiprocessor. There are at most 4096 scales,
    # and 2^22 with all the angles. The time grows with the square of the number of edge pixels.
    #
    # - `canny_low_thresh`, 50 until it is set: The lower threshold of Canny's detector, for a template or an image that
    # is given in grey. It is 0 to 2147483647.
    #
    # - `canny_high_thresh`, 100 until it is set: The higher threshold of Canny's detector. It is 0 to 2147483647.
    #
    # - `min_dist`, 1 until it is set: The least distance between two results. 1 or less means any.
    #
    # - `dp`, 1 until it is set: The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
    #
    # - `max_buffer_size`, 1000 until it is set: The most pairs on each level, of which an even sample is kept. It is
    # also the most results. It is 1 to 1048576.
    #
    # - `xi`, 90 until it is set: The angle between the gradients of the two points of a pair. It is -360 to 360.
    #
    # - `levels`, 360 until it is set: The number of angles that are told apart, between a pair's first gradient and the
    # line through its points. It is 1 to 7200.
    #
    # - `angle_epsilon`, 1 until it is set: How far an angle may exceed another and still count as equal to it. It is 0
    # to 360.
    #
    # - `min_angle`, 0 until it is set: The first angle that is tried. A positive angle turns from x towards y, which is
    # clockwise on a screen. It is -360 to 360.
    #
    # - `max_angle`, 360 until it is set: The last angle that is tried. It is -360 to 360.
    #
    # - `angle_step`, 1 until it is set: The step between the angles. It is 0.01 to 360.
    #
    # - `angle_thresh`, 15000 until it is set: The votes that an angle needs. It is 0 to 2147483647.
    #
    # - `min_scale`, 0.5 until it is set: The first scale that is tried. It is 0.001 to 1000.
    #
    # - `max_scale`, 2 until it is set: The last scale that is tried. It is 0.001 to 1000.
    #
    # - `scale_step`, 0.05 until it is set: The step between the scales. It is 0.0001 to 1000.
    #
    # - `scale_thresh`, 1000 until it is set: The votes that a scale needs, at one angle. It is 0 to 2147483647.
    #
    # - `pos_thresh`, 100 until it is set: A position needs more votes than this, at one angle and scale. It is 0 to
    # 2147483647.
    #
    # Unlike OpenCV CUDA: A position is listed once, with its best angle and scale. The last angle and scale are tried
    # too, and angles may be negative. A level with too many pairs keeps a sample from the whole image, not the first.
    def initialize
      handle = GpuCV::Native.gpucv_cuda_generalized_hough_guil_new
      own(handle)
    end

    # The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to 2147483647.
    # @return [Integer]
    def canny_low_thresh
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_get_canny_low_thresh(self)
    end

    # The lower threshold of Canny's detector, for a template or an image that is given in grey. It is 0 to 2147483647.
    # @param canny_low_thresh [Integer]
    # @return [void]
    def canny_low_thresh=(canny_low_thresh)
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_set_canny_low_thresh(self, canny_low_thresh)
    end

    # The higher threshold of Canny's detector. It is 0 to 2147483647.
    # @return [Integer]
    def canny_high_thresh
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_get_canny_high_thresh(self)
    end

    # The higher threshold of Canny's detector. It is 0 to 2147483647.
    # @param canny_high_thresh [Integer]
    # @return [void]
    def canny_high_thresh=(canny_high_thresh)
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_set_canny_high_thresh(self, canny_high_thresh)
    end

    # The least distance between two results. 1 or less means any.
    # @return [Float]
    def min_dist
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_get_min_dist(self)
    end

    # The least distance between two results. 1 or less means any.
    # @param min_dist [Numeric]
    # @return [void]
    def min_dist=(min_dist)
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_set_min_dist(self, min_dist)
    end

    # The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
    # @return [Float]
    def dp
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_get_dp(self)
    end

    # The side of the cells that count the votes for positions, in pixels. It is 0.1 to 1000.
    # @param dp [Numeric]
    # @return [void]
    def dp=(dp)
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_set_dp(self, dp)
    end

    # The most pairs on each level, of which an even sample is kept. It is also the most results. It is 1 to 1048576.
    # @return [Integer]
    def max_buffer_size
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_get_max_buffer_size(self)
    end

    # The most pairs on each level, of which an even sample is kept. It is also the most results. It is 1 to 1048576.
    # @param max_buffer_size [Integer]
    # @return [void]
    def max_buffer_size=(max_buffer_size)
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_set_max_buffer_size(self, max_buffer_size)
    end

    # The angle between the gradients of the two points of a pair. It is -360 to 360.
    # @return [Float]
    def xi
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_get_xi(self)
    end

    # The angle between the gradients of the two points of a pair. It is -360 to 360.
    # @param xi [Numeric]
    # @return [void]
    def xi=(xi)
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_set_xi(self, xi)
    end

    # The number of angles that are told apart, between a pair's first gradient and the line through its points. It is 1
    # to 7200.
    # @return [Integer]
    def levels
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_get_levels(self)
    end

    # The number of angles that are told apart, between a pair's first gradient and the line through its points. It is 1
    # to 7200.
    # @param levels [Integer]
    # @return [void]
    def levels=(levels)
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_set_levels(self, levels)
    end

    # How far an angle may exceed another and still count as equal to it. It is 0 to 360.
    # @return [Float]
    def angle_epsilon
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_get_angle_epsilon(self)
    end

    # How far an angle may exceed another and still count as equal to it. It is 0 to 360.
    # @param angle_epsilon [Numeric]
    # @return [void]
    def angle_epsilon=(angle_epsilon)
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_set_angle_epsilon(self, angle_epsilon)
    end

    # The first angle that is tried. A positive angle turns from x towards y, which is clockwise on a screen. It is -360
    # to 360.
    # @return [Float]
    def min_angle
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_get_min_angle(self)
    end

    # The first angle that is tried. A positive angle turns from x towards y, which is clockwise on a screen. It is -360
    # to 360.
    # @param min_angle [Numeric]
    # @return [void]
    def min_angle=(min_angle)
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_set_min_angle(self, min_angle)
    end

    # The last angle that is tried. It is -360 to 360.
    # @return [Float]
    def max_angle
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_get_max_angle(self)
    end

    # The last angle that is tried. It is -360 to 360.
    # @param max_angle [Numeric]
    # @return [void]
    def max_angle=(max_angle)
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_set_max_angle(self, max_angle)
    end

    # The step between the angles. It is 0.01 to 360.
    # @return [Float]
    def angle_step
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_get_angle_step(self)
    end

    # The step between the angles. It is 0.01 to 360.
    # @param angle_step [Numeric]
    # @return [void]
    def angle_step=(angle_step)
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_set_angle_step(self, angle_step)
    end

    # The votes that an angle needs. It is 0 to 2147483647.
    # @return [Integer]
    def angle_thresh
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_get_angle_thresh(self)
    end

    # The votes that an angle needs. It is 0 to 2147483647.
    # @param angle_thresh [Integer]
    # @return [void]
    def angle_thresh=(angle_thresh)
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_set_angle_thresh(self, angle_thresh)
    end

    # The first scale that is tried. It is 0.001 to 1000.
    # @return [Float]
    def min_scale
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_get_min_scale(self)
    end

    # The first scale that is tried. It is 0.001 to 1000.
    # @param min_scale [Numeric]
    # @return [void]
    def min_scale=(min_scale)
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_set_min_scale(self, min_scale)
    end

    # The last scale that is tried. It is 0.001 to 1000.
    # @return [Float]
    def max_scale
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_get_max_scale(self)
    end

    # The last scale that is tried. It is 0.001 to 1000.
    # @param max_scale [Numeric]
    # @return [void]
    def max_scale=(max_scale)
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_set_max_scale(self, max_scale)
    end

    # The step between the scales. It is 0.0001 to 1000.
    # @return [Float]
    def scale_step
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_get_scale_step(self)
    end

    # The step between the scales. It is 0.0001 to 1000.
    # @param scale_step [Numeric]
    # @return [void]
    def scale_step=(scale_step)
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_set_scale_step(self, scale_step)
    end

    # The votes that a scale needs, at one angle. It is 0 to 2147483647.
    # @return [Integer]
    def scale_thresh
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_get_scale_thresh(self)
    end

    # The votes that a scale needs, at one angle. It is 0 to 2147483647.
    # @param scale_thresh [Integer]
    # @return [void]
    def scale_thresh=(scale_thresh)
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_set_scale_thresh(self, scale_thresh)
    end

    # A position needs more votes than this, at one angle and scale. It is 0 to 2147483647.
    # @return [Integer]
    def pos_thresh
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_get_pos_thresh(self)
    end

    # A position needs more votes than this, at one angle and scale. It is 0 to 2147483647.
    # @param pos_thresh [Integer]
    # @return [void]
    def pos_thresh=(pos_thresh)
      GpuCV::Native.gpucv_cuda_generalized_hough_guil_set_pos_thresh(self, pos_thresh)
    end
  end

  # Block matching: a pixel gets the disparity at which the block around it has the least sum of squared differences.
  class CudaStereoBM < GpuCV::CudaStereoMatcher
    # Block matching: a pixel gets the disparity at which the block around it has the least sum of squared differences.
    #
    # The result is 8UC1, in whole pixels. It is 0 where the match is unsure, within half a block of the border, and in
    # a further `num_disparities` columns on the left. A call takes about 20 bytes for each pixel.
    #
    # - `num_disparities`: How many disparities are tried: a multiple of 8. It is 8 to 256.
    #
    # - `block_size`: The side of the blocks, which is odd. It is 3 to 51.
    #
    # - `pre_filter_type`, -1 until it is set: What is compared: -1 for the images, 0 for their differences from the
    # local mean, 1 for their x-Sobel. It is -1, 0 or 1.
    #
    # - `pre_filter_size`, 9 until it is set: The side of the window of the local mean, which is odd. It is 3 to 255.
    #
    # - `pre_filter_cap`, 31 until it is set: Prefiltered values are cut off at plus and minus this. It is 1 to 127.
    #
    # - `texture_threshold`, 3 until it is set: A pixel is unsure if the mean absolute x-Sobel of its block, after the
    # prefilter, is below this. It is 0 to 1000000.
    #
    # - `uniqueness_ratio`, 0 until it is set: Above 0, a pixel is unsure if a disparity that is not next to the best
    # costs at most this percentage more. It is 0 to 1000.
    #
    # - `min_disparity`, 0 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # - `speckle_window_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # - `speckle_range`, 0 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # - `disp12_max_diff`, 0 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # - `smaller_block_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # Unlike OpenCV CUDA: The x-Sobel prefilter keeps the gradient's sign, and the texture threshold keeps slightly more
    # pixels.
    #
    # Unlike CPU OpenCV: The CPU sums absolute differences, always prefilters, and gives sixteenths of a pixel as 16S.
    # @param num_disparities [Integer]
    # @param block_size [Integer]
    def initialize(num_disparities = 64, block_size = 19)
      handle = GpuCV::Native.gpucv_cuda_stereo_bm_new(num_disparities, block_size)
      own(handle)
    end

    # How many disparities are tried: a multiple of 8. It is 8 to 256.
    # @return [Integer]
    def num_disparities
      GpuCV::Native.gpucv_cuda_stereo_bm_get_num_disparities(self)
    end

    # How many disparities are tried: a multiple of 8. It is 8 to 256.
    # @param num_disparities [Integer]
    # @return [void]
    def num_disparities=(num_disparities)
      GpuCV::Native.gpucv_cuda_stereo_bm_set_num_disparities(self, num_disparities)
    end

    # The side of the blocks, which is odd. It is 3 to 51.
    # @return [Integer]
    def block_size
      GpuCV::Native.gpucv_cuda_stereo_bm_get_block_size(self)
    end

    # The side of the blocks, which is odd. It is 3 to 51.
    # @param block_size [Integer]
    # @return [void]
    def block_size=(block_size)
      GpuCV::Native.gpucv_cuda_stereo_bm_set_block_size(self, block_size)
    end

    # What is compared: -1 for the images, 0 for their differences from the local mean, 1 for their x-Sobel. It is -1, 0
    # or 1.
    # @return [Integer]
    def pre_filter_type
      GpuCV::Native.gpucv_cuda_stereo_bm_get_pre_filter_type(self)
    end

    # What is compared: -1 for the images, 0 for their differences from the local mean, 1 for their x-Sobel. It is -1, 0
    # or 1.
    # @param pre_filter_type [Integer]
    # @return [void]
    def pre_filter_type=(pre_filter_type)
      GpuCV::Native.gpucv_cuda_stereo_bm_set_pre_filter_type(self, pre_filter_type)
    end

    # The side of the window of the local mean, which is odd. It is 3 to 255.
    # @return [Integer]
    def pre_filter_size
      GpuCV::Native.gpucv_cuda_stereo_bm_get_pre_filter_size(self)
    end

    # The side of the window of the local mean, which is odd. It is 3 to 255.
    # @param pre_filter_size [Integer]
    # @return [void]
    def pre_filter_size=(pre_filter_size)
      GpuCV::Native.gpucv_cuda_stereo_bm_set_pre_filter_size(self, pre_filter_size)
    end

    # Prefiltered values are cut off at plus and minus this. It is 1 to 127.
    # @return [Integer]
    def pre_filter_cap
      GpuCV::Native.gpucv_cuda_stereo_bm_get_pre_filter_cap(self)
    end

    # Prefiltered values are cut off at plus and minus this. It is 1 to 127.
    # @param pre_filter_cap [Integer]
    # @return [void]
    def pre_filter_cap=(pre_filter_cap)
      GpuCV::Native.gpucv_cuda_stereo_bm_set_pre_filter_cap(self, pre_filter_cap)
    end

    # A pixel is unsure if the mean absolute x-Sobel of its block, after the prefilter, is below this. It is 0 to
    # 1000000.
    # @return [Integer]
    def texture_threshold
      GpuCV::Native.gpucv_cuda_stereo_bm_get_texture_threshold(self)
    end

    # A pixel is unsure if the mean absolute x-Sobel of its block, after the prefilter, is below this. It is 0 to
    # 1000000.
    # @param texture_threshold [Integer]
    # @return [void]
    def texture_threshold=(texture_threshold)
      GpuCV::Native.gpucv_cuda_stereo_bm_set_texture_threshold(self, texture_threshold)
    end

    # Above 0, a pixel is unsure if a disparity that is not next to the best costs at most this percentage more. It is 0
    # to 1000.
    # @return [Integer]
    def uniqueness_ratio
      GpuCV::Native.gpucv_cuda_stereo_bm_get_uniqueness_ratio(self)
    end

    # Above 0, a pixel is unsure if a disparity that is not next to the best costs at most this percentage more. It is 0
    # to 1000.
    # @param uniqueness_ratio [Integer]
    # @return [void]
    def uniqueness_ratio=(uniqueness_ratio)
      GpuCV::Native.gpucv_cuda_stereo_bm_set_uniqueness_ratio(self, uniqueness_ratio)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def min_disparity
      GpuCV::Native.gpucv_cuda_stereo_bm_get_min_disparity(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param min_disparity [Integer]
    # @return [void]
    def min_disparity=(min_disparity)
      GpuCV::Native.gpucv_cuda_stereo_bm_set_min_disparity(self, min_disparity)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def speckle_window_size
      GpuCV::Native.gpucv_cuda_stereo_bm_get_speckle_window_size(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param speckle_window_size [Integer]
    # @return [void]
    def speckle_window_size=(speckle_window_size)
      GpuCV::Native.gpucv_cuda_stereo_bm_set_speckle_window_size(self, speckle_window_size)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def speckle_range
      GpuCV::Native.gpucv_cuda_stereo_bm_get_speckle_range(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param speckle_range [Integer]
    # @return [void]
    def speckle_range=(speckle_range)
      GpuCV::Native.gpucv_cuda_stereo_bm_set_speckle_range(self, speckle_range)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def disp12_max_diff
      GpuCV::Native.gpucv_cuda_stereo_bm_get_disp12_max_diff(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param disp12_max_diff [Integer]
    # @return [void]
    def disp12_max_diff=(disp12_max_diff)
      GpuCV::Native.gpucv_cuda_stereo_bm_set_disp12_max_diff(self, disp12_max_diff)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def smaller_block_size
      GpuCV::Native.gpucv_cuda_stereo_bm_get_smaller_block_size(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param smaller_block_size [Integer]
    # @return [void]
    def smaller_block_size=(smaller_block_size)
      GpuCV::Native.gpucv_cuda_stereo_bm_set_smaller_block_size(self, smaller_block_size)
    end
  end

  # Hirschmüller's semi-global matching, of a 9x7 census, along 4 or 8 paths.
  class CudaStereoSGM < GpuCV::CudaStereoMatcher
    # Hirschmüller's semi-global matching, of a 9x7 census, along 4 or 8 paths.
    #
    # The result is 16SC1, in sixteenths of a pixel, after a 3x3 median. It is 16 times (`min_disparity` - 1) where the
    # match is not unique, where the right view's own disparity differs by more than 1, and where `left` is 0.
    #
    # A call takes a byte for each pixel, disparity and path while that is under 4 GiB and a fifth of the device's
    # memory. Beyond that, or with `p2` above 224, it gives the same result more slowly with 2 bytes for each pixel and
    # disparity: 4.3 GB at 3840x2160 with 256 disparities. It takes up to 35 bytes for each pixel besides.
    #
    # - `min_disparity`: The lowest disparity that is tried. It is -2047 to 1535.
    #
    # - `num_disparities`: How many disparities are tried: a multiple of 16. It is 16 to 512.
    #
    # - `p1`: The penalty for a step of one disparity between neighbours. A pixel's own cost is 0 to 31. It is 0 to
    # 8000.
    #
    # - `p2`: The penalty for a larger step. It is 0 to 8000.
    #
    # - `uniqueness_ratio`: The best cost must be this percentage below that of every disparity that is not next to it.
    # It is 0 to 100.
    #
    # - `mode`: The paths.
    #
    # - `block_size`, -1 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # - `speckle_window_size`, -1 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # - `speckle_range`, -1 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # - `disp12_max_diff`, 1 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # - `pre_filter_cap`, -1 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # Unlike OpenCV CUDA: Takes more counts than 64, 128 and 256, and penalties that do not fit a byte. The border is
    # matched too.
    #
    # Unlike CPU OpenCV: StereoSGBM compares blocks of pixels, so its penalties are on another scale.
    # @param min_disparity [Integer]
    # @param num_disparities [Integer]
    # @param p1 [Integer]
    # @param p2 [Integer]
    # @param uniqueness_ratio [Integer]
    # @param mode [Symbol, Array<Symbol>, Integer] of {GpuCV::StereoSgmMode}
    def initialize(min_disparity: 0, num_disparities: 128, p1: 10, p2: 120, uniqueness_ratio: 5, mode: :hh4)
      handle = GpuCV::Native.gpucv_cuda_stereo_sgm_new(min_disparity, num_disparities, p1, p2, uniqueness_ratio, mode)
      own(handle)
    end

    # The lowest disparity that is tried. It is -2047 to 1535.
    # @return [Integer]
    def min_disparity
      GpuCV::Native.gpucv_cuda_stereo_sgm_get_min_disparity(self)
    end

    # The lowest disparity that is tried. It is -2047 to 1535.
    # @param min_disparity [Integer]
    # @return [void]
    def min_disparity=(min_disparity)
      GpuCV::Native.gpucv_cuda_stereo_sgm_set_min_disparity(self, min_disparity)
    end

    # How many disparities are tried: a multiple of 16. It is 16 to 512.
    # @return [Integer]
    def num_disparities
      GpuCV::Native.gpucv_cuda_stereo_sgm_get_num_disparities(self)
    end

    # How many disparities are tried: a multiple of 16. It is 16 to 512.
    # @param num_disparities [Integer]
    # @return [void]
    def num_disparities=(num_disparities)
      GpuCV::Native.gpucv_cuda_stereo_sgm_set_num_disparities(self, num_disparities)
    end

    # The penalty for a step of one disparity between neighbours. A pixel's own cost is 0 to 31. It is 0 to 8000.
    # @return [Integer]
    def p1
      GpuCV::Native.gpucv_cuda_stereo_sgm_get_p1(self)
    end

    # The penalty for a step of one disparity between neighbours. A pixel's own cost is 0 to 31. It is 0 to 8000.
    # @param p1 [Integer]
    # @return [void]
    def p1=(p1)
      GpuCV::Native.gpucv_cuda_stereo_sgm_set_p1(self, p1)
    end

    # The penalty for a larger step. It is 0 to 8000.
    # @return [Integer]
    def p2
      GpuCV::Native.gpucv_cuda_stereo_sgm_get_p2(self)
    end

    # The penalty for a larger step. It is 0 to 8000.
    # @param p2 [Integer]
    # @return [void]
    def p2=(p2)
      GpuCV::Native.gpucv_cuda_stereo_sgm_set_p2(self, p2)
    end

    # The best cost must be this percentage below that of every disparity that is not next to it. It is 0 to 100.
    # @return [Integer]
    def uniqueness_ratio
      GpuCV::Native.gpucv_cuda_stereo_sgm_get_uniqueness_ratio(self)
    end

    # The best cost must be this percentage below that of every disparity that is not next to it. It is 0 to 100.
    # @param uniqueness_ratio [Integer]
    # @return [void]
    def uniqueness_ratio=(uniqueness_ratio)
      GpuCV::Native.gpucv_cuda_stereo_sgm_set_uniqueness_ratio(self, uniqueness_ratio)
    end

    # The paths.
    # @return [Symbol]
    def mode
      GpuCV::Native.gpucv_cuda_stereo_sgm_get_mode(self)
    end

    # The paths.
    # @param mode [Symbol, Array<Symbol>, Integer] of {GpuCV::StereoSgmMode}
    # @return [void]
    def mode=(mode)
      GpuCV::Native.gpucv_cuda_stereo_sgm_set_mode(self, mode)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def block_size
      GpuCV::Native.gpucv_cuda_stereo_sgm_get_block_size(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param block_size [Integer]
    # @return [void]
    def block_size=(block_size)
      GpuCV::Native.gpucv_cuda_stereo_sgm_set_block_size(self, block_size)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def speckle_window_size
      GpuCV::Native.gpucv_cuda_stereo_sgm_get_speckle_window_size(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param speckle_window_size [Integer]
    # @return [void]
    def speckle_window_size=(speckle_window_size)
      GpuCV::Native.gpucv_cuda_stereo_sgm_set_speckle_window_size(self, speckle_window_size)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def speckle_range
      GpuCV::Native.gpucv_cuda_stereo_sgm_get_speckle_range(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param speckle_range [Integer]
    # @return [void]
    def speckle_range=(speckle_range)
      GpuCV::Native.gpucv_cuda_stereo_sgm_set_speckle_range(self, speckle_range)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def disp12_max_diff
      GpuCV::Native.gpucv_cuda_stereo_sgm_get_disp12_max_diff(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param disp12_max_diff [Integer]
    # @return [void]
    def disp12_max_diff=(disp12_max_diff)
      GpuCV::Native.gpucv_cuda_stereo_sgm_set_disp12_max_diff(self, disp12_max_diff)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def pre_filter_cap
      GpuCV::Native.gpucv_cuda_stereo_sgm_get_pre_filter_cap(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param pre_filter_cap [Integer]
    # @return [void]
    def pre_filter_cap=(pre_filter_cap)
      GpuCV::Native.gpucv_cuda_stereo_sgm_set_pre_filter_cap(self, pre_filter_cap)
    end
  end

  # Felzenszwalb and Huttenlocher's belief propagation on a pyramid.
  class CudaStereoBeliefPropagation < GpuCV::CudaStereoMatcher
    # Felzenszwalb and Huttenlocher's belief propagation on a pyramid.
    #
    # The result is in whole pixels, as 16SC1; an output that already has one channel keeps its depth. For each pixel
    # and disparity a call takes 6.4 bytes, or 11.4 where `data_weight` or `disc_single_jump` is under a 32nd of
    # `max_disc_term`.
    #
    # - `ndisp`: How many disparities are tried. It is 1 to 1024.
    #
    # - `iters`: The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to
    # 1000.
    #
    # - `levels`: The levels of the pyramid, with the images themselves. It is 1 to 32.
    #
    # - `msg_type`: The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.
    #
    # - `max_data_term`, 10 until it is set: A difference of brightness counts for at most this. It is 0 to 1e9.
    #
    # - `data_weight`, 0.07 until it is set: The cost of each level of a difference of brightness. It is 0 to 1e9.
    #
    # - `max_disc_term`, 1.7 until it is set: The highest cost of a step in disparity between neighbours. It is 0 to
    # 1e9.
    #
    # - `disc_single_jump`, 1 until it is set: The cost of each disparity of such a step. It is 0 to 1e9.
    #
    # - `min_disparity`, 0 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # - `block_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # - `speckle_window_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # - `speckle_range`, 0 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # - `disp12_max_diff`, 0 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # Unlike OpenCV CUDA: Messages are in fixed point, whatever `msg_type` is. The border is matched too, and no image
    # is too small.
    # @param ndisp [Integer]
    # @param iters [Integer]
    # @param levels [Integer]
    # @param msg_type [Integer]
    def initialize(ndisp = 64, iters = 5, levels = 5, msg_type: 5)
      handle = GpuCV::Native.gpucv_cuda_stereo_belief_propagation_new(ndisp, iters, levels, msg_type)
      own(handle)
    end

    # How many disparities are tried. It is 1 to 1024.
    # @return [Integer]
    def ndisp
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_get_ndisp(self)
    end

    # How many disparities are tried. It is 1 to 1024.
    # @param ndisp [Integer]
    # @return [void]
    def ndisp=(ndisp)
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_set_ndisp(self, ndisp)
    end

    # The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to 1000.
    # @return [Integer]
    def iters
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_get_iters(self)
    end

    # The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to 1000.
    # @param iters [Integer]
    # @return [void]
    def iters=(iters)
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_set_iters(self, iters)
    end

    # The levels of the pyramid, with the images themselves. It is 1 to 32.
    # @return [Integer]
    def levels
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_get_levels(self)
    end

    # The levels of the pyramid, with the images themselves. It is 1 to 32.
    # @param levels [Integer]
    # @return [void]
    def levels=(levels)
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_set_levels(self, levels)
    end

    # The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.
    # @return [Integer]
    def msg_type
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_get_msg_type(self)
    end

    # The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.
    # @param msg_type [Integer]
    # @return [void]
    def msg_type=(msg_type)
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_set_msg_type(self, msg_type)
    end

    # A difference of brightness counts for at most this. It is 0 to 1e9.
    # @return [Float]
    def max_data_term
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_get_max_data_term(self)
    end

    # A difference of brightness counts for at most this. It is 0 to 1e9.
    # @param max_data_term [Numeric]
    # @return [void]
    def max_data_term=(max_data_term)
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_set_max_data_term(self, max_data_term)
    end

    # The cost of each level of a difference of brightness. It is 0 to 1e9.
    # @return [Float]
    def data_weight
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_get_data_weight(self)
    end

    # The cost of each level of a difference of brightness. It is 0 to 1e9.
    # @param data_weight [Numeric]
    # @return [void]
    def data_weight=(data_weight)
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_set_data_weight(self, data_weight)
    end

    # The highest cost of a step in disparity between neighbours. It is 0 to 1e9.
    # @return [Float]
    def max_disc_term
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_get_max_disc_term(self)
    end

    # The highest cost of a step in disparity between neighbours. It is 0 to 1e9.
    # @param max_disc_term [Numeric]
    # @return [void]
    def max_disc_term=(max_disc_term)
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_set_max_disc_term(self, max_disc_term)
    end

    # The cost of each disparity of such a step. It is 0 to 1e9.
    # @return [Float]
    def disc_single_jump
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_get_disc_single_jump(self)
    end

    # The cost of each disparity of such a step. It is 0 to 1e9.
    # @param disc_single_jump [Numeric]
    # @return [void]
    def disc_single_jump=(disc_single_jump)
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_set_disc_single_jump(self, disc_single_jump)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def min_disparity
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_get_min_disparity(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param min_disparity [Integer]
    # @return [void]
    def min_disparity=(min_disparity)
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_set_min_disparity(self, min_disparity)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def block_size
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_get_block_size(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param block_size [Integer]
    # @return [void]
    def block_size=(block_size)
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_set_block_size(self, block_size)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def speckle_window_size
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_get_speckle_window_size(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param speckle_window_size [Integer]
    # @return [void]
    def speckle_window_size=(speckle_window_size)
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_set_speckle_window_size(self, speckle_window_size)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def speckle_range
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_get_speckle_range(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param speckle_range [Integer]
    # @return [void]
    def speckle_range=(speckle_range)
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_set_speckle_range(self, speckle_range)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def disp12_max_diff
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_get_disp12_max_diff(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param disp12_max_diff [Integer]
    # @return [void]
    def disp12_max_diff=(disp12_max_diff)
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_set_disp12_max_diff(self, disp12_max_diff)
    end

    # Finds the disparities from the caller's own costs, which `data_weight` and `max_data_term` do not change.
    #
    # `data` is one image below another, for each disparity in turn. Costs of 16S count in tenths, as in OpenCV, and NaN
    # counts as 0. A call takes 11.4 bytes for each element. The constant-space form refuses this call.
    #
    # Types: 32FC1 or 16SC1, whose rows are a multiple of the number of disparities.
    # @param data [GpuCV::Image]
    # @param disparity [GpuCV::Image, :new]
    # @param stream [GpuCV::Stream]
    # @return [GpuCV::Image] disparity
    def compute_from_data(data, disparity = :new, stream: nil)
      stream ||= GpuCV::Stream.recording if disparity == :new
      disparity = GpuCV::Destination.like(data) if disparity == :new
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_compute_from_data(self, data, disparity, stream)
      disparity
    end

    # Parameters of belief propagation that suit images of a size, whose sides are 1 to 65536.
    #
    # Unlike OpenCV CUDA: The results are kept within the constructor's limits.
    # @param width [Integer]
    # @param height [Integer]
    # @return [Array] ndisp, iters, levels
    def self.estimate_recommended_params(width, height)
      GpuCV::Native.gpucv_cuda_stereo_belief_propagation_estimate_recommended_params(width, height)
    end
  end

  # Yang, Wang and Ahuja's constant-space belief propagation, which halves a pixel's candidates at each finer level.
  class CudaStereoConstantSpaceBP < GpuCV::CudaStereoMatcher
    # Yang, Wang and Ahuja's constant-space belief propagation, which halves a pixel's candidates at each finer level.
    #
    # The result is in whole pixels, as 16SC1; an output that already has one channel keeps its depth. A call takes 18
    # bytes for each pixel and plane.
    #
    # - `ndisp`: How many disparities are tried. It is 1 to 4096.
    #
    # - `iters`: The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to
    # 1000.
    #
    # - `levels`: The levels of the pyramid, with the images themselves. It is 1 to 8.
    #
    # - `nr_plane`: The disparities that a pixel keeps at the finest level. Each coarser one keeps twice as many, up to
    # 256. It is 1 to 256.
    #
    # - `msg_type`: The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.
    #
    # - `use_local_init_data_cost`, true until it is set: Whether the coarsest level keeps the local minima of its costs
    # before other low costs.
    #
    # - `max_data_term`, 30 until it is set: A difference of brightness counts for at most this. It is 0 to 1e9.
    #
    # - `data_weight`, 1 until it is set: The cost of each level of a difference of brightness. It is 0 to 1e9.
    #
    # - `max_disc_term`, 160 until it is set: The highest cost of a step in disparity between neighbours. It is 0 to
    # 1e9.
    #
    # - `disc_single_jump`, 10 until it is set: The cost of each disparity of such a step. It is 0 to 1e9.
    #
    # - `min_disparity`, 0 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # - `block_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # - `speckle_window_size`, 0 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # - `speckle_range`, 0 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # - `disp12_max_diff`, 0 until it is set: It has no effect, as in OpenCV CUDA.
    #
    # Unlike OpenCV CUDA: Messages are in fixed point, whatever `msg_type` is. The border is matched too.
    # @param ndisp [Integer]
    # @param iters [Integer]
    # @param levels [Integer]
    # @param nr_plane [Integer]
    # @param msg_type [Integer]
    def initialize(ndisp = 128, iters = 8, levels = 4, nr_plane = 4, msg_type: 5)
      handle = GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_new(ndisp, iters, levels, nr_plane, msg_type)
      own(handle)
    end

    # How many disparities are tried. It is 1 to 4096.
    # @return [Integer]
    def ndisp
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_get_ndisp(self)
    end

    # How many disparities are tried. It is 1 to 4096.
    # @param ndisp [Integer]
    # @return [void]
    def ndisp=(ndisp)
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_set_ndisp(self, ndisp)
    end

    # The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to 1000.
    # @return [Integer]
    def iters
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_get_iters(self)
    end

    # The iterations on each level, each of which updates every other pixel. At least two are run. It is 1 to 1000.
    # @param iters [Integer]
    # @return [void]
    def iters=(iters)
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_set_iters(self, iters)
    end

    # The levels of the pyramid, with the images themselves. It is 1 to 8.
    # @return [Integer]
    def levels
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_get_levels(self)
    end

    # The levels of the pyramid, with the images themselves. It is 1 to 8.
    # @param levels [Integer]
    # @return [void]
    def levels=(levels)
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_set_levels(self, levels)
    end

    # The disparities that a pixel keeps at the finest level. Each coarser one keeps twice as many, up to 256. It is 1
    # to 256.
    # @return [Integer]
    def nr_plane
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_get_nr_plane(self)
    end

    # The disparities that a pixel keeps at the finest level. Each coarser one keeps twice as many, up to 256. It is 1
    # to 256.
    # @param nr_plane [Integer]
    # @return [void]
    def nr_plane=(nr_plane)
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_set_nr_plane(self, nr_plane)
    end

    # The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.
    # @return [Integer]
    def msg_type
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_get_msg_type(self)
    end

    # The code of 16S or 32F. It has no effect: messages are in fixed point. It is 3 or 5.
    # @param msg_type [Integer]
    # @return [void]
    def msg_type=(msg_type)
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_set_msg_type(self, msg_type)
    end

    # Whether the coarsest level keeps the local minima of its costs before other low costs.
    # @return [Boolean]
    def use_local_init_data_cost
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_get_use_local_init_data_cost(self)
    end

    # Whether the coarsest level keeps the local minima of its costs before other low costs.
    # @param use_local_init_data_cost [Boolean]
    # @return [void]
    def use_local_init_data_cost=(use_local_init_data_cost)
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_set_use_local_init_data_cost(self, use_local_init_data_cost)
    end

    # A difference of brightness counts for at most this. It is 0 to 1e9.
    # @return [Float]
    def max_data_term
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_get_max_data_term(self)
    end

    # A difference of brightness counts for at most this. It is 0 to 1e9.
    # @param max_data_term [Numeric]
    # @return [void]
    def max_data_term=(max_data_term)
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_set_max_data_term(self, max_data_term)
    end

    # The cost of each level of a difference of brightness. It is 0 to 1e9.
    # @return [Float]
    def data_weight
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_get_data_weight(self)
    end

    # The cost of each level of a difference of brightness. It is 0 to 1e9.
    # @param data_weight [Numeric]
    # @return [void]
    def data_weight=(data_weight)
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_set_data_weight(self, data_weight)
    end

    # The highest cost of a step in disparity between neighbours. It is 0 to 1e9.
    # @return [Float]
    def max_disc_term
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_get_max_disc_term(self)
    end

    # The highest cost of a step in disparity between neighbours. It is 0 to 1e9.
    # @param max_disc_term [Numeric]
    # @return [void]
    def max_disc_term=(max_disc_term)
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_set_max_disc_term(self, max_disc_term)
    end

    # The cost of each disparity of such a step. It is 0 to 1e9.
    # @return [Float]
    def disc_single_jump
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_get_disc_single_jump(self)
    end

    # The cost of each disparity of such a step. It is 0 to 1e9.
    # @param disc_single_jump [Numeric]
    # @return [void]
    def disc_single_jump=(disc_single_jump)
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_set_disc_single_jump(self, disc_single_jump)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def min_disparity
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_get_min_disparity(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param min_disparity [Integer]
    # @return [void]
    def min_disparity=(min_disparity)
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_set_min_disparity(self, min_disparity)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def block_size
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_get_block_size(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param block_size [Integer]
    # @return [void]
    def block_size=(block_size)
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_set_block_size(self, block_size)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def speckle_window_size
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_get_speckle_window_size(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param speckle_window_size [Integer]
    # @return [void]
    def speckle_window_size=(speckle_window_size)
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_set_speckle_window_size(self, speckle_window_size)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def speckle_range
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_get_speckle_range(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param speckle_range [Integer]
    # @return [void]
    def speckle_range=(speckle_range)
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_set_speckle_range(self, speckle_range)
    end

    # It has no effect, as in OpenCV CUDA.
    # @return [Integer]
    def disp12_max_diff
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_get_disp12_max_diff(self)
    end

    # It has no effect, as in OpenCV CUDA.
    # @param disp12_max_diff [Integer]
    # @return [void]
    def disp12_max_diff=(disp12_max_diff)
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_set_disp12_max_diff(self, disp12_max_diff)
    end

    # Parameters of constant-space belief propagation that suit images of a size, whose sides are 1 to 65536.
    #
    # Unlike OpenCV CUDA: The results are kept within the constructor's limits.
    # @param width [Integer]
    # @param height [Integer]
    # @return [Array] ndisp, iters, levels, nr_plane
    def self.estimate_recommended_params(width, height)
      GpuCV::Native.gpucv_cuda_stereo_constant_space_bp_estimate_recommended_params(width, height)
    end
  end
end
