unit_tests += {
  'maze': [files('test-maze.c'), core_dep],
  'styles': [files('test-styles.c'), core_dep],
  'levels': [files('test-levels.c'), core_dep],
}
