window_tests += {
  'history': files('test_history.py'),
}
