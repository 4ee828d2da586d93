unit_tests += {
  'coach-task': [files('test-coach-task.c'), model_fixture_dep],
  'autoplay': [files('test-autoplay.c'), model_fixture_dep],
  'reviewer': [files('test-reviewer.c'), model_fixture_dep],
  'hints': [files('test-hints.c'), model_fixture_dep],
}

threaded_tests += ['coach-task', 'autoplay', 'reviewer', 'hints']
