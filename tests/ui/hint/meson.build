window_tests += {
  'hint': files('test_hint.py'),
}
