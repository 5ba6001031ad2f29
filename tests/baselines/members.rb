# frozen_string_literal: true

# Prints a line for each constant, method and keyword of the Ruby binding that a program can name.

require 'gpucv'

# One line for each number of positional arguments, and one for each keyword, so that a new default is an addition.
def method_lines(name, method)
  kinds = method.parameters.group_by(&:first)
  least, more = %i[req opt].map { |kind| kinds.fetch(kind, []).size }
  required = kinds.fetch(:keyreq, []).map { |_, keyword| ", #{keyword}:" }.join
  (least..least + more).map { |count| "#{name}(#{count}#{'+' if kinds[:rest]}#{required})" } +
    kinds.fetch(:key, []).map { |_, keyword| "#{name} #{keyword}:" }
end

def print_members(owner)
  puts owner.name
  owner.singleton_methods(false).each { |name| puts method_lines("#{owner}.#{name}", owner.method(name)) }
  names = owner.public_instance_methods(false) + (owner.private_instance_methods(false) & [:initialize])
  names.each { |name| puts method_lines("#{owner}##{name}", owner.instance_method(name)) }
end

def print_constants(owner)
  owner.constants(false).each do |name|
    value = owner.const_get(name)
    next if value.equal?(GpuCV::Native)
    next puts "#{owner}::#{name}#{" = #{value}" if value.is_a?(Numeric)}" unless value.to_s == "#{owner}::#{name}"

    print_members(value)
    print_constants(value)
  end
end

[GpuCV, OpenCV].each do |root|
  print_members(root)
  print_constants(root)
end
