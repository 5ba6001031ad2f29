# Generated from src/ffi by scripts/generate. Do not edit.
# frozen_string_literal: true

module GpuCV
  module Native
    record(
      GpuCV::ArrayInfo,
      40,
      [0, :i32],
      [4, :i32],
      [8, :i32],
      [12, :i32],
      [16, :i32],
      [20, :i32],
      [24, :usize],
      [32, :usize]
    )
    record(GpuCV::Rect, 16, [0, :i32], [4, :i32], [8, :i32], [12, :i32])
    record(GpuCV::Size, 8, [0, :i32], [4, :i32])
    record(
      GpuCV::DeviceProperties,
      40,
      [0, :u64],
      [8, :u64],
      [16, :i32],
      [20, :i32],
      [24, :i32],
      [28, :i32],
      [32, :i32],
      [36, :i32]
    )
    record(GpuCV::Point, 8, [0, :i32], [4, :i32])
    record(
      GpuCV::Statistics,
      64,
      [0, :u64],
      [8, :u64],
      [16, :u64],
      [24, :u64],
      [32, :u64],
      [40, :u64],
      [48, :u64],
      [56, :u64]
    )
    record(
      GpuCV::OclPlatformRecord,
      64,
      [0, :i32],
      [8, :text],
      [16, :text],
      [24, :text],
      [32, :text],
      [40, :text],
      [48, :i32],
      [52, :i32],
      [56, :i32]
    )
    record(
      GpuCV::OclDeviceRecord,
      400,
      [0, :i32],
      [4, :u32],
      [8, :text],
      [16, :text],
      [24, :text],
      [32, :text],
      [40, :i32],
      [48, :text],
      [56, :text],
      [64, :usize],
      [72, :usize, 32],
      [328, :usize],
      [336, :i32],
      [344, :usize],
      [352, :usize],
      [360, :i32],
      [364, :i32],
      [368, :i32],
      [372, :i32],
      [376, :i32],
      [384, :text],
      [392, :i32]
    )
    record(
      GpuCV::Moments,
      192,
      [0, :f64],
      [8, :f64],
      [16, :f64],
      [24, :f64],
      [32, :f64],
      [40, :f64],
      [48, :f64],
      [56, :f64],
      [64, :f64],
      [72, :f64],
      [80, :f64],
      [88, :f64],
      [96, :f64],
      [104, :f64],
      [112, :f64],
      [120, :f64],
      [128, :f64],
      [136, :f64],
      [144, :f64],
      [152, :f64],
      [160, :f64],
      [168, :f64],
      [176, :f64],
      [184, :f64]
    )
    record(GpuCV::TermCriteria, 16, [0, :i32], [4, :i32], [8, :f64])
    waiting(
      :cudainvoke_add,
      a: GpuCV::Image,
      b: GpuCV::Image,
      c: GpuCV::Image,
      mask: GpuCV::Image,
      depth_type: GpuCV::DepthType,
      stream: GpuCV::Stream
    )
    waiting(:cudainvoke_absdiff, a: GpuCV::Image, b: GpuCV::Image, c: GpuCV::Image, stream: GpuCV::Stream)
    waiting(
      :cudainvoke_subtract,
      a: GpuCV::Image,
      b: GpuCV::Image,
      c: GpuCV::Image,
      mask: GpuCV::Image,
      depth_type: GpuCV::DepthType,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_add_weighted,
      src1: GpuCV::Image,
      alpha: :f64,
      src2: GpuCV::Image,
      beta: :f64,
      gamma: :f64,
      dst: GpuCV::Image,
      depth_type: GpuCV::DepthType,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_scale_add,
      src1: GpuCV::Image,
      alpha: :f64,
      src2: GpuCV::Image,
      dst: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_multiply,
      a: GpuCV::Image,
      b: GpuCV::Image,
      c: GpuCV::Image,
      scale: :f64,
      depth_type: GpuCV::DepthType,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_divide,
      a: GpuCV::Image,
      b: GpuCV::Image,
      c: GpuCV::Image,
      scale: :f64,
      depth_type: GpuCV::DepthType,
      stream: GpuCV::Stream
    )
    waiting(:cudainvoke_abs, src: GpuCV::Image, dst: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_sqr, src: GpuCV::Image, dst: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_sqrt, src: GpuCV::Image, dst: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_exp, src: GpuCV::Image, dst: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_log, src: GpuCV::Image, dst: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_pow, src: GpuCV::Image, power: :f64, dst: GpuCV::Image, stream: GpuCV::Stream)
    waiting(
      :cudainvoke_bitwise_and,
      src1: GpuCV::Image,
      src2: GpuCV::Image,
      dst: GpuCV::Image,
      mask: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_bitwise_or,
      src1: GpuCV::Image,
      src2: GpuCV::Image,
      dst: GpuCV::Image,
      mask: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_bitwise_xor,
      src1: GpuCV::Image,
      src2: GpuCV::Image,
      dst: GpuCV::Image,
      mask: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(:cudainvoke_bitwise_not, src: GpuCV::Image, dst: GpuCV::Image, mask: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_l_shift, a: GpuCV::Image, scalar: [:reference, :scalar], c: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_r_shift, a: GpuCV::Image, scalar: [:reference, :scalar], c: GpuCV::Image, stream: GpuCV::Stream)
    waiting(
      :cudainvoke_compare,
      a: GpuCV::Image,
      b: GpuCV::Image,
      c: GpuCV::Image,
      cmpop: GpuCV::CmpType,
      stream: GpuCV::Stream
    )
    waiting(:cudainvoke_min, src1: GpuCV::Image, src2: GpuCV::Image, dst: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_max, src1: GpuCV::Image, src2: GpuCV::Image, dst: GpuCV::Image, stream: GpuCV::Stream)
    waiting(
      :cudainvoke_in_range,
      src: GpuCV::Image,
      lowerb: [:reference, :scalar],
      upperb: [:reference, :scalar],
      dst: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(:cudainvoke_magnitude, x: GpuCV::Image, y: GpuCV::Image, magnitude: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_magnitude_interleaved, xy: GpuCV::Image, magnitude: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_magnitude_sqr, x: GpuCV::Image, y: GpuCV::Image, magnitude: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_magnitude_sqr_interleaved, xy: GpuCV::Image, magnitude: GpuCV::Image, stream: GpuCV::Stream)
    waiting(
      :cudainvoke_phase,
      x: GpuCV::Image,
      y: GpuCV::Image,
      angle: GpuCV::Image,
      angle_in_degrees: :bool,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_phase_interleaved,
      xy: GpuCV::Image,
      angle: GpuCV::Image,
      angle_in_degrees: :bool,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_cart_to_polar,
      x: GpuCV::Image,
      y: GpuCV::Image,
      magnitude: GpuCV::Image,
      angle: GpuCV::Image,
      angle_in_degrees: :bool,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_cart_to_polar_from_interleaved,
      xy: GpuCV::Image,
      magnitude: GpuCV::Image,
      angle: GpuCV::Image,
      angle_in_degrees: :bool,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_cart_to_polar_interleaved,
      xy: GpuCV::Image,
      magnitude_angle: GpuCV::Image,
      angle_in_degrees: :bool,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_polar_to_cart,
      magnitude: GpuCV::Image,
      angle: GpuCV::Image,
      x: GpuCV::Image,
      y: GpuCV::Image,
      angle_in_degrees: :bool,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_polar_to_cart_to_interleaved,
      magnitude: GpuCV::Image,
      angle: GpuCV::Image,
      xy: GpuCV::Image,
      angle_in_degrees: :bool,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_polar_to_cart_interleaved,
      magnitude_angle: GpuCV::Image,
      xy: GpuCV::Image,
      angle_in_degrees: :bool,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_threshold,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      threshold: :f64,
      max_value: :f64,
      threshold_type: GpuCV::ThresholdType,
      stream: GpuCV::Stream,
      result: [:out, :f64]
    )
    export(
      :gpucv_gpu_mat_new,
      rows: :i32,
      cols: :i32,
      depth: GpuCV::DepthType,
      channels: :i32,
      continuous: :bool,
      result: [:out, :u64]
    )
    export(
      :gpucv_gpu_mat_wrap,
      rows: :i32,
      cols: :i32,
      depth: GpuCV::DepthType,
      channels: :i32,
      data: :pointer,
      step: :usize,
      offset: :usize,
      result: [:out, GpuCV::Image]
    )
    export(
      :gpucv_mat_new,
      rows: :i32,
      cols: :i32,
      depth: GpuCV::DepthType,
      channels: :i32,
      pinned: :bool,
      result: [:out, :u64]
    )
    export(
      :gpucv_mat_wrap,
      rows: :i32,
      cols: :i32,
      depth: GpuCV::DepthType,
      channels: :i32,
      data: :pointer,
      step: :usize,
      result: [:out, GpuCV::Image]
    )
    export(
      :gpucv_mat_wrap_pinned,
      rows: :i32,
      cols: :i32,
      depth: GpuCV::DepthType,
      channels: :i32,
      data: :pointer,
      step: :usize,
      result: [:out, GpuCV::Image]
    )
    export(:gpucv_scalar_array_new, value: [:reference, :scalar], result: [:out, :u64])
    export(:gpucv_number_array_new, value: :f64, result: [:out, :u64])
    release(:gpucv_array_release)
    export(
      :gpucv_array_create,
      array: GpuCV::Image,
      rows: :i32,
      cols: :i32,
      depth: GpuCV::DepthType,
      channels: :i32,
      continuous: :bool
    )
    export(:gpucv_array_info, array: GpuCV::Image, result: [:out, GpuCV::ArrayInfo])
    export(:gpucv_array_extent, array: GpuCV::Image, result: [:out, :usize])
    waiting(:gpucv_array_data, array: GpuCV::Image, result: [:out, :pointer])
    export(:gpucv_array_address, array: GpuCV::Image, result: [:out, :pointer])
    export(
      :gpucv_array_view,
      array: GpuCV::Image,
      rows: :i32,
      cols: :i32,
      depth: GpuCV::DepthType,
      channels: :i32,
      step: :usize,
      offset: :usize,
      result: [:out, GpuCV::Image]
    )
    export(:gpucv_array_region, array: GpuCV::Image, rect: [:reference, GpuCV::Rect], result: [:out, GpuCV::Image])
    export(:gpucv_array_reshape, array: GpuCV::Image, channels: :i32, rows: :i32, result: [:out, GpuCV::Image])
    waiting(:gpucv_array_clone, array: GpuCV::Image, stream: GpuCV::Stream, result: [:out, GpuCV::Image])
    waiting(:gpucv_array_copy_to, src: GpuCV::Image, dst: GpuCV::Image, mask: GpuCV::Image, stream: GpuCV::Stream)
    waiting(
      :gpucv_array_set_to,
      array: GpuCV::Image,
      value: [:reference, :scalar],
      mask: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :gpucv_array_convert_to,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      depth: GpuCV::DepthType,
      scale: :f64,
      shift: :f64,
      stream: GpuCV::Stream
    )
    waiting(:cudainvoke_convert_fp16, src: GpuCV::Image, dst: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:gpucv_array_read, array: GpuCV::Image, bytes: [:out_list, :u8])
    waiting(:gpucv_array_write, array: GpuCV::Image, bytes: [:list, :u8])
    waiting(
      :gpucv_cuda_background_subtractor_apply,
      subtractor: GpuCV::CudaBackgroundSubtractor,
      image: GpuCV::Image,
      fgmask: GpuCV::Image,
      learning_rate: :f64,
      stream: GpuCV::Stream
    )
    waiting(
      :gpucv_cuda_background_subtractor_apply_with_mask,
      subtractor: GpuCV::CudaBackgroundSubtractor,
      image: GpuCV::Image,
      known_foreground_mask: GpuCV::Image,
      fgmask: GpuCV::Image,
      learning_rate: :f64,
      stream: GpuCV::Stream
    )
    waiting(
      :gpucv_cuda_background_subtractor_get_background_image,
      subtractor: GpuCV::CudaBackgroundSubtractor,
      background_image: GpuCV::Image,
      stream: GpuCV::Stream
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_new,
      history: :i32,
      var_threshold: :f64,
      detect_shadows: :bool,
      result: [:out, :u64]
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_get_history,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_set_history,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      history: :i32
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_get_var_threshold,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_set_var_threshold,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      var_threshold: :f64
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_get_detect_shadows,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :bool]
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_set_detect_shadows,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      detect_shadows: :bool
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_get_n_mixtures,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_set_n_mixtures,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      n_mixtures: :i32
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_get_background_ratio,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_set_background_ratio,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      background_ratio: :f64
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_get_var_threshold_gen,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_set_var_threshold_gen,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      var_threshold_gen: :f64
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_get_var_init,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_set_var_init,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      var_init: :f64
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_get_var_min,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_set_var_min,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      var_min: :f64
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_get_var_max,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_set_var_max,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      var_max: :f64
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_get_complexity_reduction_threshold,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_set_complexity_reduction_threshold,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      complexity_reduction_threshold: :f64
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_get_shadow_value,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_set_shadow_value,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      shadow_value: :i32
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_get_shadow_threshold,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_background_subtractor_mog2_set_shadow_threshold,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      shadow_threshold: :f64
    )
    export(
      :gpucv_cuda_background_subtractor_mog_new,
      history: :i32,
      n_mixtures: :i32,
      background_ratio: :f64,
      noise_sigma: :f64,
      result: [:out, :u64]
    )
    export(
      :gpucv_cuda_background_subtractor_mog_get_history,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :i32]
    )
    export(:gpucv_cuda_background_subtractor_mog_set_history, algorithm: GpuCV::CudaBackgroundSubtractor, history: :i32)
    export(
      :gpucv_cuda_background_subtractor_mog_get_n_mixtures,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_background_subtractor_mog_set_n_mixtures,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      n_mixtures: :i32
    )
    export(
      :gpucv_cuda_background_subtractor_mog_get_background_ratio,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_background_subtractor_mog_set_background_ratio,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      background_ratio: :f64
    )
    export(
      :gpucv_cuda_background_subtractor_mog_get_noise_sigma,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_background_subtractor_mog_set_noise_sigma,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      noise_sigma: :f64
    )
    export(
      :gpucv_cuda_background_subtractor_gmg_new,
      initialization_frames: :i32,
      decision_threshold: :f64,
      result: [:out, :u64]
    )
    export(
      :gpucv_cuda_background_subtractor_gmg_get_initialization_frames,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_background_subtractor_gmg_set_initialization_frames,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      initialization_frames: :i32
    )
    export(
      :gpucv_cuda_background_subtractor_gmg_get_decision_threshold,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_background_subtractor_gmg_set_decision_threshold,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      decision_threshold: :f64
    )
    export(
      :gpucv_cuda_background_subtractor_gmg_get_max_features,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_background_subtractor_gmg_set_max_features,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      max_features: :i32
    )
    export(
      :gpucv_cuda_background_subtractor_gmg_get_default_learning_rate,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_background_subtractor_gmg_set_default_learning_rate,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      default_learning_rate: :f64
    )
    export(
      :gpucv_cuda_background_subtractor_gmg_get_quantization_levels,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_background_subtractor_gmg_set_quantization_levels,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      quantization_levels: :i32
    )
    export(
      :gpucv_cuda_background_subtractor_gmg_get_background_prior,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_background_subtractor_gmg_set_background_prior,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      background_prior: :f64
    )
    export(
      :gpucv_cuda_background_subtractor_gmg_get_smoothing_radius,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_background_subtractor_gmg_set_smoothing_radius,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      smoothing_radius: :i32
    )
    export(
      :gpucv_cuda_background_subtractor_gmg_get_update_background_model,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :bool]
    )
    export(
      :gpucv_cuda_background_subtractor_gmg_set_update_background_model,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      update_background_model: :bool
    )
    export(
      :gpucv_cuda_background_subtractor_gmg_get_min_val,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :f64]
    )
    export(:gpucv_cuda_background_subtractor_gmg_set_min_val, algorithm: GpuCV::CudaBackgroundSubtractor, min_val: :f64)
    export(
      :gpucv_cuda_background_subtractor_gmg_get_max_val,
      algorithm: GpuCV::CudaBackgroundSubtractor,
      result: [:out, :f64]
    )
    export(:gpucv_cuda_background_subtractor_gmg_set_max_val, algorithm: GpuCV::CudaBackgroundSubtractor, max_val: :f64)
    release(:gpucv_cuda_background_subtractor_release)
    waiting(
      :cudainvoke_cvt_color,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      code: GpuCV::ColorConversion,
      dcn: :i32,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_demosaicing,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      code: GpuCV::DemosaicTypes,
      dcn: :i32,
      stream: GpuCV::Stream
    )
    waiting(:cudainvoke_gamma_correction, src: GpuCV::Image, dst: GpuCV::Image, forward: :bool, stream: GpuCV::Stream)
    waiting(
      :cudainvoke_alpha_comp,
      img1: GpuCV::Image,
      img2: GpuCV::Image,
      dst: GpuCV::Image,
      alpha_op: GpuCV::AlphaCompTypes,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_blend_linear,
      img1: GpuCV::Image,
      img2: GpuCV::Image,
      weights1: GpuCV::Image,
      weights2: GpuCV::Image,
      result: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_draw_color_disp,
      src_disp: GpuCV::Image,
      dst_disp: GpuCV::Image,
      ndisp: :i32,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_non_local_means,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      h: :f32,
      search_window: :i32,
      block_size: :i32,
      border_mode: GpuCV::BorderType,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_fast_nl_means_denoising,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      h: :f32,
      search_window: :i32,
      block_size: :i32,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_fast_nl_means_denoising_colored,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      h_luminance: :f32,
      photo_render: :f32,
      search_window: :i32,
      block_size: :i32,
      stream: GpuCV::Stream
    )
    export(:gpucv_cuda_bf_matcher_new, distance_type: GpuCV::DistanceType, result: [:out, :u64])
    release(:gpucv_descriptor_matcher_release)
    waiting(:gpucv_descriptor_matcher_add, matcher: GpuCV::DescriptorMatcher, descriptors: [:list, GpuCV::Image])
    export(:gpucv_descriptor_matcher_clear, matcher: GpuCV::DescriptorMatcher)
    export(:gpucv_descriptor_matcher_train, matcher: GpuCV::DescriptorMatcher)
    export(:gpucv_descriptor_matcher_empty, matcher: GpuCV::DescriptorMatcher, result: [:out, :bool])
    export(:gpucv_descriptor_matcher_is_mask_supported, matcher: GpuCV::DescriptorMatcher, result: [:out, :bool])
    export(:gpucv_descriptor_matcher_train_image_count, matcher: GpuCV::DescriptorMatcher, result: [:out, :i32])
    export(
      :gpucv_descriptor_matcher_get_train_image,
      matcher: GpuCV::DescriptorMatcher,
      index: :i32,
      result: [:out, GpuCV::Image]
    )
    waiting(
      :gpucv_descriptor_matcher_match,
      matcher: GpuCV::DescriptorMatcher,
      query_descriptors: GpuCV::Image,
      train_descriptors: GpuCV::Image,
      matches: GpuCV::Image,
      mask: GpuCV::Image
    )
    waiting(
      :gpucv_descriptor_matcher_match_collection,
      matcher: GpuCV::DescriptorMatcher,
      query_descriptors: GpuCV::Image,
      matches: GpuCV::Image,
      masks: [:list, GpuCV::Image]
    )
    waiting(
      :gpucv_descriptor_matcher_match_async,
      matcher: GpuCV::DescriptorMatcher,
      query_descriptors: GpuCV::Image,
      train_descriptors: GpuCV::Image,
      matches: GpuCV::Image,
      mask: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :gpucv_descriptor_matcher_match_async_collection,
      matcher: GpuCV::DescriptorMatcher,
      query_descriptors: GpuCV::Image,
      matches: GpuCV::Image,
      masks: [:list, GpuCV::Image],
      stream: GpuCV::Stream
    )
    waiting(
      :gpucv_descriptor_matcher_match_convert,
      matcher: GpuCV::DescriptorMatcher,
      gpu_matches: GpuCV::Image,
      matches: GpuCV::Image
    )
    waiting(
      :gpucv_descriptor_matcher_knn_match,
      matcher: GpuCV::DescriptorMatcher,
      query_descriptors: GpuCV::Image,
      train_descriptors: GpuCV::Image,
      matches: GpuCV::Image,
      k: :i32,
      mask: GpuCV::Image,
      compact_result: :bool
    )
    waiting(
      :gpucv_descriptor_matcher_knn_match_collection,
      matcher: GpuCV::DescriptorMatcher,
      query_descriptors: GpuCV::Image,
      matches: GpuCV::Image,
      k: :i32,
      masks: [:list, GpuCV::Image],
      compact_result: :bool
    )
    waiting(
      :gpucv_descriptor_matcher_knn_match_async,
      matcher: GpuCV::DescriptorMatcher,
      query_descriptors: GpuCV::Image,
      train_descriptors: GpuCV::Image,
      matches: GpuCV::Image,
      k: :i32,
      mask: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :gpucv_descriptor_matcher_knn_match_async_collection,
      matcher: GpuCV::DescriptorMatcher,
      query_descriptors: GpuCV::Image,
      matches: GpuCV::Image,
      k: :i32,
      masks: [:list, GpuCV::Image],
      stream: GpuCV::Stream
    )
    waiting(
      :gpucv_descriptor_matcher_knn_match_convert,
      matcher: GpuCV::DescriptorMatcher,
      gpu_matches: GpuCV::Image,
      matches: GpuCV::Image,
      compact_result: :bool
    )
    waiting(
      :gpucv_descriptor_matcher_radius_match,
      matcher: GpuCV::DescriptorMatcher,
      query_descriptors: GpuCV::Image,
      train_descriptors: GpuCV::Image,
      matches: GpuCV::Image,
      max_distance: :f32,
      mask: GpuCV::Image,
      compact_result: :bool
    )
    waiting(
      :gpucv_descriptor_matcher_radius_match_collection,
      matcher: GpuCV::DescriptorMatcher,
      query_descriptors: GpuCV::Image,
      matches: GpuCV::Image,
      max_distance: :f32,
      masks: [:list, GpuCV::Image],
      compact_result: :bool
    )
    waiting(
      :gpucv_descriptor_matcher_radius_match_async,
      matcher: GpuCV::DescriptorMatcher,
      query_descriptors: GpuCV::Image,
      train_descriptors: GpuCV::Image,
      matches: GpuCV::Image,
      max_distance: :f32,
      mask: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :gpucv_descriptor_matcher_radius_match_async_collection,
      matcher: GpuCV::DescriptorMatcher,
      query_descriptors: GpuCV::Image,
      matches: GpuCV::Image,
      max_distance: :f32,
      masks: [:list, GpuCV::Image],
      stream: GpuCV::Stream
    )
    waiting(
      :gpucv_descriptor_matcher_radius_match_convert,
      matcher: GpuCV::DescriptorMatcher,
      gpu_matches: GpuCV::Image,
      matches: GpuCV::Image,
      compact_result: :bool
    )
    waiting(:gpucv_cuda_cascade_classifier_new, file_name: :text, result: [:out, :u64])
    waiting(:gpucv_cuda_cascade_classifier_new_from_xml, xml: :text, result: [:out, :u64])
    export(
      :gpucv_cuda_cascade_classifier_get_scale_factor,
      algorithm: GpuCV::CudaCascadeClassifier,
      result: [:out, :f64]
    )
    export(:gpucv_cuda_cascade_classifier_set_scale_factor, algorithm: GpuCV::CudaCascadeClassifier, scale_factor: :f64)
    export(
      :gpucv_cuda_cascade_classifier_get_min_neighbors,
      algorithm: GpuCV::CudaCascadeClassifier,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_cascade_classifier_set_min_neighbors,
      algorithm: GpuCV::CudaCascadeClassifier,
      min_neighbors: :i32
    )
    export(
      :gpucv_cuda_cascade_classifier_get_max_num_objects,
      algorithm: GpuCV::CudaCascadeClassifier,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_cascade_classifier_set_max_num_objects,
      algorithm: GpuCV::CudaCascadeClassifier,
      max_num_objects: :i32
    )
    export(
      :gpucv_cuda_cascade_classifier_get_find_largest_object,
      algorithm: GpuCV::CudaCascadeClassifier,
      result: [:out, :bool]
    )
    export(
      :gpucv_cuda_cascade_classifier_set_find_largest_object,
      algorithm: GpuCV::CudaCascadeClassifier,
      find_largest_object: :bool
    )
    export(
      :gpucv_cuda_cascade_classifier_get_max_object_size,
      algorithm: GpuCV::CudaCascadeClassifier,
      result: [:out, GpuCV::Size]
    )
    export(
      :gpucv_cuda_cascade_classifier_set_max_object_size,
      algorithm: GpuCV::CudaCascadeClassifier,
      max_object_size: GpuCV::Size
    )
    export(
      :gpucv_cuda_cascade_classifier_get_min_object_size,
      algorithm: GpuCV::CudaCascadeClassifier,
      result: [:out, GpuCV::Size]
    )
    export(
      :gpucv_cuda_cascade_classifier_set_min_object_size,
      algorithm: GpuCV::CudaCascadeClassifier,
      min_object_size: GpuCV::Size
    )
    export(
      :gpucv_cuda_cascade_classifier_get_classifier_size,
      classifier: GpuCV::CudaCascadeClassifier,
      result: [:out, GpuCV::Size]
    )
    waiting(
      :gpucv_cuda_cascade_classifier_detect_multi_scale,
      classifier: GpuCV::CudaCascadeClassifier,
      image: GpuCV::Image,
      objects: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :gpucv_cuda_cascade_classifier_convert,
      classifier: GpuCV::CudaCascadeClassifier,
      objects: GpuCV::Image,
      rectangles: GpuCV::Image
    )
    release(:gpucv_cuda_cascade_classifier_release)
    export(
      :gpucv_cuda_hog_new,
      win_size: GpuCV::Size,
      block_size: GpuCV::Size,
      block_stride: GpuCV::Size,
      cell_size: GpuCV::Size,
      nbins: :i32,
      result: [:out, :u64]
    )
    export(:gpucv_cuda_hog_get_win_size, algorithm: GpuCV::CudaHOG, result: [:out, GpuCV::Size])
    export(:gpucv_cuda_hog_get_block_size, algorithm: GpuCV::CudaHOG, result: [:out, GpuCV::Size])
    export(:gpucv_cuda_hog_get_block_stride, algorithm: GpuCV::CudaHOG, result: [:out, GpuCV::Size])
    export(:gpucv_cuda_hog_get_cell_size, algorithm: GpuCV::CudaHOG, result: [:out, GpuCV::Size])
    export(:gpucv_cuda_hog_get_nbins, algorithm: GpuCV::CudaHOG, result: [:out, :i32])
    export(:gpucv_cuda_hog_get_win_sigma, algorithm: GpuCV::CudaHOG, result: [:out, :f64])
    export(:gpucv_cuda_hog_set_win_sigma, algorithm: GpuCV::CudaHOG, win_sigma: :f64)
    export(:gpucv_cuda_hog_get_l2_hys_threshold, algorithm: GpuCV::CudaHOG, result: [:out, :f64])
    export(:gpucv_cuda_hog_set_l2_hys_threshold, algorithm: GpuCV::CudaHOG, l2_hys_threshold: :f64)
    export(:gpucv_cuda_hog_get_gamma_correction, algorithm: GpuCV::CudaHOG, result: [:out, :bool])
    export(:gpucv_cuda_hog_set_gamma_correction, algorithm: GpuCV::CudaHOG, gamma_correction: :bool)
    export(:gpucv_cuda_hog_get_num_levels, algorithm: GpuCV::CudaHOG, result: [:out, :i32])
    export(:gpucv_cuda_hog_set_num_levels, algorithm: GpuCV::CudaHOG, num_levels: :i32)
    export(:gpucv_cuda_hog_get_hit_threshold, algorithm: GpuCV::CudaHOG, result: [:out, :f64])
    export(:gpucv_cuda_hog_set_hit_threshold, algorithm: GpuCV::CudaHOG, hit_threshold: :f64)
    export(:gpucv_cuda_hog_get_win_stride, algorithm: GpuCV::CudaHOG, result: [:out, GpuCV::Size])
    export(:gpucv_cuda_hog_set_win_stride, algorithm: GpuCV::CudaHOG, win_stride: GpuCV::Size)
    export(:gpucv_cuda_hog_get_scale_factor, algorithm: GpuCV::CudaHOG, result: [:out, :f64])
    export(:gpucv_cuda_hog_set_scale_factor, algorithm: GpuCV::CudaHOG, scale_factor: :f64)
    export(:gpucv_cuda_hog_get_group_threshold, algorithm: GpuCV::CudaHOG, result: [:out, :i32])
    export(:gpucv_cuda_hog_set_group_threshold, algorithm: GpuCV::CudaHOG, group_threshold: :i32)
    export(:gpucv_cuda_hog_get_descriptor_format, algorithm: GpuCV::CudaHOG, result: [:out, GpuCV::DescrFormat])
    export(:gpucv_cuda_hog_set_descriptor_format, algorithm: GpuCV::CudaHOG, descriptor_format: GpuCV::DescrFormat)
    export(:gpucv_cuda_hog_get_descriptor_size, hog: GpuCV::CudaHOG, result: [:out, :usize])
    export(:gpucv_cuda_hog_get_block_histogram_size, hog: GpuCV::CudaHOG, result: [:out, :usize])
    waiting(:gpucv_cuda_hog_set_svm_detector, hog: GpuCV::CudaHOG, detector: GpuCV::Image)
    waiting(:gpucv_cuda_hog_get_default_people_detector, hog: GpuCV::CudaHOG, detector: GpuCV::Image)
    waiting(
      :gpucv_cuda_hog_compute,
      hog: GpuCV::CudaHOG,
      image: GpuCV::Image,
      descriptors: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :gpucv_cuda_hog_detect,
      hog: GpuCV::CudaHOG,
      image: GpuCV::Image,
      locations: GpuCV::Image,
      confidences: GpuCV::Image
    )
    waiting(
      :gpucv_cuda_hog_detect_multi_scale,
      hog: GpuCV::CudaHOG,
      image: GpuCV::Image,
      objects: GpuCV::Image,
      confidences: GpuCV::Image
    )
    release(:gpucv_cuda_hog_release)
    export(:cudainvoke_get_cuda_enabled_device_count, result: [:out, :i32])
    export(:cudainvoke_get_device, result: [:out, :i32])
    export(:cudainvoke_set_device, device_id: :i32)
    export(:cudainvoke_get_cuda_devices_summary, result: [:out, :text])
    waiting(:cudainvoke_reset_device)
    export(:cudainvoke_print_cuda_device_info, device: :i32)
    export(:cudainvoke_print_short_cuda_device_info, device: :i32)
    export(:gpucv_device_properties, device_id: :i32, result: [:out, GpuCV::DeviceProperties])
    export(:gpucv_device_attribute, attribute: :i32, device_id: :i32, result: [:out, :i32])
    export(:gpucv_device_name, device_id: :i32, result: [:out, :text])
    export(
      :gpucv_cuda_harris_corner_new,
      src_depth: GpuCV::DepthType,
      src_channels: :i32,
      block_size: :i32,
      k_size: :i32,
      k: :f64,
      border_type: GpuCV::BorderType,
      result: [:out, :u64]
    )
    export(
      :gpucv_cuda_min_eigen_val_corner_new,
      src_depth: GpuCV::DepthType,
      src_channels: :i32,
      block_size: :i32,
      k_size: :i32,
      border_type: GpuCV::BorderType,
      result: [:out, :u64]
    )
    waiting(
      :gpucv_cuda_cornerness_criteria_apply,
      criteria: GpuCV::CudaCornernessCriteria,
      image: GpuCV::Image,
      dst: GpuCV::Image,
      stream: GpuCV::Stream
    )
    release(:gpucv_cuda_cornerness_criteria_release)
    export(
      :gpucv_cuda_good_features_to_track_detector_new,
      src_depth: GpuCV::DepthType,
      src_channels: :i32,
      max_corners: :i32,
      quality_level: :f64,
      min_distance: :f64,
      block_size: :i32,
      use_harris_detector: :bool,
      harris_k: :f64,
      result: [:out, :u64]
    )
    export(
      :gpucv_cuda_good_features_to_track_detector_get_src_depth,
      algorithm: GpuCV::CudaGoodFeaturesToTrackDetector,
      result: [:out, GpuCV::DepthType]
    )
    export(
      :gpucv_cuda_good_features_to_track_detector_get_src_channels,
      algorithm: GpuCV::CudaGoodFeaturesToTrackDetector,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_good_features_to_track_detector_get_max_corners,
      algorithm: GpuCV::CudaGoodFeaturesToTrackDetector,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_good_features_to_track_detector_set_max_corners,
      algorithm: GpuCV::CudaGoodFeaturesToTrackDetector,
      max_corners: :i32
    )
    export(
      :gpucv_cuda_good_features_to_track_detector_get_quality_level,
      algorithm: GpuCV::CudaGoodFeaturesToTrackDetector,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_good_features_to_track_detector_set_quality_level,
      algorithm: GpuCV::CudaGoodFeaturesToTrackDetector,
      quality_level: :f64
    )
    export(
      :gpucv_cuda_good_features_to_track_detector_get_min_distance,
      algorithm: GpuCV::CudaGoodFeaturesToTrackDetector,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_good_features_to_track_detector_set_min_distance,
      algorithm: GpuCV::CudaGoodFeaturesToTrackDetector,
      min_distance: :f64
    )
    export(
      :gpucv_cuda_good_features_to_track_detector_get_block_size,
      algorithm: GpuCV::CudaGoodFeaturesToTrackDetector,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_good_features_to_track_detector_set_block_size,
      algorithm: GpuCV::CudaGoodFeaturesToTrackDetector,
      block_size: :i32
    )
    export(
      :gpucv_cuda_good_features_to_track_detector_get_use_harris_detector,
      algorithm: GpuCV::CudaGoodFeaturesToTrackDetector,
      result: [:out, :bool]
    )
    export(
      :gpucv_cuda_good_features_to_track_detector_set_use_harris_detector,
      algorithm: GpuCV::CudaGoodFeaturesToTrackDetector,
      use_harris_detector: :bool
    )
    export(
      :gpucv_cuda_good_features_to_track_detector_get_harris_k,
      algorithm: GpuCV::CudaGoodFeaturesToTrackDetector,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_good_features_to_track_detector_set_harris_k,
      algorithm: GpuCV::CudaGoodFeaturesToTrackDetector,
      harris_k: :f64
    )
    waiting(
      :gpucv_cuda_good_features_to_track_detector_detect,
      detector: GpuCV::CudaGoodFeaturesToTrackDetector,
      image: GpuCV::Image,
      corners: GpuCV::Image,
      mask: GpuCV::Image,
      stream: GpuCV::Stream
    )
    release(:gpucv_cuda_good_features_to_track_detector_release)
    export(
      :gpucv_cuda_orb_detector_new,
      max_features: :i32,
      scale_factor: :f32,
      n_levels: :i32,
      edge_threshold: :i32,
      first_level: :i32,
      wta_k: :i32,
      score_type: GpuCV::ScoreType,
      patch_size: :i32,
      fast_threshold: :i32,
      blur_for_descriptor: :bool,
      result: [:out, :u64]
    )
    export(:gpucv_cuda_orb_detector_get_max_features, algorithm: GpuCV::CudaFeature2DAsync, result: [:out, :i32])
    export(:gpucv_cuda_orb_detector_set_max_features, algorithm: GpuCV::CudaFeature2DAsync, max_features: :i32)
    export(:gpucv_cuda_orb_detector_get_scale_factor, algorithm: GpuCV::CudaFeature2DAsync, result: [:out, :f32])
    export(:gpucv_cuda_orb_detector_set_scale_factor, algorithm: GpuCV::CudaFeature2DAsync, scale_factor: :f32)
    export(:gpucv_cuda_orb_detector_get_n_levels, algorithm: GpuCV::CudaFeature2DAsync, result: [:out, :i32])
    export(:gpucv_cuda_orb_detector_set_n_levels, algorithm: GpuCV::CudaFeature2DAsync, n_levels: :i32)
    export(:gpucv_cuda_orb_detector_get_edge_threshold, algorithm: GpuCV::CudaFeature2DAsync, result: [:out, :i32])
    export(:gpucv_cuda_orb_detector_set_edge_threshold, algorithm: GpuCV::CudaFeature2DAsync, edge_threshold: :i32)
    export(:gpucv_cuda_orb_detector_get_first_level, algorithm: GpuCV::CudaFeature2DAsync, result: [:out, :i32])
    export(:gpucv_cuda_orb_detector_set_first_level, algorithm: GpuCV::CudaFeature2DAsync, first_level: :i32)
    export(:gpucv_cuda_orb_detector_get_wta_k, algorithm: GpuCV::CudaFeature2DAsync, result: [:out, :i32])
    export(:gpucv_cuda_orb_detector_set_wta_k, algorithm: GpuCV::CudaFeature2DAsync, wta_k: :i32)
    export(
      :gpucv_cuda_orb_detector_get_score_type,
      algorithm: GpuCV::CudaFeature2DAsync,
      result: [:out, GpuCV::ScoreType]
    )
    export(:gpucv_cuda_orb_detector_set_score_type, algorithm: GpuCV::CudaFeature2DAsync, score_type: GpuCV::ScoreType)
    export(:gpucv_cuda_orb_detector_get_patch_size, algorithm: GpuCV::CudaFeature2DAsync, result: [:out, :i32])
    export(:gpucv_cuda_orb_detector_set_patch_size, algorithm: GpuCV::CudaFeature2DAsync, patch_size: :i32)
    export(:gpucv_cuda_orb_detector_get_fast_threshold, algorithm: GpuCV::CudaFeature2DAsync, result: [:out, :i32])
    export(:gpucv_cuda_orb_detector_set_fast_threshold, algorithm: GpuCV::CudaFeature2DAsync, fast_threshold: :i32)
    export(
      :gpucv_cuda_orb_detector_get_blur_for_descriptor,
      algorithm: GpuCV::CudaFeature2DAsync,
      result: [:out, :bool]
    )
    export(
      :gpucv_cuda_orb_detector_set_blur_for_descriptor,
      algorithm: GpuCV::CudaFeature2DAsync,
      blur_for_descriptor: :bool
    )
    export(
      :gpucv_cuda_fast_feature_detector_new,
      threshold: :i32,
      nonmax_suppression: :bool,
      detector_type: GpuCV::DetectorType,
      max_num_points: :i32,
      result: [:out, :u64]
    )
    export(:gpucv_cuda_fast_feature_detector_get_threshold, algorithm: GpuCV::CudaFeature2DAsync, result: [:out, :i32])
    export(:gpucv_cuda_fast_feature_detector_set_threshold, algorithm: GpuCV::CudaFeature2DAsync, threshold: :i32)
    export(
      :gpucv_cuda_fast_feature_detector_get_nonmax_suppression,
      algorithm: GpuCV::CudaFeature2DAsync,
      result: [:out, :bool]
    )
    export(
      :gpucv_cuda_fast_feature_detector_set_nonmax_suppression,
      algorithm: GpuCV::CudaFeature2DAsync,
      nonmax_suppression: :bool
    )
    export(
      :gpucv_cuda_fast_feature_detector_get_detector_type,
      algorithm: GpuCV::CudaFeature2DAsync,
      result: [:out, GpuCV::DetectorType]
    )
    export(
      :gpucv_cuda_fast_feature_detector_set_detector_type,
      algorithm: GpuCV::CudaFeature2DAsync,
      detector_type: GpuCV::DetectorType
    )
    export(
      :gpucv_cuda_fast_feature_detector_get_max_num_points,
      algorithm: GpuCV::CudaFeature2DAsync,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_fast_feature_detector_set_max_num_points,
      algorithm: GpuCV::CudaFeature2DAsync,
      max_num_points: :i32
    )
    waiting(
      :gpucv_cuda_feature2d_async_detect_async,
      detector: GpuCV::CudaFeature2DAsync,
      image: GpuCV::Image,
      keypoints: GpuCV::Image,
      mask: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :gpucv_cuda_feature2d_async_compute_async,
      detector: GpuCV::CudaFeature2DAsync,
      image: GpuCV::Image,
      keypoints: GpuCV::Image,
      descriptors: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :gpucv_cuda_feature2d_async_detect_and_compute_async,
      detector: GpuCV::CudaFeature2DAsync,
      image: GpuCV::Image,
      mask: GpuCV::Image,
      keypoints: GpuCV::Image,
      descriptors: GpuCV::Image,
      use_provided_keypoints: :bool,
      stream: GpuCV::Stream
    )
    export(
      :gpucv_cuda_feature2d_async_convert,
      detector: GpuCV::CudaFeature2DAsync,
      gpu_keypoints: GpuCV::Image,
      keypoints: GpuCV::Image
    )
    export(
      :gpucv_cuda_feature2d_async_detect,
      detector: GpuCV::CudaFeature2DAsync,
      image: GpuCV::Image,
      keypoints: GpuCV::Image,
      mask: GpuCV::Image
    )
    export(
      :gpucv_cuda_feature2d_async_compute,
      detector: GpuCV::CudaFeature2DAsync,
      image: GpuCV::Image,
      keypoints: GpuCV::Image,
      descriptors: GpuCV::Image
    )
    export(
      :gpucv_cuda_feature2d_async_detect_and_compute,
      detector: GpuCV::CudaFeature2DAsync,
      image: GpuCV::Image,
      mask: GpuCV::Image,
      keypoints: GpuCV::Image,
      descriptors: GpuCV::Image,
      use_provided_keypoints: :bool
    )
    export(:gpucv_cuda_feature2d_async_descriptor_size, detector: GpuCV::CudaFeature2DAsync, result: [:out, :i32])
    export(
      :gpucv_cuda_feature2d_async_descriptor_type,
      detector: GpuCV::CudaFeature2DAsync,
      result: [:out, GpuCV::DepthType]
    )
    export(:gpucv_cuda_feature2d_async_default_norm, detector: GpuCV::CudaFeature2DAsync, result: [:out, :i32])
    release(:gpucv_cuda_feature2d_async_release)
    waiting(:gpucv_imread, filename: :text, flags: GpuCV::ImreadModes, dst: GpuCV::Image)
    waiting(:gpucv_imdecode, bytes: [:list, :u8], flags: GpuCV::ImreadModes, dst: GpuCV::Image)
    waiting(:gpucv_imwrite, filename: :text, image: GpuCV::Image, params: [:list, :i32])
    waiting(:gpucv_imencode, extension: :text, image: GpuCV::Image, params: [:list, :i32], dst: GpuCV::Image)
    export(
      :gpucv_cuda_canny_edge_detector_new,
      low_threshold: :f64,
      high_threshold: :f64,
      aperture_size: :i32,
      l2_gradient: :bool,
      result: [:out, :u64]
    )
    export(
      :gpucv_cuda_canny_edge_detector_get_low_threshold,
      algorithm: GpuCV::CudaCannyEdgeDetector,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_canny_edge_detector_set_low_threshold,
      algorithm: GpuCV::CudaCannyEdgeDetector,
      low_threshold: :f64
    )
    export(
      :gpucv_cuda_canny_edge_detector_get_high_threshold,
      algorithm: GpuCV::CudaCannyEdgeDetector,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_canny_edge_detector_set_high_threshold,
      algorithm: GpuCV::CudaCannyEdgeDetector,
      high_threshold: :f64
    )
    export(
      :gpucv_cuda_canny_edge_detector_get_aperture_size,
      algorithm: GpuCV::CudaCannyEdgeDetector,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_canny_edge_detector_set_aperture_size,
      algorithm: GpuCV::CudaCannyEdgeDetector,
      aperture_size: :i32
    )
    export(
      :gpucv_cuda_canny_edge_detector_get_l2_gradient,
      algorithm: GpuCV::CudaCannyEdgeDetector,
      result: [:out, :bool]
    )
    export(:gpucv_cuda_canny_edge_detector_set_l2_gradient, algorithm: GpuCV::CudaCannyEdgeDetector, l2_gradient: :bool)
    waiting(
      :gpucv_cuda_canny_edge_detector_detect,
      detector: GpuCV::CudaCannyEdgeDetector,
      src: GpuCV::Image,
      edges: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :gpucv_cuda_canny_edge_detector_detect_from_derivatives,
      detector: GpuCV::CudaCannyEdgeDetector,
      dx: GpuCV::Image,
      dy: GpuCV::Image,
      edges: GpuCV::Image,
      stream: GpuCV::Stream
    )
    release(:gpucv_cuda_canny_edge_detector_release)
    export(:gpucv_cuda_clahe_new, clip_limit: :f64, tile_grid_size: GpuCV::Size, result: [:out, :u64])
    export(:gpucv_cuda_clahe_get_clip_limit, algorithm: GpuCV::CudaClahe, result: [:out, :f64])
    export(:gpucv_cuda_clahe_set_clip_limit, algorithm: GpuCV::CudaClahe, clip_limit: :f64)
    export(:gpucv_cuda_clahe_get_tile_grid_size, algorithm: GpuCV::CudaClahe, result: [:out, GpuCV::Size])
    export(:gpucv_cuda_clahe_set_tile_grid_size, algorithm: GpuCV::CudaClahe, tile_grid_size: GpuCV::Size)
    waiting(
      :gpucv_cuda_clahe_apply,
      clahe: GpuCV::CudaClahe,
      source: GpuCV::Image,
      dst: GpuCV::Image,
      stream: GpuCV::Stream
    )
    release(:gpucv_cuda_clahe_release)
    export(
      :gpucv_cuda_template_matching_new,
      depth_type: GpuCV::DepthType,
      channels: :i32,
      method: GpuCV::TemplateMatchingType,
      block_size: GpuCV::Size,
      result: [:out, :u64]
    )
    export(
      :gpucv_cuda_template_matching_get_depth_type,
      algorithm: GpuCV::CudaTemplateMatching,
      result: [:out, GpuCV::DepthType]
    )
    export(
      :gpucv_cuda_template_matching_set_depth_type,
      algorithm: GpuCV::CudaTemplateMatching,
      depth_type: GpuCV::DepthType
    )
    export(:gpucv_cuda_template_matching_get_channels, algorithm: GpuCV::CudaTemplateMatching, result: [:out, :i32])
    export(:gpucv_cuda_template_matching_set_channels, algorithm: GpuCV::CudaTemplateMatching, channels: :i32)
    export(
      :gpucv_cuda_template_matching_get_method,
      algorithm: GpuCV::CudaTemplateMatching,
      result: [:out, GpuCV::TemplateMatchingType]
    )
    export(
      :gpucv_cuda_template_matching_set_method,
      algorithm: GpuCV::CudaTemplateMatching,
      method: GpuCV::TemplateMatchingType
    )
    export(
      :gpucv_cuda_template_matching_get_block_size,
      algorithm: GpuCV::CudaTemplateMatching,
      result: [:out, GpuCV::Size]
    )
    export(
      :gpucv_cuda_template_matching_set_block_size,
      algorithm: GpuCV::CudaTemplateMatching,
      block_size: GpuCV::Size
    )
    waiting(
      :gpucv_cuda_template_matching_match,
      matcher: GpuCV::CudaTemplateMatching,
      image: GpuCV::Image,
      templ: GpuCV::Image,
      result: GpuCV::Image,
      stream: GpuCV::Stream
    )
    release(:gpucv_cuda_template_matching_release)
    export(:gpucv_cuda_look_up_table_new, look_up_table: GpuCV::Image, result: [:out, :u64])
    waiting(
      :gpucv_cuda_look_up_table_transform,
      table: GpuCV::CudaLookUpTable,
      image: GpuCV::Image,
      dst: GpuCV::Image,
      stream: GpuCV::Stream
    )
    release(:gpucv_cuda_look_up_table_release)
    waiting(
      :gpucv_cuda_filter_apply,
      filter: GpuCV::CudaFilter,
      image: GpuCV::Image,
      dst: GpuCV::Image,
      stream: GpuCV::Stream
    )
    release(:gpucv_cuda_filter_release)
    export(
      :gpucv_cuda_gaussian_filter_new,
      src_depth: GpuCV::DepthType,
      src_channels: :i32,
      dst_depth: GpuCV::DepthType,
      dst_channels: :i32,
      ksize: GpuCV::Size,
      sigma1: :f64,
      sigma2: :f64,
      row_border_type: GpuCV::BorderType,
      column_border_type: GpuCV::BorderType,
      result: [:out, :u64]
    )
    export(
      :gpucv_cuda_box_filter_new,
      src_depth: GpuCV::DepthType,
      src_channels: :i32,
      dst_depth: GpuCV::DepthType,
      dst_channels: :i32,
      ksize: GpuCV::Size,
      anchor: GpuCV::Point,
      border_type: GpuCV::BorderType,
      border_value: [:reference, :scalar],
      result: [:out, :u64]
    )
    export(
      :gpucv_row_sum_filter_new,
      src_depth: GpuCV::DepthType,
      src_channels: :i32,
      dst_depth: GpuCV::DepthType,
      dst_channels: :i32,
      ksize: :i32,
      anchor: :i32,
      border_type: GpuCV::BorderType,
      border_value: [:reference, :scalar],
      result: [:out, :u64]
    )
    export(
      :gpucv_column_sum_filter_new,
      src_depth: GpuCV::DepthType,
      src_channels: :i32,
      dst_depth: GpuCV::DepthType,
      dst_channels: :i32,
      ksize: :i32,
      anchor: :i32,
      border_type: GpuCV::BorderType,
      border_value: [:reference, :scalar],
      result: [:out, :u64]
    )
    export(
      :gpucv_cuda_sobel_filter_new,
      src_depth: GpuCV::DepthType,
      src_channels: :i32,
      dst_depth: GpuCV::DepthType,
      dst_channels: :i32,
      dx: :i32,
      dy: :i32,
      ksize: :i32,
      scale: :f64,
      row_border_type: GpuCV::BorderType,
      column_border_type: GpuCV::BorderType,
      result: [:out, :u64]
    )
    export(
      :gpucv_scharr_filter_new,
      src_depth: GpuCV::DepthType,
      src_channels: :i32,
      dst_depth: GpuCV::DepthType,
      dst_channels: :i32,
      dx: :i32,
      dy: :i32,
      scale: :f64,
      row_border_mode: GpuCV::BorderType,
      column_border_mode: GpuCV::BorderType,
      result: [:out, :u64]
    )
    export(
      :gpucv_cuda_deriv_filter_new,
      src_depth: GpuCV::DepthType,
      src_channels: :i32,
      dst_depth: GpuCV::DepthType,
      dst_channels: :i32,
      dx: :i32,
      dy: :i32,
      ksize: :i32,
      normalize: :bool,
      scale: :f64,
      row_border_type: GpuCV::BorderType,
      column_border_type: GpuCV::BorderType,
      result: [:out, :u64]
    )
    export(
      :gpucv_cuda_laplacian_filter_new,
      src_depth: GpuCV::DepthType,
      src_channels: :i32,
      dst_depth: GpuCV::DepthType,
      dst_channels: :i32,
      ksize: :i32,
      scale: :f64,
      border_type: GpuCV::BorderType,
      border_value: [:reference, :scalar],
      result: [:out, :u64]
    )
    export(
      :gpucv_cuda_linear_filter_new,
      src_depth: GpuCV::DepthType,
      src_channels: :i32,
      dst_depth: GpuCV::DepthType,
      dst_channels: :i32,
      kernel: GpuCV::Image,
      anchor: GpuCV::Point,
      border_type: GpuCV::BorderType,
      border_value: [:reference, :scalar],
      result: [:out, :u64]
    )
    export(
      :gpucv_separable_linear_filter_new,
      src_depth: GpuCV::DepthType,
      src_channels: :i32,
      dst_depth: GpuCV::DepthType,
      dst_channels: :i32,
      row_kernel: GpuCV::Image,
      column_kernel: GpuCV::Image,
      anchor: GpuCV::Point,
      row_border_type: GpuCV::BorderType,
      column_border_type: GpuCV::BorderType,
      result: [:out, :u64]
    )
    export(
      :gpucv_cuda_box_max_filter_new,
      src_depth: GpuCV::DepthType,
      src_channels: :i32,
      ksize: GpuCV::Size,
      anchor: GpuCV::Point,
      border_type: GpuCV::BorderType,
      border_value: [:reference, :scalar],
      result: [:out, :u64]
    )
    export(
      :gpucv_cuda_box_min_filter_new,
      src_depth: GpuCV::DepthType,
      src_channels: :i32,
      ksize: GpuCV::Size,
      anchor: GpuCV::Point,
      border_type: GpuCV::BorderType,
      border_value: [:reference, :scalar],
      result: [:out, :u64]
    )
    export(
      :gpucv_cuda_morphology_filter_new,
      op: GpuCV::MorphOp,
      src_depth: GpuCV::DepthType,
      src_channels: :i32,
      kernel: GpuCV::Image,
      anchor: GpuCV::Point,
      iterations: :i32,
      result: [:out, :u64]
    )
    export(
      :gpucv_median_filter_new,
      src_depth: GpuCV::DepthType,
      src_channels: :i32,
      window_size: :i32,
      partition: :i32,
      result: [:out, :u64]
    )
    export(
      :gpucv_get_structuring_element,
      shape: GpuCV::ElementShape,
      ksize: GpuCV::Size,
      anchor: GpuCV::Point,
      element: GpuCV::Image
    )
    waiting(
      :cudainvoke_calc_dense,
      dense_flow: GpuCV::CudaDenseOpticalFlow,
      i0: GpuCV::Image,
      i1: GpuCV::Image,
      flow: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_calc_sparse,
      sparse_flow: GpuCV::CudaSparseOpticalFlow,
      prev_img: GpuCV::Image,
      next_img: GpuCV::Image,
      prev_pts: GpuCV::Image,
      next_pts: GpuCV::Image,
      status: GpuCV::Image,
      err: GpuCV::Image,
      stream: GpuCV::Stream
    )
    export(
      :gpucv_cuda_sparse_pyr_lk_optical_flow_new,
      win_size: GpuCV::Size,
      max_level: :i32,
      iters: :i32,
      use_initial_flow: :bool,
      result: [:out, :u64]
    )
    export(
      :gpucv_cuda_sparse_pyr_lk_optical_flow_get_win_size,
      algorithm: GpuCV::CudaSparseOpticalFlow,
      result: [:out, GpuCV::Size]
    )
    export(
      :gpucv_cuda_sparse_pyr_lk_optical_flow_set_win_size,
      algorithm: GpuCV::CudaSparseOpticalFlow,
      win_size: GpuCV::Size
    )
    export(
      :gpucv_cuda_sparse_pyr_lk_optical_flow_get_max_level,
      algorithm: GpuCV::CudaSparseOpticalFlow,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_sparse_pyr_lk_optical_flow_set_max_level,
      algorithm: GpuCV::CudaSparseOpticalFlow,
      max_level: :i32
    )
    export(
      :gpucv_cuda_sparse_pyr_lk_optical_flow_get_iters,
      algorithm: GpuCV::CudaSparseOpticalFlow,
      result: [:out, :i32]
    )
    export(:gpucv_cuda_sparse_pyr_lk_optical_flow_set_iters, algorithm: GpuCV::CudaSparseOpticalFlow, iters: :i32)
    export(
      :gpucv_cuda_sparse_pyr_lk_optical_flow_get_use_initial_flow,
      algorithm: GpuCV::CudaSparseOpticalFlow,
      result: [:out, :bool]
    )
    export(
      :gpucv_cuda_sparse_pyr_lk_optical_flow_set_use_initial_flow,
      algorithm: GpuCV::CudaSparseOpticalFlow,
      use_initial_flow: :bool
    )
    export(
      :gpucv_cuda_dense_pyr_lk_optical_flow_new,
      win_size: GpuCV::Size,
      max_level: :i32,
      iters: :i32,
      use_initial_flow: :bool,
      result: [:out, :u64]
    )
    export(
      :gpucv_cuda_dense_pyr_lk_optical_flow_get_win_size,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      result: [:out, GpuCV::Size]
    )
    export(
      :gpucv_cuda_dense_pyr_lk_optical_flow_set_win_size,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      win_size: GpuCV::Size
    )
    export(
      :gpucv_cuda_dense_pyr_lk_optical_flow_get_max_level,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      result: [:out, :i32]
    )
    export(:gpucv_cuda_dense_pyr_lk_optical_flow_set_max_level, algorithm: GpuCV::CudaDenseOpticalFlow, max_level: :i32)
    export(
      :gpucv_cuda_dense_pyr_lk_optical_flow_get_iters,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      result: [:out, :i32]
    )
    export(:gpucv_cuda_dense_pyr_lk_optical_flow_set_iters, algorithm: GpuCV::CudaDenseOpticalFlow, iters: :i32)
    export(
      :gpucv_cuda_dense_pyr_lk_optical_flow_get_use_initial_flow,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      result: [:out, :bool]
    )
    export(
      :gpucv_cuda_dense_pyr_lk_optical_flow_set_use_initial_flow,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      use_initial_flow: :bool
    )
    export(
      :gpucv_cuda_farneback_optical_flow_new,
      num_levels: :i32,
      pyr_scale: :f64,
      fast_pyramids: :bool,
      win_size: :i32,
      num_iters: :i32,
      poly_n: :i32,
      poly_sigma: :f64,
      flags: GpuCV::OpticalflowFarnebackFlag,
      result: [:out, :u64]
    )
    export(
      :gpucv_cuda_farneback_optical_flow_get_num_levels,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      result: [:out, :i32]
    )
    export(:gpucv_cuda_farneback_optical_flow_set_num_levels, algorithm: GpuCV::CudaDenseOpticalFlow, num_levels: :i32)
    export(
      :gpucv_cuda_farneback_optical_flow_get_pyr_scale,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      result: [:out, :f64]
    )
    export(:gpucv_cuda_farneback_optical_flow_set_pyr_scale, algorithm: GpuCV::CudaDenseOpticalFlow, pyr_scale: :f64)
    export(
      :gpucv_cuda_farneback_optical_flow_get_fast_pyramids,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      result: [:out, :bool]
    )
    export(
      :gpucv_cuda_farneback_optical_flow_set_fast_pyramids,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      fast_pyramids: :bool
    )
    export(
      :gpucv_cuda_farneback_optical_flow_get_win_size,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      result: [:out, :i32]
    )
    export(:gpucv_cuda_farneback_optical_flow_set_win_size, algorithm: GpuCV::CudaDenseOpticalFlow, win_size: :i32)
    export(
      :gpucv_cuda_farneback_optical_flow_get_num_iters,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      result: [:out, :i32]
    )
    export(:gpucv_cuda_farneback_optical_flow_set_num_iters, algorithm: GpuCV::CudaDenseOpticalFlow, num_iters: :i32)
    export(:gpucv_cuda_farneback_optical_flow_get_poly_n, algorithm: GpuCV::CudaDenseOpticalFlow, result: [:out, :i32])
    export(:gpucv_cuda_farneback_optical_flow_set_poly_n, algorithm: GpuCV::CudaDenseOpticalFlow, poly_n: :i32)
    export(
      :gpucv_cuda_farneback_optical_flow_get_poly_sigma,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      result: [:out, :f64]
    )
    export(:gpucv_cuda_farneback_optical_flow_set_poly_sigma, algorithm: GpuCV::CudaDenseOpticalFlow, poly_sigma: :f64)
    export(
      :gpucv_cuda_farneback_optical_flow_get_flags,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      result: [:out, GpuCV::OpticalflowFarnebackFlag]
    )
    export(
      :gpucv_cuda_farneback_optical_flow_set_flags,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      flags: GpuCV::OpticalflowFarnebackFlag
    )
    export(
      :gpucv_cuda_optical_flow_dual_tvl1_new,
      tau: :f64,
      lambda: :f64,
      theta: :f64,
      nscales: :i32,
      warps: :i32,
      epsilon: :f64,
      iterations: :i32,
      scale_step: :f64,
      gamma: :f64,
      use_initial_flow: :bool,
      result: [:out, :u64]
    )
    export(:gpucv_cuda_optical_flow_dual_tvl1_get_tau, algorithm: GpuCV::CudaDenseOpticalFlow, result: [:out, :f64])
    export(:gpucv_cuda_optical_flow_dual_tvl1_set_tau, algorithm: GpuCV::CudaDenseOpticalFlow, tau: :f64)
    export(:gpucv_cuda_optical_flow_dual_tvl1_get_lambda, algorithm: GpuCV::CudaDenseOpticalFlow, result: [:out, :f64])
    export(:gpucv_cuda_optical_flow_dual_tvl1_set_lambda, algorithm: GpuCV::CudaDenseOpticalFlow, lambda: :f64)
    export(:gpucv_cuda_optical_flow_dual_tvl1_get_theta, algorithm: GpuCV::CudaDenseOpticalFlow, result: [:out, :f64])
    export(:gpucv_cuda_optical_flow_dual_tvl1_set_theta, algorithm: GpuCV::CudaDenseOpticalFlow, theta: :f64)
    export(:gpucv_cuda_optical_flow_dual_tvl1_get_nscales, algorithm: GpuCV::CudaDenseOpticalFlow, result: [:out, :i32])
    export(:gpucv_cuda_optical_flow_dual_tvl1_set_nscales, algorithm: GpuCV::CudaDenseOpticalFlow, nscales: :i32)
    export(:gpucv_cuda_optical_flow_dual_tvl1_get_warps, algorithm: GpuCV::CudaDenseOpticalFlow, result: [:out, :i32])
    export(:gpucv_cuda_optical_flow_dual_tvl1_set_warps, algorithm: GpuCV::CudaDenseOpticalFlow, warps: :i32)
    export(:gpucv_cuda_optical_flow_dual_tvl1_get_epsilon, algorithm: GpuCV::CudaDenseOpticalFlow, result: [:out, :f64])
    export(:gpucv_cuda_optical_flow_dual_tvl1_set_epsilon, algorithm: GpuCV::CudaDenseOpticalFlow, epsilon: :f64)
    export(
      :gpucv_cuda_optical_flow_dual_tvl1_get_iterations,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      result: [:out, :i32]
    )
    export(:gpucv_cuda_optical_flow_dual_tvl1_set_iterations, algorithm: GpuCV::CudaDenseOpticalFlow, iterations: :i32)
    export(
      :gpucv_cuda_optical_flow_dual_tvl1_get_scale_step,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      result: [:out, :f64]
    )
    export(:gpucv_cuda_optical_flow_dual_tvl1_set_scale_step, algorithm: GpuCV::CudaDenseOpticalFlow, scale_step: :f64)
    export(:gpucv_cuda_optical_flow_dual_tvl1_get_gamma, algorithm: GpuCV::CudaDenseOpticalFlow, result: [:out, :f64])
    export(:gpucv_cuda_optical_flow_dual_tvl1_set_gamma, algorithm: GpuCV::CudaDenseOpticalFlow, gamma: :f64)
    export(
      :gpucv_cuda_optical_flow_dual_tvl1_get_use_initial_flow,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      result: [:out, :bool]
    )
    export(
      :gpucv_cuda_optical_flow_dual_tvl1_set_use_initial_flow,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      use_initial_flow: :bool
    )
    export(
      :gpucv_cuda_brox_optical_flow_new,
      alpha: :f64,
      gamma: :f64,
      scale_factor: :f64,
      inner_iterations: :i32,
      outer_iterations: :i32,
      solver_iterations: :i32,
      result: [:out, :u64]
    )
    export(:gpucv_cuda_brox_optical_flow_get_alpha, algorithm: GpuCV::CudaDenseOpticalFlow, result: [:out, :f64])
    export(:gpucv_cuda_brox_optical_flow_set_alpha, algorithm: GpuCV::CudaDenseOpticalFlow, alpha: :f64)
    export(:gpucv_cuda_brox_optical_flow_get_gamma, algorithm: GpuCV::CudaDenseOpticalFlow, result: [:out, :f64])
    export(:gpucv_cuda_brox_optical_flow_set_gamma, algorithm: GpuCV::CudaDenseOpticalFlow, gamma: :f64)
    export(:gpucv_cuda_brox_optical_flow_get_scale_factor, algorithm: GpuCV::CudaDenseOpticalFlow, result: [:out, :f64])
    export(:gpucv_cuda_brox_optical_flow_set_scale_factor, algorithm: GpuCV::CudaDenseOpticalFlow, scale_factor: :f64)
    export(
      :gpucv_cuda_brox_optical_flow_get_inner_iterations,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_brox_optical_flow_set_inner_iterations,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      inner_iterations: :i32
    )
    export(
      :gpucv_cuda_brox_optical_flow_get_outer_iterations,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_brox_optical_flow_set_outer_iterations,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      outer_iterations: :i32
    )
    export(
      :gpucv_cuda_brox_optical_flow_get_solver_iterations,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_brox_optical_flow_set_solver_iterations,
      algorithm: GpuCV::CudaDenseOpticalFlow,
      solver_iterations: :i32
    )
    release(:gpucv_cuda_dense_optical_flow_release)
    release(:gpucv_cuda_sparse_optical_flow_release)
    waiting(
      :cudainvoke_convert_frame,
      planes: [:list, GpuCV::Image],
      dst: GpuCV::Image,
      format: GpuCV::FrameFormat,
      standard: GpuCV::YuvStandard,
      full_range: :bool,
      rgb: :bool,
      depth: GpuCV::DepthType,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_preprocess,
      frames: [:list, GpuCV::Image],
      dst: GpuCV::Image,
      size: GpuCV::Size,
      fit: GpuCV::FitMode,
      layout: GpuCV::TensorLayout,
      depth: GpuCV::DepthType,
      mean: [:reference, :scalar],
      deviation: [:reference, :scalar],
      rgb: :bool,
      padding: :f64,
      interpolation: GpuCV::Inter,
      format: GpuCV::FrameFormat,
      planes: :i32,
      standard: GpuCV::YuvStandard,
      full_range: :bool,
      mappings: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_resize,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      dsize: GpuCV::Size,
      fx: :f64,
      fy: :f64,
      interpolation: GpuCV::Inter,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_gpu_mat_resize,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      interpolation: GpuCV::Inter,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_remap,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      xmap: GpuCV::Image,
      ymap: GpuCV::Image,
      interpolation: GpuCV::Inter,
      border_mode: GpuCV::BorderType,
      border_value: [:reference, :scalar],
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_warp_affine,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      m: GpuCV::Image,
      d_size: GpuCV::Size,
      flags: GpuCV::Inter,
      border_mode: GpuCV::BorderType,
      border_value: [:reference, :scalar],
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_warp_perspective,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      m: GpuCV::Image,
      d_size: GpuCV::Size,
      flags: GpuCV::Inter,
      border_mode: GpuCV::BorderType,
      border_value: [:reference, :scalar],
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_build_warp_affine_maps,
      m: GpuCV::Image,
      inverse: :bool,
      dsize: GpuCV::Size,
      xmap: GpuCV::Image,
      ymap: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_build_warp_perspective_maps,
      m: GpuCV::Image,
      inverse: :bool,
      dsize: GpuCV::Size,
      xmap: GpuCV::Image,
      ymap: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_rotate,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      d_size: GpuCV::Size,
      angle: :f64,
      x_shift: :f64,
      y_shift: :f64,
      interpolation: GpuCV::Inter,
      stream: GpuCV::Stream
    )
    waiting(:cudainvoke_pyr_down, src: GpuCV::Image, dst: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_pyr_up, src: GpuCV::Image, dst: GpuCV::Image, stream: GpuCV::Stream)
    export(
      :gpucv_get_rotation_matrix_2d,
      center_x: :f32,
      center_y: :f32,
      angle: :f64,
      scale: :f64,
      map_matrix: GpuCV::Image
    )
    export(:gpucv_get_affine_transform, src: [:list, :f32], dest: [:list, :f32], map_matrix: GpuCV::Image)
    export(:gpucv_get_perspective_transform, src: [:list, :f32], dest: [:list, :f32], map_matrix: GpuCV::Image)
    waiting(:cudainvoke_calc_hist, src: GpuCV::Image, hist: GpuCV::Image, stream: GpuCV::Stream)
    waiting(
      :cudainvoke_calc_hist_masked,
      src: GpuCV::Image,
      mask: GpuCV::Image,
      hist: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(:cudainvoke_equalize_hist, src: GpuCV::Image, dst: GpuCV::Image, stream: GpuCV::Stream)
    waiting(
      :cudainvoke_hist_even,
      src: GpuCV::Image,
      hist: GpuCV::Image,
      hist_size: :i32,
      lower_level: :i32,
      upper_level: :i32,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_hist_even_channels,
      src: GpuCV::Image,
      hist: [:list, GpuCV::Image],
      hist_size: [:list, :i32],
      lower_level: [:list, :i32],
      upper_level: [:list, :i32],
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_even_levels,
      levels: GpuCV::Image,
      n_levels: :i32,
      lower_level: :i32,
      upper_level: :i32,
      stream: GpuCV::Stream
    )
    waiting(:cudainvoke_hist_range, src: GpuCV::Image, hist: GpuCV::Image, levels: GpuCV::Image, stream: GpuCV::Stream)
    waiting(
      :cudainvoke_hist_range_channels,
      src: GpuCV::Image,
      hist: [:list, GpuCV::Image],
      levels: [:list, GpuCV::Image],
      stream: GpuCV::Stream
    )
    waiting(:cudainvoke_integral, src: GpuCV::Image, sum: GpuCV::Image, stream: GpuCV::Stream)
    waiting(
      :cudainvoke_integral_as,
      src: GpuCV::Image,
      sum: GpuCV::Image,
      depth_type: GpuCV::DepthType,
      stream: GpuCV::Stream
    )
    waiting(:cudainvoke_sqr_integral, src: GpuCV::Image, sqsum: GpuCV::Image, stream: GpuCV::Stream)
    waiting(
      :cudainvoke_sqr_integral_as,
      src: GpuCV::Image,
      sqsum: GpuCV::Image,
      depth_type: GpuCV::DepthType,
      stream: GpuCV::Stream
    )
    export(
      :gpucv_cuda_hough_lines_detector_new,
      rho: :f32,
      theta: :f32,
      threshold: :i32,
      do_sort: :bool,
      max_lines: :i32,
      result: [:out, :u64]
    )
    export(:gpucv_cuda_hough_lines_detector_get_rho, algorithm: GpuCV::CudaHoughLinesDetector, result: [:out, :f32])
    export(:gpucv_cuda_hough_lines_detector_set_rho, algorithm: GpuCV::CudaHoughLinesDetector, rho: :f32)
    export(:gpucv_cuda_hough_lines_detector_get_theta, algorithm: GpuCV::CudaHoughLinesDetector, result: [:out, :f32])
    export(:gpucv_cuda_hough_lines_detector_set_theta, algorithm: GpuCV::CudaHoughLinesDetector, theta: :f32)
    export(
      :gpucv_cuda_hough_lines_detector_get_threshold,
      algorithm: GpuCV::CudaHoughLinesDetector,
      result: [:out, :i32]
    )
    export(:gpucv_cuda_hough_lines_detector_set_threshold, algorithm: GpuCV::CudaHoughLinesDetector, threshold: :i32)
    export(
      :gpucv_cuda_hough_lines_detector_get_do_sort,
      algorithm: GpuCV::CudaHoughLinesDetector,
      result: [:out, :bool]
    )
    export(:gpucv_cuda_hough_lines_detector_set_do_sort, algorithm: GpuCV::CudaHoughLinesDetector, do_sort: :bool)
    export(
      :gpucv_cuda_hough_lines_detector_get_max_lines,
      algorithm: GpuCV::CudaHoughLinesDetector,
      result: [:out, :i32]
    )
    export(:gpucv_cuda_hough_lines_detector_set_max_lines, algorithm: GpuCV::CudaHoughLinesDetector, max_lines: :i32)
    waiting(
      :gpucv_cuda_hough_lines_detector_detect,
      detector: GpuCV::CudaHoughLinesDetector,
      image: GpuCV::Image,
      lines: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :gpucv_cuda_hough_lines_detector_download_results,
      detector: GpuCV::CudaHoughLinesDetector,
      d_lines: GpuCV::Image,
      h_lines: GpuCV::Image,
      h_votes: GpuCV::Image,
      stream: GpuCV::Stream
    )
    release(:gpucv_cuda_hough_lines_detector_release)
    export(
      :gpucv_cuda_hough_segment_detector_new,
      rho: :f32,
      theta: :f32,
      min_line_length: :i32,
      max_line_gap: :i32,
      max_lines: :i32,
      threshold: :i32,
      result: [:out, :u64]
    )
    export(:gpucv_cuda_hough_segment_detector_get_rho, algorithm: GpuCV::CudaHoughSegmentDetector, result: [:out, :f32])
    export(:gpucv_cuda_hough_segment_detector_set_rho, algorithm: GpuCV::CudaHoughSegmentDetector, rho: :f32)
    export(
      :gpucv_cuda_hough_segment_detector_get_theta,
      algorithm: GpuCV::CudaHoughSegmentDetector,
      result: [:out, :f32]
    )
    export(:gpucv_cuda_hough_segment_detector_set_theta, algorithm: GpuCV::CudaHoughSegmentDetector, theta: :f32)
    export(
      :gpucv_cuda_hough_segment_detector_get_min_line_length,
      algorithm: GpuCV::CudaHoughSegmentDetector,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_hough_segment_detector_set_min_line_length,
      algorithm: GpuCV::CudaHoughSegmentDetector,
      min_line_length: :i32
    )
    export(
      :gpucv_cuda_hough_segment_detector_get_max_line_gap,
      algorithm: GpuCV::CudaHoughSegmentDetector,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_hough_segment_detector_set_max_line_gap,
      algorithm: GpuCV::CudaHoughSegmentDetector,
      max_line_gap: :i32
    )
    export(
      :gpucv_cuda_hough_segment_detector_get_max_lines,
      algorithm: GpuCV::CudaHoughSegmentDetector,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_hough_segment_detector_set_max_lines,
      algorithm: GpuCV::CudaHoughSegmentDetector,
      max_lines: :i32
    )
    export(
      :gpucv_cuda_hough_segment_detector_get_threshold,
      algorithm: GpuCV::CudaHoughSegmentDetector,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_hough_segment_detector_set_threshold,
      algorithm: GpuCV::CudaHoughSegmentDetector,
      threshold: :i32
    )
    waiting(
      :gpucv_cuda_hough_segment_detector_detect,
      detector: GpuCV::CudaHoughSegmentDetector,
      image: GpuCV::Image,
      lines: GpuCV::Image,
      stream: GpuCV::Stream
    )
    release(:gpucv_cuda_hough_segment_detector_release)
    export(
      :gpucv_cuda_hough_circles_detector_new,
      dp: :f32,
      min_dist: :f32,
      canny_threshold: :i32,
      votes_threshold: :i32,
      min_radius: :i32,
      max_radius: :i32,
      max_circles: :i32,
      result: [:out, :u64]
    )
    export(:gpucv_cuda_hough_circles_detector_get_dp, algorithm: GpuCV::CudaHoughCirclesDetector, result: [:out, :f32])
    export(:gpucv_cuda_hough_circles_detector_set_dp, algorithm: GpuCV::CudaHoughCirclesDetector, dp: :f32)
    export(
      :gpucv_cuda_hough_circles_detector_get_min_dist,
      algorithm: GpuCV::CudaHoughCirclesDetector,
      result: [:out, :f32]
    )
    export(:gpucv_cuda_hough_circles_detector_set_min_dist, algorithm: GpuCV::CudaHoughCirclesDetector, min_dist: :f32)
    export(
      :gpucv_cuda_hough_circles_detector_get_canny_threshold,
      algorithm: GpuCV::CudaHoughCirclesDetector,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_hough_circles_detector_set_canny_threshold,
      algorithm: GpuCV::CudaHoughCirclesDetector,
      canny_threshold: :i32
    )
    export(
      :gpucv_cuda_hough_circles_detector_get_votes_threshold,
      algorithm: GpuCV::CudaHoughCirclesDetector,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_hough_circles_detector_set_votes_threshold,
      algorithm: GpuCV::CudaHoughCirclesDetector,
      votes_threshold: :i32
    )
    export(
      :gpucv_cuda_hough_circles_detector_get_min_radius,
      algorithm: GpuCV::CudaHoughCirclesDetector,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_hough_circles_detector_set_min_radius,
      algorithm: GpuCV::CudaHoughCirclesDetector,
      min_radius: :i32
    )
    export(
      :gpucv_cuda_hough_circles_detector_get_max_radius,
      algorithm: GpuCV::CudaHoughCirclesDetector,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_hough_circles_detector_set_max_radius,
      algorithm: GpuCV::CudaHoughCirclesDetector,
      max_radius: :i32
    )
    export(
      :gpucv_cuda_hough_circles_detector_get_max_circles,
      algorithm: GpuCV::CudaHoughCirclesDetector,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_hough_circles_detector_set_max_circles,
      algorithm: GpuCV::CudaHoughCirclesDetector,
      max_circles: :i32
    )
    waiting(
      :gpucv_cuda_hough_circles_detector_detect,
      detector: GpuCV::CudaHoughCirclesDetector,
      image: GpuCV::Image,
      circles: GpuCV::Image,
      stream: GpuCV::Stream
    )
    release(:gpucv_cuda_hough_circles_detector_release)
    export(:gpucv_cuda_generalized_hough_ballard_new, result: [:out, :u64])
    export(
      :gpucv_cuda_generalized_hough_ballard_get_canny_low_thresh,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_generalized_hough_ballard_set_canny_low_thresh,
      algorithm: GpuCV::CudaGeneralizedHough,
      canny_low_thresh: :i32
    )
    export(
      :gpucv_cuda_generalized_hough_ballard_get_canny_high_thresh,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_generalized_hough_ballard_set_canny_high_thresh,
      algorithm: GpuCV::CudaGeneralizedHough,
      canny_high_thresh: :i32
    )
    export(
      :gpucv_cuda_generalized_hough_ballard_get_min_dist,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :f64]
    )
    export(:gpucv_cuda_generalized_hough_ballard_set_min_dist, algorithm: GpuCV::CudaGeneralizedHough, min_dist: :f64)
    export(:gpucv_cuda_generalized_hough_ballard_get_dp, algorithm: GpuCV::CudaGeneralizedHough, result: [:out, :f64])
    export(:gpucv_cuda_generalized_hough_ballard_set_dp, algorithm: GpuCV::CudaGeneralizedHough, dp: :f64)
    export(
      :gpucv_cuda_generalized_hough_ballard_get_max_buffer_size,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_generalized_hough_ballard_set_max_buffer_size,
      algorithm: GpuCV::CudaGeneralizedHough,
      max_buffer_size: :i32
    )
    export(
      :gpucv_cuda_generalized_hough_ballard_get_levels,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :i32]
    )
    export(:gpucv_cuda_generalized_hough_ballard_set_levels, algorithm: GpuCV::CudaGeneralizedHough, levels: :i32)
    export(
      :gpucv_cuda_generalized_hough_ballard_get_votes_threshold,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_generalized_hough_ballard_set_votes_threshold,
      algorithm: GpuCV::CudaGeneralizedHough,
      votes_threshold: :i32
    )
    export(:gpucv_cuda_generalized_hough_guil_new, result: [:out, :u64])
    export(
      :gpucv_cuda_generalized_hough_guil_get_canny_low_thresh,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_generalized_hough_guil_set_canny_low_thresh,
      algorithm: GpuCV::CudaGeneralizedHough,
      canny_low_thresh: :i32
    )
    export(
      :gpucv_cuda_generalized_hough_guil_get_canny_high_thresh,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_generalized_hough_guil_set_canny_high_thresh,
      algorithm: GpuCV::CudaGeneralizedHough,
      canny_high_thresh: :i32
    )
    export(
      :gpucv_cuda_generalized_hough_guil_get_min_dist,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :f64]
    )
    export(:gpucv_cuda_generalized_hough_guil_set_min_dist, algorithm: GpuCV::CudaGeneralizedHough, min_dist: :f64)
    export(:gpucv_cuda_generalized_hough_guil_get_dp, algorithm: GpuCV::CudaGeneralizedHough, result: [:out, :f64])
    export(:gpucv_cuda_generalized_hough_guil_set_dp, algorithm: GpuCV::CudaGeneralizedHough, dp: :f64)
    export(
      :gpucv_cuda_generalized_hough_guil_get_max_buffer_size,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_generalized_hough_guil_set_max_buffer_size,
      algorithm: GpuCV::CudaGeneralizedHough,
      max_buffer_size: :i32
    )
    export(:gpucv_cuda_generalized_hough_guil_get_xi, algorithm: GpuCV::CudaGeneralizedHough, result: [:out, :f64])
    export(:gpucv_cuda_generalized_hough_guil_set_xi, algorithm: GpuCV::CudaGeneralizedHough, xi: :f64)
    export(:gpucv_cuda_generalized_hough_guil_get_levels, algorithm: GpuCV::CudaGeneralizedHough, result: [:out, :i32])
    export(:gpucv_cuda_generalized_hough_guil_set_levels, algorithm: GpuCV::CudaGeneralizedHough, levels: :i32)
    export(
      :gpucv_cuda_generalized_hough_guil_get_angle_epsilon,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_generalized_hough_guil_set_angle_epsilon,
      algorithm: GpuCV::CudaGeneralizedHough,
      angle_epsilon: :f64
    )
    export(
      :gpucv_cuda_generalized_hough_guil_get_min_angle,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :f64]
    )
    export(:gpucv_cuda_generalized_hough_guil_set_min_angle, algorithm: GpuCV::CudaGeneralizedHough, min_angle: :f64)
    export(
      :gpucv_cuda_generalized_hough_guil_get_max_angle,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :f64]
    )
    export(:gpucv_cuda_generalized_hough_guil_set_max_angle, algorithm: GpuCV::CudaGeneralizedHough, max_angle: :f64)
    export(
      :gpucv_cuda_generalized_hough_guil_get_angle_step,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :f64]
    )
    export(:gpucv_cuda_generalized_hough_guil_set_angle_step, algorithm: GpuCV::CudaGeneralizedHough, angle_step: :f64)
    export(
      :gpucv_cuda_generalized_hough_guil_get_angle_thresh,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_generalized_hough_guil_set_angle_thresh,
      algorithm: GpuCV::CudaGeneralizedHough,
      angle_thresh: :i32
    )
    export(
      :gpucv_cuda_generalized_hough_guil_get_min_scale,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :f64]
    )
    export(:gpucv_cuda_generalized_hough_guil_set_min_scale, algorithm: GpuCV::CudaGeneralizedHough, min_scale: :f64)
    export(
      :gpucv_cuda_generalized_hough_guil_get_max_scale,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :f64]
    )
    export(:gpucv_cuda_generalized_hough_guil_set_max_scale, algorithm: GpuCV::CudaGeneralizedHough, max_scale: :f64)
    export(
      :gpucv_cuda_generalized_hough_guil_get_scale_step,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :f64]
    )
    export(:gpucv_cuda_generalized_hough_guil_set_scale_step, algorithm: GpuCV::CudaGeneralizedHough, scale_step: :f64)
    export(
      :gpucv_cuda_generalized_hough_guil_get_scale_thresh,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_generalized_hough_guil_set_scale_thresh,
      algorithm: GpuCV::CudaGeneralizedHough,
      scale_thresh: :i32
    )
    export(
      :gpucv_cuda_generalized_hough_guil_get_pos_thresh,
      algorithm: GpuCV::CudaGeneralizedHough,
      result: [:out, :i32]
    )
    export(:gpucv_cuda_generalized_hough_guil_set_pos_thresh, algorithm: GpuCV::CudaGeneralizedHough, pos_thresh: :i32)
    export(
      :gpucv_cuda_generalized_hough_set_template,
      detector: GpuCV::CudaGeneralizedHough,
      templ: GpuCV::Image,
      templ_center: GpuCV::Point
    )
    export(
      :gpucv_cuda_generalized_hough_set_template_edges,
      detector: GpuCV::CudaGeneralizedHough,
      edges: GpuCV::Image,
      dx: GpuCV::Image,
      dy: GpuCV::Image,
      templ_center: GpuCV::Point
    )
    waiting(
      :gpucv_cuda_generalized_hough_detect,
      detector: GpuCV::CudaGeneralizedHough,
      image: GpuCV::Image,
      positions: GpuCV::Image,
      votes: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :gpucv_cuda_generalized_hough_detect_edges,
      detector: GpuCV::CudaGeneralizedHough,
      edges: GpuCV::Image,
      dx: GpuCV::Image,
      dy: GpuCV::Image,
      positions: GpuCV::Image,
      votes: GpuCV::Image,
      stream: GpuCV::Stream
    )
    release(:gpucv_cuda_generalized_hough_release)
    waiting(
      :cudainvoke_copy_make_border,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      top: :i32,
      bottom: :i32,
      left: :i32,
      right: :i32,
      border_type: GpuCV::BorderType,
      value: [:reference, :scalar],
      stream: GpuCV::Stream
    )
    waiting(:cudainvoke_flip, src: GpuCV::Image, dst: GpuCV::Image, flip_type: GpuCV::FlipType, stream: GpuCV::Stream)
    waiting(:cudainvoke_transpose, src: GpuCV::Image, dst: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_split, src: GpuCV::Image, dst_array: [:list, GpuCV::Image], stream: GpuCV::Stream)
    waiting(:cudainvoke_merge, src_arr: [:list, GpuCV::Image], dst: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_swap_channels, src: GpuCV::Image, dst_order: [:list, :i32], stream: GpuCV::Stream)
    export(
      :cudainvoke_get_region,
      gpu_mat: GpuCV::Image,
      row_range: :range,
      col_range: :range,
      result: [:out, GpuCV::Image]
    )
    export(:cudainvoke_get_sub_rect, mat: GpuCV::Image, rect: [:reference, GpuCV::Rect], result: [:out, GpuCV::Image])
    export(:cudainvoke_gpu_mat_reshape, src: GpuCV::Image, dst: GpuCV::Image, cn: :i32, rows: :i32)
    infallible(:gpucv_last_error)
    infallible(:gpucv_version)
    export(:gpucv_statistics, result: [:out, GpuCV::Statistics])
    waiting(:gpucv_trim_memory)
    export(:gpucv_add_nvrtc_folder, folder: :text)
    export(:gpucv_device_ordinal, device_id: :i32, result: [:out, :i32])
    export(:cv_ocl_context_new, result: [:out, :u64])
    export(:cv_ocl_context_get_default, result: [:out, OpenCV::Cv::Ocl::Context])
    export(:cv_ocl_context_create, selector: :text, result: [:out, OpenCV::Cv::Ocl::Context])
    export(:cv_ocl_context_create_of_type, device_type: :i32, result: [:out, OpenCV::Cv::Ocl::Context])
    export(:cv_ocl_context_from_device, device: OpenCV::Cv::Ocl::Device, result: [:out, OpenCV::Cv::Ocl::Context])
    export(:cv_ocl_context_from_handle, handle: :pointer, result: [:out, OpenCV::Cv::Ocl::Context])
    release(:cv_ocl_context_release)
    export(:cv_ocl_context_empty, context: OpenCV::Cv::Ocl::Context, result: [:out, :bool])
    export(:cv_ocl_context_ptr, context: OpenCV::Cv::Ocl::Context, result: [:out, :pointer])
    export(:cv_ocl_context_ndevices, context: OpenCV::Cv::Ocl::Context, result: [:out, :usize])
    export(
      :cv_ocl_context_device,
      context: OpenCV::Cv::Ocl::Context,
      index: :usize,
      result: [:out, OpenCV::Cv::Ocl::Device]
    )
    export(:cv_ocl_context_bind, context: OpenCV::Cv::Ocl::Context)
    export(:cv_ocl_queue_new, context: OpenCV::Cv::Ocl::Context, timed: :bool, result: [:out, :u64])
    export(:cv_ocl_queue_get_default, result: [:out, GpuCV::Stream])
    export(:cv_ocl_device_doublefp_config, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_endian_little, device: OpenCV::Cv::Ocl::Device, result: [:out, :bool])
    export(:cv_ocl_device_halffp_config, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_native_vector_width_char, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_native_vector_width_double, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_native_vector_width_float, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_native_vector_width_half, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_native_vector_width_int, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_native_vector_width_long, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_native_vector_width_short, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_preferred_vector_width_char, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_preferred_vector_width_double, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_preferred_vector_width_float, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_preferred_vector_width_half, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_preferred_vector_width_int, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_preferred_vector_width_long, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_preferred_vector_width_short, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_singlefp_config, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_hasfp64, device: OpenCV::Cv::Ocl::Device, result: [:out, :bool])
    export(:cv_ocl_device_hasfp16, device: OpenCV::Cv::Ocl::Device, result: [:out, :bool])
    export(:cv_ocl_device_compiler_available, device: OpenCV::Cv::Ocl::Device, result: [:out, :bool])
    export(:cv_ocl_device_execution_capabilities, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_intel_subgroups_support, device: OpenCV::Cv::Ocl::Device, result: [:out, :bool])
    export(:cv_ocl_device_linker_available, device: OpenCV::Cv::Ocl::Device, result: [:out, :bool])
    export(:cv_ocl_device_max_clock_frequency, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_max_compute_units, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_max_parameter_size, device: OpenCV::Cv::Ocl::Device, result: [:out, :usize])
    export(:cv_ocl_device_max_work_group_size, device: OpenCV::Cv::Ocl::Device, result: [:out, :usize])
    export(:cv_ocl_device_max_work_item_dims, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_printf_buffer_size, device: OpenCV::Cv::Ocl::Device, result: [:out, :usize])
    export(:cv_ocl_device_profiling_timer_resolution, device: OpenCV::Cv::Ocl::Device, result: [:out, :usize])
    export(:cv_ocl_device_available, device: OpenCV::Cv::Ocl::Device, result: [:out, :bool])
    export(:cv_ocl_device_device_version_major, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_device_version_minor, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_driver_version, device: OpenCV::Cv::Ocl::Device, result: [:out, :text])
    export(:cv_ocl_device_extensions, device: OpenCV::Cv::Ocl::Device, result: [:out, :text])
    export(:cv_ocl_device_is_intel, device: OpenCV::Cv::Ocl::Device, result: [:out, :bool])
    export(:cv_ocl_device_isamd, device: OpenCV::Cv::Ocl::Device, result: [:out, :bool])
    export(:cv_ocl_device_isn_vidia, device: OpenCV::Cv::Ocl::Device, result: [:out, :bool])
    export(:cv_ocl_device_name, device: OpenCV::Cv::Ocl::Device, result: [:out, :text])
    export(:cv_ocl_device_opencl_c_version, device: OpenCV::Cv::Ocl::Device, result: [:out, :text])
    export(:cv_ocl_device_opencl_version, device: OpenCV::Cv::Ocl::Device, result: [:out, :text])
    export(:cv_ocl_device_type, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_vendor_name, device: OpenCV::Cv::Ocl::Device, result: [:out, :text])
    export(:cv_ocl_device_vendorid, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_version, device: OpenCV::Cv::Ocl::Device, result: [:out, :text])
    export(:cv_ocl_device_empty, device: OpenCV::Cv::Ocl::Device, result: [:out, :bool])
    export(:cv_ocl_device_image2d_max_height, device: OpenCV::Cv::Ocl::Device, result: [:out, :usize])
    export(:cv_ocl_device_image2d_max_width, device: OpenCV::Cv::Ocl::Device, result: [:out, :usize])
    export(:cv_ocl_device_image3d_max_depth, device: OpenCV::Cv::Ocl::Device, result: [:out, :usize])
    export(:cv_ocl_device_image3d_max_height, device: OpenCV::Cv::Ocl::Device, result: [:out, :usize])
    export(:cv_ocl_device_image3d_max_width, device: OpenCV::Cv::Ocl::Device, result: [:out, :usize])
    export(:cv_ocl_device_image_from_buffer_support, device: OpenCV::Cv::Ocl::Device, result: [:out, :bool])
    export(:cv_ocl_device_image_max_array_size, device: OpenCV::Cv::Ocl::Device, result: [:out, :usize])
    export(:cv_ocl_device_image_max_buffer_size, device: OpenCV::Cv::Ocl::Device, result: [:out, :usize])
    export(:cv_ocl_device_image_support, device: OpenCV::Cv::Ocl::Device, result: [:out, :bool])
    export(:cv_ocl_device_max_read_image_args, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_max_samplers, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_max_write_image_args, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_image_pitch_alignment, device: OpenCV::Cv::Ocl::Device, result: [:out, :u32])
    export(:cv_ocl_device_image_base_address_alignment, device: OpenCV::Cv::Ocl::Device, result: [:out, :u32])
    export(:cv_ocl_device_address_bits, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_error_correction_support, device: OpenCV::Cv::Ocl::Device, result: [:out, :bool])
    export(:cv_ocl_device_global_mem_cache_line_size, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_global_mem_cache_size, device: OpenCV::Cv::Ocl::Device, result: [:out, :usize])
    export(:cv_ocl_device_global_mem_cache_type, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_global_mem_size, device: OpenCV::Cv::Ocl::Device, result: [:out, :usize])
    export(:cv_ocl_device_host_unified_memory, device: OpenCV::Cv::Ocl::Device, result: [:out, :bool])
    export(:cv_ocl_device_local_mem_size, device: OpenCV::Cv::Ocl::Device, result: [:out, :usize])
    export(:cv_ocl_device_local_mem_type, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_max_constant_args, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_max_constant_buffer_size, device: OpenCV::Cv::Ocl::Device, result: [:out, :usize])
    export(:cv_ocl_device_max_mem_alloc_size, device: OpenCV::Cv::Ocl::Device, result: [:out, :usize])
    export(:cv_ocl_device_mem_base_addr_align, device: OpenCV::Cv::Ocl::Device, result: [:out, :i32])
    export(:cv_ocl_device_device, result: [:out, OpenCV::Cv::Ocl::Device])
    export(:cv_ocl_device_get_default, result: [:out, OpenCV::Cv::Ocl::Device])
    export(:cv_ocl_device_from_handle, id: :pointer, result: [:out, OpenCV::Cv::Ocl::Device])
    export(:cv_ocl_device_copy, device: OpenCV::Cv::Ocl::Device, result: [:out, OpenCV::Cv::Ocl::Device])
    release(:cv_ocl_device_release)
    export(:cv_ocl_device_set, device: OpenCV::Cv::Ocl::Device, id: :pointer)
    export(:cv_ocl_device_ptr, device: OpenCV::Cv::Ocl::Device, result: [:out, :pointer])
    export(
      :cv_ocl_device_is_extension_supported,
      device: OpenCV::Cv::Ocl::Device,
      extension_name: :text,
      result: [:out, :bool]
    )
    export(:cv_ocl_device_max_work_item_sizes, device: OpenCV::Cv::Ocl::Device, sizes: [:out_list, :usize])
    export(:cv_ocl_have_opencl, result: [:out, :bool])
    export(:cv_ocl_use_opencl, result: [:out, :bool])
    export(:cv_ocl_set_use_opencl, flag: :bool)
    export(:cv_ocl_set_device, device: OpenCV::Cv::Ocl::Device)
    export(:cv_ocl_have_amd_blas, result: [:out, :bool])
    export(:cv_ocl_have_amd_fft, result: [:out, :bool])
    export(:cv_ocl_have_svm, result: [:out, :bool])
    export(:cv_ocl_get_opencl_error_string, error_code: :i32, result: [:out, :text])
    export(:cv_ocl_set_device_by_name, device_name: :text)
    waiting(:cv_ocl_finish)
    export(:cv_ocl_have_gpu_device, result: [:out, :bool])
    export(:cv_ocl_get_platforms_summary, result: [:out, :text])
    waiting(:cv_ocl_image2d_new, src: GpuCV::Image, norm: :bool, alias_: :bool, result: [:out, :u64])
    release(:cv_ocl_image2d_release)
    export(:cv_ocl_image2d_ptr, image: OpenCV::Cv::Ocl::Image2D, result: [:out, :pointer])
    export(
      :cv_ocl_image2d_is_format_supported,
      depth: GpuCV::DepthType,
      channels: :i32,
      norm: :bool,
      result: [:out, :bool]
    )
    export(:cv_ocl_image2d_can_create_alias, src: GpuCV::Image, result: [:out, :bool])
    export(:cv_ocl_kernel_arg_check, flags: :i32, m: GpuCV::Image)
    export(
      :cv_ocl_kernel_set_arg,
      kernel: OpenCV::Cv::Ocl::Kernel,
      i: :i32,
      flags: :i32,
      m: GpuCV::Image,
      wscale: :i32,
      iwscale: :i32,
      obj: :pointer,
      sz: :usize,
      result: [:out, :i32]
    )
    export(:cv_ocl_kernel_set_umat, kernel: OpenCV::Cv::Ocl::Kernel, i: :i32, m: GpuCV::Image, result: [:out, :i32])
    export(:cv_ocl_kernel_set_int, kernel: OpenCV::Cv::Ocl::Kernel, i: :i32, value: :i32, result: [:out, :i32])
    export(:cv_ocl_kernel_set_float, kernel: OpenCV::Cv::Ocl::Kernel, i: :i32, value: :f32, result: [:out, :i32])
    export(:cv_ocl_kernel_set_double, kernel: OpenCV::Cv::Ocl::Kernel, i: :i32, value: :f64, result: [:out, :i32])
    export(
      :cv_ocl_kernel_set_bytes,
      kernel: OpenCV::Cv::Ocl::Kernel,
      i: :i32,
      value: [:list, :u8],
      result: [:out, :i32]
    )
    export(
      :cv_ocl_kernel_set_image2d,
      kernel: OpenCV::Cv::Ocl::Kernel,
      i: :i32,
      image: OpenCV::Cv::Ocl::Image2D,
      result: [:out, :i32]
    )
    export(:cv_ocl_kernel_end_args, kernel: OpenCV::Cv::Ocl::Kernel, count: :i32)
    export(:cv_ocl_kernel_new, name: :text, program: OpenCV::Cv::Ocl::Program, result: [:out, :u64])
    waiting(
      :cv_ocl_kernel_from_source,
      name: :text,
      source: OpenCV::Cv::Ocl::ProgramSource,
      options: :text,
      result: [:out, OpenCV::Cv::Ocl::Kernel]
    )
    release(:cv_ocl_kernel_release)
    export(:cv_ocl_kernel_ptr, kernel: OpenCV::Cv::Ocl::Kernel, result: [:out, :pointer])
    waiting(
      :cv_ocl_kernel_run,
      kernel: OpenCV::Cv::Ocl::Kernel,
      global: [:list, :usize],
      local: [:list, :usize],
      sync: :bool,
      queue: GpuCV::Stream
    )
    waiting(
      :cv_ocl_kernel_run_exact,
      kernel: OpenCV::Cv::Ocl::Kernel,
      global: [:list, :usize],
      local: [:list, :usize],
      sync: :bool,
      queue: GpuCV::Stream
    )
    waiting(:cv_ocl_kernel_run_task, kernel: OpenCV::Cv::Ocl::Kernel, sync: :bool, queue: GpuCV::Stream)
    waiting(
      :cv_ocl_kernel_run_profiling,
      kernel: OpenCV::Cv::Ocl::Kernel,
      global: [:list, :usize],
      local: [:list, :usize],
      queue: GpuCV::Stream,
      result: [:out, :u64]
    )
    export(:cv_ocl_kernel_work_group_size, kernel: OpenCV::Cv::Ocl::Kernel, result: [:out, :usize])
    export(:cv_ocl_kernel_prefered_work_group_size_multiple, kernel: OpenCV::Cv::Ocl::Kernel, result: [:out, :usize])
    export(:cv_ocl_kernel_local_mem_size, kernel: OpenCV::Cv::Ocl::Kernel, result: [:out, :usize])
    export(:cv_ocl_kernel_compile_work_group_size, kernel: OpenCV::Cv::Ocl::Kernel, sizes: [:out_list, :usize])
    export(:cv_ocl_type_to_str, depth: :i32, channels: :i32, result: [:out, :text])
    export(:cv_ocl_memop_type_to_str, depth: :i32, channels: :i32, result: [:out, :text])
    export(:cv_ocl_vecop_type_to_str, depth: :i32, channels: :i32, result: [:out, :text])
    export(:cv_ocl_convert_type_str, sdepth: :i32, ddepth: :i32, channels: :i32, result: [:out, :text])
    waiting(:cv_ocl_kernel_to_str, kernel: GpuCV::Image, ddepth: GpuCV::DepthType, name: :text, result: [:out, :text])
    export(
      :cv_ocl_build_options_add_matrix_description,
      build_options: :text,
      name: :text,
      m: GpuCV::Image,
      result: [:out, :text]
    )
    export(
      :cv_ocl_predict_optimal_vector_width,
      matrices: [:list, GpuCV::Image],
      mixed_types: :bool,
      result: [:out, :i32]
    )
    export(:cv_ocl_platform_info_count, result: [:out, :i32])
    export(:cv_ocl_platform_info_at, index: :i32, result: [:out, OpenCV::Cv::Ocl::PlatformInfo])
    export(:cv_ocl_platform_info_new, result: [:out, :u64])
    export(:cv_ocl_platform_info_from_handle, id: :pointer, result: [:out, OpenCV::Cv::Ocl::PlatformInfo])
    export(
      :cv_ocl_platform_info_copy,
      platform: OpenCV::Cv::Ocl::PlatformInfo,
      result: [:out, OpenCV::Cv::Ocl::PlatformInfo]
    )
    release(:cv_ocl_platform_info_release)
    export(:cv_ocl_platform_info_empty, platform: OpenCV::Cv::Ocl::PlatformInfo, result: [:out, :bool])
    export(:cv_ocl_platform_info_ptr, platform: OpenCV::Cv::Ocl::PlatformInfo, result: [:out, :pointer])
    export(:cv_ocl_platform_info_name, platform: OpenCV::Cv::Ocl::PlatformInfo, result: [:out, :text])
    export(:cv_ocl_platform_info_vendor, platform: OpenCV::Cv::Ocl::PlatformInfo, result: [:out, :text])
    export(:cv_ocl_platform_info_version, platform: OpenCV::Cv::Ocl::PlatformInfo, result: [:out, :text])
    export(:cv_ocl_platform_info_profile, platform: OpenCV::Cv::Ocl::PlatformInfo, result: [:out, :text])
    export(:cv_ocl_platform_info_extensions, platform: OpenCV::Cv::Ocl::PlatformInfo, result: [:out, :text])
    export(:cv_ocl_platform_info_version_major, platform: OpenCV::Cv::Ocl::PlatformInfo, result: [:out, :i32])
    export(:cv_ocl_platform_info_version_minor, platform: OpenCV::Cv::Ocl::PlatformInfo, result: [:out, :i32])
    export(:cv_ocl_platform_info_device_number, platform: OpenCV::Cv::Ocl::PlatformInfo, result: [:out, :i32])
    export(
      :cv_ocl_platform_info_get_device,
      platform: OpenCV::Cv::Ocl::PlatformInfo,
      d: :i32,
      result: [:out, OpenCV::Cv::Ocl::Device]
    )
    export(:cv_ocl_program_source_new, code: :text, result: [:out, :u64])
    export(
      :cv_ocl_program_source_from_binary,
      binary: [:list, :u8],
      options: :text,
      result: [:out, OpenCV::Cv::Ocl::ProgramSource]
    )
    release(:cv_ocl_program_source_release)
    export(:cv_ocl_program_source_source, source: OpenCV::Cv::Ocl::ProgramSource, result: [:out, :text])
    waiting(:cv_ocl_program_new, source: OpenCV::Cv::Ocl::ProgramSource, options: :text, result: [:out, :u64])
    waiting(
      :cv_ocl_context_get_prog,
      context: OpenCV::Cv::Ocl::Context,
      source: OpenCV::Cv::Ocl::ProgramSource,
      options: :text,
      result: [:out, OpenCV::Cv::Ocl::Program]
    )
    export(:cv_ocl_program_unload, program: OpenCV::Cv::Ocl::Program)
    release(:cv_ocl_program_release)
    export(:cv_ocl_program_ptr, program: OpenCV::Cv::Ocl::Program, result: [:out, :pointer])
    waiting(
      :cv_ocl_program_get_binary,
      program: OpenCV::Cv::Ocl::Program,
      bytes: [:out_list, :u8],
      result: [:out, :usize]
    )
    export(:cv_ocl_get_opencl_platforms, platforms: [:out_list, GpuCV::OclPlatformRecord], result: [:out, :usize])
    export(
      :cv_ocl_get_opencl_devices,
      device_type: :i32,
      platform: :i32,
      devices: [:out_list, GpuCV::OclDeviceRecord],
      result: [:out, :usize]
    )
    export(:cv_ocl_device_from_id, id: :i32, result: [:out, OpenCV::Cv::Ocl::Device])
    export(:cv_ocl_umat_new, rows: :i32, cols: :i32, depth: GpuCV::DepthType, channels: :i32, result: [:out, :u64])
    export(:cv_ocl_umat_create, array: GpuCV::Image, sizes: [:list, :i32], depth: GpuCV::DepthType, channels: :i32)
    export(
      :cv_ocl_umat_from_buffer,
      buffer: :pointer,
      step: :usize,
      rows: :i32,
      cols: :i32,
      depth: GpuCV::DepthType,
      channels: :i32,
      result: [:out, GpuCV::Image]
    )
    export(:cv_ocl_umat_share, array: GpuCV::Image, result: [:out, GpuCV::Image])
    export(:cv_ocl_umat_ranges, array: GpuCV::Image, ranges: [:list, :range], result: [:out, GpuCV::Image])
    export(:cv_ocl_umat_dims, array: GpuCV::Image, result: [:out, :i32])
    export(:cv_ocl_umat_axis, array: GpuCV::Image, i: :i32, size: [:out, :i32], step: [:out, :usize])
    waiting(:cv_ocl_umat_from_array, array: GpuCV::Image, write_back: :bool, result: [:out, GpuCV::Image])
    waiting(:cv_ocl_umat_get_mat, array: GpuCV::Image, write_back: :bool, result: [:out, GpuCV::Image])
    waiting(:cv_ocl_umat_get_gpu_mat, array: GpuCV::Image, write_back: :bool, result: [:out, GpuCV::Image])
    export(:cudainvoke_set_gl_device, device: :i32)
    export(
      :gpucv_gl_buffer_new,
      buffer: :u32,
      rows: :i32,
      cols: :i32,
      depth: GpuCV::DepthType,
      channels: :i32,
      result: [:out, :u64]
    )
    waiting(:gpucv_gl_buffer_map, buffer: GpuCV::GlBuffer, image: GpuCV::Image)
    waiting(:gpucv_gl_buffer_unmap, buffer: GpuCV::GlBuffer)
    release(:gpucv_gl_buffer_release)
    export(:gpucv_stream_begin_recording, stream: GpuCV::Stream)
    export(:gpucv_stream_cancel_recording, stream: GpuCV::Stream)
    export(
      :gpucv_stream_end_recording,
      stream: GpuCV::Stream,
      inputs: [:list, GpuCV::Image],
      outputs: [:list, GpuCV::Image],
      result: [:out, GpuCV::Pipeline]
    )
    release(:gpucv_pipeline_release)
    waiting(
      :gpucv_pipeline_run,
      pipeline: GpuCV::Pipeline,
      inputs: [:list, GpuCV::Image],
      outputs: [:list, GpuCV::Image],
      stream: GpuCV::Stream
    )
    waiting(
      :gpucv_pipeline_run_batch,
      pipeline: GpuCV::Pipeline,
      sets: :usize,
      inputs: [:list, GpuCV::Image],
      outputs: [:list, GpuCV::Image],
      stream: GpuCV::Stream
    )
    export(:gpucv_pipeline_describe, pipeline: GpuCV::Pipeline, result: [:out, :text])
    waiting(:cudainvoke_sum, src: GpuCV::Image, mask: GpuCV::Image, result: [:out, :scalar])
    waiting(:cudainvoke_calc_sum, src: GpuCV::Image, dst: GpuCV::Image, mask: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_abs_sum, src: GpuCV::Image, mask: GpuCV::Image, result: [:out, :scalar])
    waiting(:cudainvoke_calc_abs_sum, src: GpuCV::Image, dst: GpuCV::Image, mask: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_sqr_sum, src: GpuCV::Image, mask: GpuCV::Image, result: [:out, :scalar])
    waiting(:cudainvoke_calc_sqr_sum, src: GpuCV::Image, dst: GpuCV::Image, mask: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_count_non_zero, src: GpuCV::Image, result: [:out, :i32])
    waiting(:cudainvoke_count_non_zero_into, src: GpuCV::Image, dst: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_mean_std_dev, mtx: GpuCV::Image, mean: [:out, :scalar], stddev: [:out, :scalar])
    waiting(
      :cudainvoke_mean_std_dev_masked,
      src: GpuCV::Image,
      mean: [:out, :scalar],
      stddev: [:out, :scalar],
      mask: GpuCV::Image
    )
    waiting(:cudainvoke_mean_std_dev_into, mtx: GpuCV::Image, dst: GpuCV::Image, stream: GpuCV::Stream)
    waiting(
      :cudainvoke_mean_std_dev_masked_into,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      mask: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_rect_std_dev,
      src: GpuCV::Image,
      sqr: GpuCV::Image,
      dst: GpuCV::Image,
      rect: [:reference, GpuCV::Rect],
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_min_max_loc,
      gpu_mat: GpuCV::Image,
      min_val: [:out, :f64],
      max_val: [:out, :f64],
      min_loc: [:out, GpuCV::Point],
      max_loc: [:out, GpuCV::Point],
      mask: GpuCV::Image
    )
    waiting(
      :cudainvoke_find_min_max_loc,
      src: GpuCV::Image,
      min_max_vals: GpuCV::Image,
      loc: GpuCV::Image,
      mask: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(:cudainvoke_find_min_max, src: GpuCV::Image, dst: GpuCV::Image, mask: GpuCV::Image, stream: GpuCV::Stream)
    waiting(:cudainvoke_norm, src: GpuCV::Image, norm_type: GpuCV::NormType, mask: GpuCV::Image, result: [:out, :f64])
    waiting(
      :cudainvoke_norm_diff,
      src1: GpuCV::Image,
      src2: GpuCV::Image,
      norm_type: GpuCV::NormType,
      result: [:out, :f64]
    )
    waiting(
      :cudainvoke_calc_norm,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      norm_type: GpuCV::NormType,
      mask: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_calc_norm_diff,
      src1: GpuCV::Image,
      src2: GpuCV::Image,
      dst: GpuCV::Image,
      norm_type: GpuCV::NormType,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_normalize,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      alpha: :f64,
      beta: :f64,
      norm_type: GpuCV::NormType,
      depth_type: GpuCV::DepthType,
      mask: GpuCV::Image,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_reduce,
      mtx: GpuCV::Image,
      vec: GpuCV::Image,
      dim: GpuCV::ReduceDimension,
      reduce_op: GpuCV::ReduceType,
      d_type: GpuCV::DepthType,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_connected_components,
      image: GpuCV::Image,
      labels: GpuCV::Image,
      connectivity: :i32,
      label_type: GpuCV::DepthType,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_connected_components_by,
      image: GpuCV::Image,
      labels: GpuCV::Image,
      connectivity: :i32,
      label_type: GpuCV::DepthType,
      ccl_type: GpuCV::ConnectedComponentsAlgorithmsTypes,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_connected_components_with_stats,
      image: GpuCV::Image,
      labels: GpuCV::Image,
      stats: GpuCV::Image,
      centroids: GpuCV::Image,
      connectivity: :i32,
      label_type: GpuCV::DepthType,
      result: [:out, :i32]
    )
    waiting(
      :cudainvoke_connected_components_with_stats_async,
      image: GpuCV::Image,
      labels: GpuCV::Image,
      stats: GpuCV::Image,
      centroids: GpuCV::Image,
      connectivity: :i32,
      label_type: GpuCV::DepthType,
      stream: GpuCV::Stream
    )
    export(:cudainvoke_num_moments, order: GpuCV::MomentsOrder, result: [:out, :i32])
    waiting(
      :cudainvoke_spatial_moments,
      src: GpuCV::Image,
      moments: GpuCV::Image,
      binary_image: :bool,
      order: GpuCV::MomentsOrder,
      moments_type: GpuCV::DepthType,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_convert_spatial_moments,
      spatial_moments: GpuCV::Image,
      order: GpuCV::MomentsOrder,
      moments_type: GpuCV::DepthType,
      result: [:out, GpuCV::Moments]
    )
    waiting(
      :cudainvoke_moments,
      src: GpuCV::Image,
      binary_image: :bool,
      order: GpuCV::MomentsOrder,
      moments_type: GpuCV::DepthType,
      result: [:out, GpuCV::Moments]
    )
    waiting(
      :cudainvoke_distance_transform,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      distance_type: GpuCV::DistType,
      mask_size: :i32,
      dst_type: GpuCV::DepthType,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_adaptive_threshold,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      max_value: :f64,
      adaptive_type: GpuCV::AdaptiveThresholdType,
      threshold_type: GpuCV::ThresholdType,
      block_size: :i32,
      param1: :f64,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_bilateral_filter,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      kernel_size: :i32,
      sigma_color: :f32,
      sigma_spatial: :f32,
      border_type: GpuCV::BorderType,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_mean_shift_filtering,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      sp: :i32,
      sr: :i32,
      criteria: [:reference, GpuCV::TermCriteria],
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_mean_shift_proc,
      src: GpuCV::Image,
      dstr: GpuCV::Image,
      dstsp: GpuCV::Image,
      sp: :i32,
      sr: :i32,
      criteria: [:reference, GpuCV::TermCriteria],
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_mean_shift_segmentation,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      sp: :i32,
      sr: :i32,
      min_size: :i32,
      criteria: [:reference, GpuCV::TermCriteria],
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_gemm,
      src1: GpuCV::Image,
      src2: GpuCV::Image,
      alpha: :f64,
      src3: GpuCV::Image,
      beta: :f64,
      dst: GpuCV::Image,
      t_abc: GpuCV::GemmType,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_dft,
      src: GpuCV::Image,
      dst: GpuCV::Image,
      dft_size: GpuCV::Size,
      flags: GpuCV::DxtType,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_mul_spectrums,
      src1: GpuCV::Image,
      src2: GpuCV::Image,
      dst: GpuCV::Image,
      flags: :i32,
      conj_b: :bool,
      stream: GpuCV::Stream
    )
    waiting(
      :cudainvoke_mul_and_scale_spectrums,
      src1: GpuCV::Image,
      src2: GpuCV::Image,
      dst: GpuCV::Image,
      flags: :i32,
      scale: :f32,
      conj_b: :bool,
      stream: GpuCV::Stream
    )
    export(:gpucv_cuda_dft_new, dft_size: GpuCV::Size, flags: GpuCV::DxtType, result: [:out, :u64])
    export(:gpucv_cuda_dft_get_dft_size, algorithm: GpuCV::CudaDft, result: [:out, GpuCV::Size])
    export(:gpucv_cuda_dft_get_flags, algorithm: GpuCV::CudaDft, result: [:out, GpuCV::DxtType])
    waiting(
      :gpucv_cuda_dft_compute,
      dft: GpuCV::CudaDft,
      image: GpuCV::Image,
      result: GpuCV::Image,
      stream: GpuCV::Stream
    )
    release(:gpucv_cuda_dft_release)
    export(:gpucv_cuda_convolution_new, user_block_size: GpuCV::Size, result: [:out, :u64])
    export(:gpucv_cuda_convolution_get_user_block_size, algorithm: GpuCV::CudaConvolution, result: [:out, GpuCV::Size])
    waiting(
      :gpucv_cuda_convolution_convolve,
      convolution: GpuCV::CudaConvolution,
      image: GpuCV::Image,
      templ: GpuCV::Image,
      result: GpuCV::Image,
      ccorr: :bool,
      stream: GpuCV::Stream
    )
    release(:gpucv_cuda_convolution_release)
    waiting(
      :gpucv_cuda_stereo_matcher_compute,
      matcher: GpuCV::CudaStereoMatcher,
      left: GpuCV::Image,
      right: GpuCV::Image,
      disparity: GpuCV::Image,
      stream: GpuCV::Stream
    )
    release(:gpucv_cuda_stereo_matcher_release)
    export(:gpucv_cuda_stereo_bm_new, num_disparities: :i32, block_size: :i32, result: [:out, :u64])
    export(:gpucv_cuda_stereo_bm_get_num_disparities, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_bm_set_num_disparities, algorithm: GpuCV::CudaStereoMatcher, num_disparities: :i32)
    export(:gpucv_cuda_stereo_bm_get_block_size, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_bm_set_block_size, algorithm: GpuCV::CudaStereoMatcher, block_size: :i32)
    export(:gpucv_cuda_stereo_bm_get_pre_filter_type, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_bm_set_pre_filter_type, algorithm: GpuCV::CudaStereoMatcher, pre_filter_type: :i32)
    export(:gpucv_cuda_stereo_bm_get_pre_filter_size, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_bm_set_pre_filter_size, algorithm: GpuCV::CudaStereoMatcher, pre_filter_size: :i32)
    export(:gpucv_cuda_stereo_bm_get_pre_filter_cap, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_bm_set_pre_filter_cap, algorithm: GpuCV::CudaStereoMatcher, pre_filter_cap: :i32)
    export(:gpucv_cuda_stereo_bm_get_texture_threshold, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_bm_set_texture_threshold, algorithm: GpuCV::CudaStereoMatcher, texture_threshold: :i32)
    export(:gpucv_cuda_stereo_bm_get_uniqueness_ratio, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_bm_set_uniqueness_ratio, algorithm: GpuCV::CudaStereoMatcher, uniqueness_ratio: :i32)
    export(:gpucv_cuda_stereo_bm_get_min_disparity, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_bm_set_min_disparity, algorithm: GpuCV::CudaStereoMatcher, min_disparity: :i32)
    export(:gpucv_cuda_stereo_bm_get_speckle_window_size, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(
      :gpucv_cuda_stereo_bm_set_speckle_window_size,
      algorithm: GpuCV::CudaStereoMatcher,
      speckle_window_size: :i32
    )
    export(:gpucv_cuda_stereo_bm_get_speckle_range, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_bm_set_speckle_range, algorithm: GpuCV::CudaStereoMatcher, speckle_range: :i32)
    export(:gpucv_cuda_stereo_bm_get_disp12_max_diff, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_bm_set_disp12_max_diff, algorithm: GpuCV::CudaStereoMatcher, disp12_max_diff: :i32)
    export(:gpucv_cuda_stereo_bm_get_smaller_block_size, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_bm_set_smaller_block_size, algorithm: GpuCV::CudaStereoMatcher, smaller_block_size: :i32)
    export(
      :gpucv_cuda_stereo_sgm_new,
      min_disparity: :i32,
      num_disparities: :i32,
      p1: :i32,
      p2: :i32,
      uniqueness_ratio: :i32,
      mode: GpuCV::StereoSgmMode,
      result: [:out, :u64]
    )
    export(:gpucv_cuda_stereo_sgm_get_min_disparity, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_sgm_set_min_disparity, algorithm: GpuCV::CudaStereoMatcher, min_disparity: :i32)
    export(:gpucv_cuda_stereo_sgm_get_num_disparities, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_sgm_set_num_disparities, algorithm: GpuCV::CudaStereoMatcher, num_disparities: :i32)
    export(:gpucv_cuda_stereo_sgm_get_p1, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_sgm_set_p1, algorithm: GpuCV::CudaStereoMatcher, p1: :i32)
    export(:gpucv_cuda_stereo_sgm_get_p2, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_sgm_set_p2, algorithm: GpuCV::CudaStereoMatcher, p2: :i32)
    export(:gpucv_cuda_stereo_sgm_get_uniqueness_ratio, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_sgm_set_uniqueness_ratio, algorithm: GpuCV::CudaStereoMatcher, uniqueness_ratio: :i32)
    export(:gpucv_cuda_stereo_sgm_get_mode, algorithm: GpuCV::CudaStereoMatcher, result: [:out, GpuCV::StereoSgmMode])
    export(:gpucv_cuda_stereo_sgm_set_mode, algorithm: GpuCV::CudaStereoMatcher, mode: GpuCV::StereoSgmMode)
    export(:gpucv_cuda_stereo_sgm_get_block_size, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_sgm_set_block_size, algorithm: GpuCV::CudaStereoMatcher, block_size: :i32)
    export(:gpucv_cuda_stereo_sgm_get_speckle_window_size, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(
      :gpucv_cuda_stereo_sgm_set_speckle_window_size,
      algorithm: GpuCV::CudaStereoMatcher,
      speckle_window_size: :i32
    )
    export(:gpucv_cuda_stereo_sgm_get_speckle_range, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_sgm_set_speckle_range, algorithm: GpuCV::CudaStereoMatcher, speckle_range: :i32)
    export(:gpucv_cuda_stereo_sgm_get_disp12_max_diff, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_sgm_set_disp12_max_diff, algorithm: GpuCV::CudaStereoMatcher, disp12_max_diff: :i32)
    export(:gpucv_cuda_stereo_sgm_get_pre_filter_cap, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_sgm_set_pre_filter_cap, algorithm: GpuCV::CudaStereoMatcher, pre_filter_cap: :i32)
    export(
      :gpucv_cuda_stereo_belief_propagation_new,
      ndisp: :i32,
      iters: :i32,
      levels: :i32,
      msg_type: :i32,
      result: [:out, :u64]
    )
    export(:gpucv_cuda_stereo_belief_propagation_get_ndisp, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_belief_propagation_set_ndisp, algorithm: GpuCV::CudaStereoMatcher, ndisp: :i32)
    export(:gpucv_cuda_stereo_belief_propagation_get_iters, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_belief_propagation_set_iters, algorithm: GpuCV::CudaStereoMatcher, iters: :i32)
    export(:gpucv_cuda_stereo_belief_propagation_get_levels, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_belief_propagation_set_levels, algorithm: GpuCV::CudaStereoMatcher, levels: :i32)
    export(
      :gpucv_cuda_stereo_belief_propagation_get_msg_type,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :i32]
    )
    export(:gpucv_cuda_stereo_belief_propagation_set_msg_type, algorithm: GpuCV::CudaStereoMatcher, msg_type: :i32)
    export(
      :gpucv_cuda_stereo_belief_propagation_get_max_data_term,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_stereo_belief_propagation_set_max_data_term,
      algorithm: GpuCV::CudaStereoMatcher,
      max_data_term: :f64
    )
    export(
      :gpucv_cuda_stereo_belief_propagation_get_data_weight,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_stereo_belief_propagation_set_data_weight,
      algorithm: GpuCV::CudaStereoMatcher,
      data_weight: :f64
    )
    export(
      :gpucv_cuda_stereo_belief_propagation_get_max_disc_term,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_stereo_belief_propagation_set_max_disc_term,
      algorithm: GpuCV::CudaStereoMatcher,
      max_disc_term: :f64
    )
    export(
      :gpucv_cuda_stereo_belief_propagation_get_disc_single_jump,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_stereo_belief_propagation_set_disc_single_jump,
      algorithm: GpuCV::CudaStereoMatcher,
      disc_single_jump: :f64
    )
    export(
      :gpucv_cuda_stereo_belief_propagation_get_min_disparity,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_stereo_belief_propagation_set_min_disparity,
      algorithm: GpuCV::CudaStereoMatcher,
      min_disparity: :i32
    )
    export(
      :gpucv_cuda_stereo_belief_propagation_get_block_size,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :i32]
    )
    export(:gpucv_cuda_stereo_belief_propagation_set_block_size, algorithm: GpuCV::CudaStereoMatcher, block_size: :i32)
    export(
      :gpucv_cuda_stereo_belief_propagation_get_speckle_window_size,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_stereo_belief_propagation_set_speckle_window_size,
      algorithm: GpuCV::CudaStereoMatcher,
      speckle_window_size: :i32
    )
    export(
      :gpucv_cuda_stereo_belief_propagation_get_speckle_range,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_stereo_belief_propagation_set_speckle_range,
      algorithm: GpuCV::CudaStereoMatcher,
      speckle_range: :i32
    )
    export(
      :gpucv_cuda_stereo_belief_propagation_get_disp12_max_diff,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_stereo_belief_propagation_set_disp12_max_diff,
      algorithm: GpuCV::CudaStereoMatcher,
      disp12_max_diff: :i32
    )
    waiting(
      :gpucv_cuda_stereo_belief_propagation_compute_from_data,
      matcher: GpuCV::CudaStereoMatcher,
      data: GpuCV::Image,
      disparity: GpuCV::Image,
      stream: GpuCV::Stream
    )
    export(
      :gpucv_cuda_stereo_belief_propagation_estimate_recommended_params,
      width: :i32,
      height: :i32,
      ndisp: [:out, :i32],
      iters: [:out, :i32],
      levels: [:out, :i32]
    )
    export(
      :gpucv_cuda_stereo_constant_space_bp_new,
      ndisp: :i32,
      iters: :i32,
      levels: :i32,
      nr_plane: :i32,
      msg_type: :i32,
      result: [:out, :u64]
    )
    export(:gpucv_cuda_stereo_constant_space_bp_get_ndisp, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_constant_space_bp_set_ndisp, algorithm: GpuCV::CudaStereoMatcher, ndisp: :i32)
    export(:gpucv_cuda_stereo_constant_space_bp_get_iters, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_constant_space_bp_set_iters, algorithm: GpuCV::CudaStereoMatcher, iters: :i32)
    export(:gpucv_cuda_stereo_constant_space_bp_get_levels, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_constant_space_bp_set_levels, algorithm: GpuCV::CudaStereoMatcher, levels: :i32)
    export(:gpucv_cuda_stereo_constant_space_bp_get_nr_plane, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_constant_space_bp_set_nr_plane, algorithm: GpuCV::CudaStereoMatcher, nr_plane: :i32)
    export(:gpucv_cuda_stereo_constant_space_bp_get_msg_type, algorithm: GpuCV::CudaStereoMatcher, result: [:out, :i32])
    export(:gpucv_cuda_stereo_constant_space_bp_set_msg_type, algorithm: GpuCV::CudaStereoMatcher, msg_type: :i32)
    export(
      :gpucv_cuda_stereo_constant_space_bp_get_use_local_init_data_cost,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :bool]
    )
    export(
      :gpucv_cuda_stereo_constant_space_bp_set_use_local_init_data_cost,
      algorithm: GpuCV::CudaStereoMatcher,
      use_local_init_data_cost: :bool
    )
    export(
      :gpucv_cuda_stereo_constant_space_bp_get_max_data_term,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_stereo_constant_space_bp_set_max_data_term,
      algorithm: GpuCV::CudaStereoMatcher,
      max_data_term: :f64
    )
    export(
      :gpucv_cuda_stereo_constant_space_bp_get_data_weight,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :f64]
    )
    export(:gpucv_cuda_stereo_constant_space_bp_set_data_weight, algorithm: GpuCV::CudaStereoMatcher, data_weight: :f64)
    export(
      :gpucv_cuda_stereo_constant_space_bp_get_max_disc_term,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_stereo_constant_space_bp_set_max_disc_term,
      algorithm: GpuCV::CudaStereoMatcher,
      max_disc_term: :f64
    )
    export(
      :gpucv_cuda_stereo_constant_space_bp_get_disc_single_jump,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_stereo_constant_space_bp_set_disc_single_jump,
      algorithm: GpuCV::CudaStereoMatcher,
      disc_single_jump: :f64
    )
    export(
      :gpucv_cuda_stereo_constant_space_bp_get_min_disparity,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_stereo_constant_space_bp_set_min_disparity,
      algorithm: GpuCV::CudaStereoMatcher,
      min_disparity: :i32
    )
    export(
      :gpucv_cuda_stereo_constant_space_bp_get_block_size,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :i32]
    )
    export(:gpucv_cuda_stereo_constant_space_bp_set_block_size, algorithm: GpuCV::CudaStereoMatcher, block_size: :i32)
    export(
      :gpucv_cuda_stereo_constant_space_bp_get_speckle_window_size,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_stereo_constant_space_bp_set_speckle_window_size,
      algorithm: GpuCV::CudaStereoMatcher,
      speckle_window_size: :i32
    )
    export(
      :gpucv_cuda_stereo_constant_space_bp_get_speckle_range,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_stereo_constant_space_bp_set_speckle_range,
      algorithm: GpuCV::CudaStereoMatcher,
      speckle_range: :i32
    )
    export(
      :gpucv_cuda_stereo_constant_space_bp_get_disp12_max_diff,
      algorithm: GpuCV::CudaStereoMatcher,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_stereo_constant_space_bp_set_disp12_max_diff,
      algorithm: GpuCV::CudaStereoMatcher,
      disp12_max_diff: :i32
    )
    export(
      :gpucv_cuda_stereo_constant_space_bp_estimate_recommended_params,
      width: :i32,
      height: :i32,
      ndisp: [:out, :i32],
      iters: [:out, :i32],
      levels: [:out, :i32],
      nr_plane: [:out, :i32]
    )
    export(:gpucv_cuda_disparity_bilateral_filter_new, ndisp: :i32, radius: :i32, iters: :i32, result: [:out, :u64])
    export(
      :gpucv_cuda_disparity_bilateral_filter_get_ndisp,
      algorithm: GpuCV::CudaDisparityBilateralFilter,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_disparity_bilateral_filter_set_ndisp,
      algorithm: GpuCV::CudaDisparityBilateralFilter,
      ndisp: :i32
    )
    export(
      :gpucv_cuda_disparity_bilateral_filter_get_radius,
      algorithm: GpuCV::CudaDisparityBilateralFilter,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_disparity_bilateral_filter_set_radius,
      algorithm: GpuCV::CudaDisparityBilateralFilter,
      radius: :i32
    )
    export(
      :gpucv_cuda_disparity_bilateral_filter_get_iters,
      algorithm: GpuCV::CudaDisparityBilateralFilter,
      result: [:out, :i32]
    )
    export(
      :gpucv_cuda_disparity_bilateral_filter_set_iters,
      algorithm: GpuCV::CudaDisparityBilateralFilter,
      iters: :i32
    )
    export(
      :gpucv_cuda_disparity_bilateral_filter_get_edge_threshold,
      algorithm: GpuCV::CudaDisparityBilateralFilter,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_disparity_bilateral_filter_set_edge_threshold,
      algorithm: GpuCV::CudaDisparityBilateralFilter,
      edge_threshold: :f64
    )
    export(
      :gpucv_cuda_disparity_bilateral_filter_get_max_disc_threshold,
      algorithm: GpuCV::CudaDisparityBilateralFilter,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_disparity_bilateral_filter_set_max_disc_threshold,
      algorithm: GpuCV::CudaDisparityBilateralFilter,
      max_disc_threshold: :f64
    )
    export(
      :gpucv_cuda_disparity_bilateral_filter_get_sigma_range,
      algorithm: GpuCV::CudaDisparityBilateralFilter,
      result: [:out, :f64]
    )
    export(
      :gpucv_cuda_disparity_bilateral_filter_set_sigma_range,
      algorithm: GpuCV::CudaDisparityBilateralFilter,
      sigma_range: :f64
    )
    waiting(
      :gpucv_cuda_disparity_bilateral_filter_apply,
      filter: GpuCV::CudaDisparityBilateralFilter,
      disparity: GpuCV::Image,
      image: GpuCV::Image,
      dst: GpuCV::Image,
      stream: GpuCV::Stream
    )
    release(:gpucv_cuda_disparity_bilateral_filter_release)
    waiting(
      :cudainvoke_reproject_image_to_3d,
      disp: GpuCV::Image,
      xyzw: GpuCV::Image,
      q: GpuCV::Image,
      dst_cn: :i32,
      stream: GpuCV::Stream
    )
    export(:gpucv_stream_new, timed: :bool, result: [:out, :u64])
    export(:gpucv_stream_wrap, handle: :pointer, result: [:out, GpuCV::Stream])
    release(:gpucv_stream_release)
    export(:gpucv_stream_handle, stream: GpuCV::Stream, result: [:out, :pointer])
    waiting(:gpucv_stream_wait_for_completion, stream: GpuCV::Stream)
    export(:gpucv_stream_completed, stream: GpuCV::Stream, result: [:out, :bool])
    export(:gpucv_stream_record_event, stream: GpuCV::Stream, result: [:out, GpuCV::Event])
    export(:gpucv_event_after_all, result: [:out, GpuCV::Event])
    export(:gpucv_stream_wait_event, stream: GpuCV::Stream, event: GpuCV::Event)
    release(:gpucv_event_release)
    export(:gpucv_event_handle, event: GpuCV::Event, result: [:out, :pointer])
    export(:gpucv_event_completed, event: GpuCV::Event, result: [:out, :bool])
    waiting(:gpucv_event_wait_for_completion, event: GpuCV::Event)
    waiting(:gpucv_event_milliseconds_since, event: GpuCV::Event, start: GpuCV::Event, result: [:out, :f64])
    waiting(:gpucv_hand_over, array: GpuCV::Image, stream: GpuCV::Stream, consumer: :pointer)
    export(:gpucv_loan_new, array: GpuCV::Image, result: [:out, :u64])
    waiting(:gpucv_loan_is_over, loan: GpuCV::Loan, stream: GpuCV::Stream, result: [:out, :bool])
    release(:gpucv_loan_release)
  end
end
