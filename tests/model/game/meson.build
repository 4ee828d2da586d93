unit_tests += {
  'game': [files('test-game.c'), model_fixture_dep],
  'maze-game': [files('test-maze-game.c'), model_fixture_dep],
  'replay': [files('test-replay.c'), model_fixture_dep],
}
