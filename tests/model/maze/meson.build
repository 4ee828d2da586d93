unit_tests += {
  'journey': [files('test-journey.c'), model_fixture_dep],
  'maze-play': [files('test-maze-play.c'), model_fixture_dep],
}
