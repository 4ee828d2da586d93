unit_tests += {
  'trainer': [files('test-trainer.c'), [coach_fixture_dep, model_fixture_dep], trainer],
}
