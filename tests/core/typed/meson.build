unit_tests += {
  'typed': [files('test-typed.c', 'fw-cases.c'), core_dep],
  'typed-board': [files('test-typed-board.c', 'fw-cases.c'), core_dep],
  'printed-boards': [files('test-printed-boards.c', 'fw-board-styles.c'), core_dep],
}
