unit_tests += {
  'analysis': [files('test-analysis.c'), model_fixture_dep],
  'game-review': [files('test-game-review.c'), model_fixture_dep],
}

threaded_tests += ['analysis']
