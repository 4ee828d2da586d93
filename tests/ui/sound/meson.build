unit_tests += {
  'game-sounds': [files('test-game-sounds.c'), ui_dep],
}

window_tests += {
  'sound': files('test_sound.py'),
}
