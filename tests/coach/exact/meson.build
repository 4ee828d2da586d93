unit_tests += {
  'solver': [files('test-solver.c'), coach_fixture_dep],
}
