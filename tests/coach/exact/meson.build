unit_tests += {
  'endgame': [files('test-endgame.c'), coach_fixture_dep],
  'endgame-solver': [files('test-endgame-solver.c'), [coach_fixture_dep, tsan_dep]],
  'endgame-table': [files('test-endgame-table.c'), coach_fixture_dep],
  'solver': [files('test-solver.c'), coach_fixture_dep],
}

threaded_tests += ['endgame-solver']
