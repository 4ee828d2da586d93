unit_tests += {
  'session': [files('test-session.c'), model_fixture_dep],
}

threaded_tests += ['session']

subdir('coaching')
subdir('game')
subdir('history')
subdir('learn')
subdir('store')
