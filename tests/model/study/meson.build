unit_tests += {
  'analysis': [files('test-analysis.c'), model_fixture_dep],
  'drill': [files('test-drill.c'), model_fixture_dep],
  'study': [files('test-study.c'), model_fixture_dep],
}

threaded_tests += ['analysis']
