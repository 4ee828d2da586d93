unit_tests += {
  'format': [files('test-format.c'), model_fixture_dep],
  'format-1': [files('test-format-1.c'), model_fixture_dep],
  'format-2': [files('test-format-2.c'), model_fixture_dep],
}
