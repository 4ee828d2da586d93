widget_tests += {
  'layout': files('test-layout.c'),
  'monkey': files('test-monkey.c'),
  'screens': files('test-screens.c'),
  'side-games': files('test-side-games.c'),
  'views': files('test-views.c'),
}

window_tests += {
  'kills': files('test_kills.py'),
  'languages': files('test_languages.py'),
  'own-game': files('test_own_game.py'),
  'saves': files('test_saves.py'),
  'sharing': files('test_sharing.py'),
}
