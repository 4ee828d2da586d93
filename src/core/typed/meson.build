core_sources += files(
  'fw-fold.c',
  'fw-table.c',
  'fw-typed-board.c',
  'fw-typed-code.c',
  'fw-typed-keys.c',
)
