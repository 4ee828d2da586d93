unit_tests += {
  'book': [files('test-book.c'), [coach_fixture_dep, solution_dep]],
  'engine': [files('test-engine.c'), coach_fixture_dep],
  'late-stage': [files('test-late-stage.c'), coach_fixture_dep],
  'network': [files('test-network.c'), coach_fixture_dep],
  'engine-data': [files('test-engine-data.c'), [coach_fixture_dep, model_fixture_dep]],
}
