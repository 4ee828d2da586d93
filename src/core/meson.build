core_sources = files(
  'fw-direction.c',
  'fw-error.c',
  'fw-origin.c',
  'fw-record.c',
  'fw-rules.c',
  'fw-setup.c',
  'fw-size.c',
  'fw-text.c',
)

subdir('format')
subdir('maze')
subdir('tiles')
subdir('typed')

core_lib = static_library('fw-core', core_sources,
  include_directories: includes,
  dependencies: [glib_dep, math_dep],
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: includes,
  dependencies: [glib_dep, math_dep],
)
