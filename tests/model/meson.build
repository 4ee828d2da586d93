unit_tests += {
  'ledger': [files('test-ledger.c', 'fw-ledger.c'), model_fixture_dep],
  'session': [files('test-session.c'), model_fixture_dep],
  'session-doors': [files('test-session-doors.c'), model_fixture_dep],
}

threaded_tests += ['session', 'session-doors']

subdir('coaching')
subdir('game')
subdir('history')
subdir('learn')
subdir('maze')
subdir('store')
subdir('study')
