# frozen_string_literal: true

require_relative 'helper'

# Users' own kernels.
class KernelTest < LeakChecked
  Ocl = OpenCV::Cv::Ocl
  Arg = Ocl::KernelArg
  SOURCE = <<~OPENCL
    __kernel void sized(__global int* out, __global uchar* m, int a, int b, int c, int d) {
        out[0] = a; out[1] = b; out[2] = c; out[3] = d;
    }
    __kernel void unsized(__global int* out, __global uchar* m, int a, int b, int c) {
        out[0] = a; out[1] = b; out[2] = c; out[3] = get_global_size(0);
    }
    __kernel void values(__global int* out, __local int* scratch, int2 pair, float half_of, int whole) {
        scratch[0] = pair.x;
        out[0] = scratch[0]; out[1] = pair.y; out[2] = 2 * half_of; out[3] = whole;
    }
  OPENCL

  def out = @out ||= Ocl::UMat.new(rows: 1, cols: 4, depth: :cv32s)
  def kernel(name, *arguments) = Ocl::Kernel.new(name, SOURCE).args(Arg.ptr_write_only(out), *arguments)

  def test_a_matrix_expands_to_opencvs_parameters
    view = OpenCV::Cv::UMat.new(rows: 10, cols: 20, channels: 3).region([2, 3, 5, 4])
    kernel('sized', view).run_task(sync: true)
    assert_equal [60, 186, 4, 5], out.elements
    kernel('sized', Arg.write_only(view, wscale: 3, iwscale: 4)).run_task(sync: false)
    assert_equal [60, 186, 4, 3], out.elements
  end

  def test_a_volume_on_a_queue
    part = Ocl::UMat.with_sizes([4, 5, 6], depth: :cv32f).ranges([1...3, 2..4, 1...5])
    kernel('unsized', Arg.read_only_no_size(part)).run([100], nil, sync: false, queue: queue = Ocl::Queue.new)
    queue.finish
    assert_equal [120, 24, 172, 128], out.elements
  end

  def test_values_and_binaries
    program = Ocl::Program.new(Ocl::ProgramSource.from_binary(Ocl::Program.new(SOURCE).binary, ''))
    values = Ocl::Kernel.new('values', program)
    values.args(Arg.ptr_write_only(out), Arg.local(4), Arg.constant([3, 4].pack('l2')), 2.5, 6).run_task(sync: true)
    assert_equal [3, 4, 5, 6], out.elements
  end

  def test_a_wrong_argument_is_named
    assert_fails(:bad_argument, 'int c') { kernel('sized', Arg.read_only_no_size(out)) }
    assert_fails(:bad_argument, 'int a') { kernel('sized', Arg.ptr_read_only(out), 1.5) }
    assert_fails(:bad_argument, 'm:') { Arg.read_only(nil) }
  end

  def test_a_kernel_that_does_not_compile_raises_its_log
    assert_fails(:compile, 'no_such_name') { Ocl::Kernel.new('k', '__kernel void k() { no_such_name; }') }
  end
end
