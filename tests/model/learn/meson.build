unit_tests += {
  'course': [files('test-course.c'), model_fixture_dep],
  'drill': [files('test-drill.c'), model_fixture_dep],
  'exercise': [files('test-exercise.c'), model_fixture_dep],
  'mistakes': [files('test-mistakes.c'), model_fixture_dep],
  'road': [files('test-road.c'), model_fixture_dep],
  'own-corner': [files('test-own-corner.c'), [model_fixture_dep, coach_tools_dep]],
  'puzzle-set': [files('test-puzzle-set.c'), model_fixture_dep],
}

benchmarks += {
  'puzzles': model_dep,
  'road': [model_dep, coach_tools_dep],
}
