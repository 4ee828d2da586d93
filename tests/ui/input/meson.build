unit_tests += {
  'swipe': [files('test-swipe.c'), ui_dep],
}

window_tests += {
  'input': files('test_input.py'),
  'swipes': files('test_swipes.py'),
}
