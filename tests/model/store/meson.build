unit_tests += {
  'game-file': [files('test-game-file.c'), model_fixture_dep],
  'save-slot': [files('test-save-slot.c'), model_fixture_dep],
  'store': [files('test-store.c'), model_fixture_dep],
}

threaded_tests += ['game-file', 'save-slot', 'store']
