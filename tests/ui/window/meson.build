widget_tests += {
  'layout': files('test-layout.c'),
  'monkey': files('test-monkey.c'),
  'views': files('test-views.c'),
}

window_tests += {
  'languages': files('test_languages.py'),
  'own-game': files('test_own_game.py'),
  'saves': files('test_saves.py'),
  'sharing': files('test_sharing.py'),
}

# A killed process leaves a sanitizer nothing to report.
if get_option('b_sanitize') == 'none'
  window_tests += {'kills': files('test_kills.py')}
endif
