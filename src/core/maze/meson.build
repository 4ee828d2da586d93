core_sources += files(
  'fw-difficulty.c',
  'fw-draft-gems.c',
  'fw-draft-ice.c',
  'fw-draft-trees.c',
  'fw-generator.c',
  'fw-grid.c',
  'fw-levels.c',
  'fw-maze.c',
  'fw-tour.c',
)
