# frozen_string_literal: true

require_relative 'helper'
require 'ropencv'

# What programs that were written for ropencv rely on.
class DeviceTest < LeakChecked
  include OpenCV

  Device = Cv::Ocl::Device
  IRREGULAR = {
    doubleFPConfig: :doublefp_config, image2DMaxWidth: :image2d_max_width, isAMD: :isamd, isNVidia: :isn_vidia,
    OpenCL_C_Version: :opencl_c_version, OpenCLVersion: :opencl_version, vendorID: :vendorid, hasFP64: :hasfp64
  }.freeze

  def queries
    names = Rbind.singleton_methods.grep(/^cv_ocl_device_/).map { |name| name.to_s.delete_prefix('cv_ocl_device_') }
    names -= %w[empty ptr copy]
    names.select { |name| Device.method_defined?(name) && Device.instance_method(name).arity.zero? }
  end

  def test_every_query_has_an_alias_and_a_function_and_is_blank_when_empty
    device = Device.get_default
    spellings = Device.instance_methods(false).group_by { |name| name.to_s.downcase.delete('_') }
    assert_equal 73, queries.size
    queries.each do |name|
      names = spellings.fetch(name.delete('_'))
      assert_equal name.include?('_') ? 2 : names.size, names.size, name
      names.each { |each| assert_equal Rbind.send("cv_ocl_device_#{name}", device), device.send(each) }
      assert_includes ['', 0, false], Device.new.send(name), name
    end
    IRREGULAR.each { |other, name| assert_equal name, Device.instance_method(other).original_name }
  end

  def test_values
    device = cv::Ocl::Device.getDefault
    assert Cv::Ocl.haveOpenCL && Cv::Ocl.use_opencl && device.available
    assert_match(/^OpenCL #{device.device_version_major}\.#{device.deviceVersionMinor}/, device.version)
    assert device.is_extension_supported(Std::String.new(device.extensions.split.first))
    assert_equal device.max_work_item_dims, device.max_work_item_sizes.count(&:positive?)
    assert_equal [4_294_967_295, 65_540, 256], [Device::TYPE_ALL, Device::TYPE_DGPU, Cv::Ocl::KernelArg::NO_SIZE]
    assert_includes Cv::Ocl.platforms.flat_map(&:devices).map(&:ptr), device.ptr
  end

  def test_text_serves_both_kinds_of_program
    name = Device.get_default.name
    assert_kind_of String, name
    assert_equal [Encoding::BINARY, name, false, 0], [name.encoding, name.c_str, name.empty, name.compare(name)]
  end

  def test_null_devices_raise
    [Device.null, Device.new(FFI::Pointer::NULL)].each do |device|
      assert_equal 'NullPointer', assert_raises(RuntimeError) { device.name }.message
      assert_equal '#<cv::ocl::Device >', device.to_s
      refute_predicate device, :__owner__?
    end
  end

  def test_wrong_arguments
    {
      'no constructor for OpenCV::Cv::Ocl::Device([1, "a"])' => -> { Device.new(1, 'a') },
      'no constructor for OpenCV::Cv::Ocl::Device([nil])' => -> { Device.new(nil) },
      'too many arguments for creating OpenCV::Cv::Ocl::Device from Pointer' => -> { Device.new(FFI::Pointer::NULL, 1) }
    }.each { |message, call| assert_equal message, assert_raises(ArgumentError, &call).message }
    {
      'expected kind of OpenCV::Std::String, was Symbol' => -> { Device.new.is_extension_supported(:x) },
      'expected kind of OpenCV::Cv::Ocl::Device, was Integer' => -> { Rbind.cv_ocl_device_name(1) }
    }.each { |message, call| assert_equal message, assert_raises(TypeError, &call).message }
  end

  def test_ffi_plumbing
    device = Device.get_default
    struct = Device.to_native(device, nil)
    assert_equal [40, true], [struct.size, device.__owner__?]
    assert_equal [device.name] * 2, [Device.new(struct), Device.from_native(struct.pointer, nil)].map(&:name)
    refute_equal device, Device.get_default
    2.times { Rbind.delete_cv_ocl_device(struct.pointer) }
    assert_equal 'NullPointer', assert_raises(RuntimeError) { device.name }.message
  end
end
