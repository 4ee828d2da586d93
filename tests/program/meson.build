unit_tests += {
  'options': [files('test-options.c'), model_fixture_dep],
}
