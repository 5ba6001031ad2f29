AllCops:
  TargetRubyVersion: 3.0
  NewCops: disable
  SuggestExtensions: false
  Exclude:
    - bindings/ruby/lib/gpucv/generated/**/*

Layout/LineLength:
  Max: 120

# A resource's constructor gets its handle from the library, and the base class has none.
Lint/MissingSuper:
  Exclude:
    - bindings/ruby/lib/gpucv/ocl/*.rb

# The names and the parameter lists are OpenCV's.
Naming/MethodParameterName:
  AllowedNames: [sz, at]
Metrics/ParameterLists:
  CountKeywordArgs: false

Metrics/AbcSize:
  Max: 20
  Exclude:
    - bindings/ruby/test/*.rb
Metrics/MethodLength:
  Max: 15
