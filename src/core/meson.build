core_lib = static_library('fw-core',
  'fw-board.c',
  'fw-direction.c',
  'fw-error.c',
  'fw-format.c',
  'fw-gnome-2048.c',
  'fw-maze.c',
  'fw-record.c',
  'fw-setup.c',
  'fw-size.c',
  'fw-swipe.c',
  'fw-text.c',
  'fw-tiles.c',
  include_directories: includes,
  dependencies: [glib_dep, math_dep],
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: includes,
  dependencies: [glib_dep, math_dep],
)
