unit_tests += {
  'advisor': [files('test-advisor.c'), model_fixture_dep],
  'reviewer': [files('test-reviewer.c'), model_fixture_dep],
}

threaded_tests += ['advisor', 'reviewer']
