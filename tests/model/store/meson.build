unit_tests += {
  'game-file': [files('test-game-file.c'), model_fixture_dep],
  'index': [files('test-index.c'), model_fixture_dep],
  'kills': [files('test-kills.c'), model_fixture_dep],
  'store': [files('test-store.c'), model_fixture_dep],
}

threaded_tests += ['index', 'store']
