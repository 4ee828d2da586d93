unit_tests += {
  'book': [files('test-book.c'), [coach_fixture_dep, solution_dep]],
  'coach': [files('test-coach.c'), coach_fixture_dep],
  'judge': [files('test-judge.c'), coach_fixture_dep],
  'network': [files('test-network.c'), [coach_fixture_dep, model_fixture_dep]],
}
