unit_tests += {
  'board': [files('test-board.c'), core_dep],
  'tiles': [files('test-tiles.c'), core_dep],
}
