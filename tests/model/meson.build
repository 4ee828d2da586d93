unit_tests += {
  'session': [files('test-session.c'), model_fixture_dep],
  'session-files': [files('test-session-files.c'), model_fixture_dep],
  'session-help': [files('test-session-help.c'), model_fixture_dep],
  'session-requests': [files('test-session-requests.c'), model_fixture_dep],
}

threaded_tests += ['session', 'session-files', 'session-requests']

subdir('coaching')
subdir('game')
subdir('history')
subdir('learn')
subdir('ledger')
subdir('maze')
subdir('review')
subdir('store')
subdir('upgrade')
