unit_tests += {
  'advisor': [files('test-advisor.c'), model_fixture_dep],
  'autoplay': [files('test-autoplay.c'), model_fixture_dep],
  'reviewer': [files('test-reviewer.c'), model_fixture_dep],
  'tutor': [files('test-tutor.c'), model_fixture_dep],
}

threaded_tests += ['advisor', 'autoplay', 'reviewer', 'tutor']
