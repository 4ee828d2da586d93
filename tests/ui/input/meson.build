unit_tests += {
  'swipe': [files('test-swipe.c'), ui_dep],
}

widget_tests += {
  'away': files('test-away.c'),
  'motion': files('test-motion.c'),
}

window_tests += {
  'input': files('test_input.py'),
  'keymap': files('test_keymap.py'),
  'swipes': files('test_swipes.py'),
}
