unit_tests += {
  'maze': [files('test-maze.c'), core_dep],
}
