window_tests += {
  'blind': files('test_blind.py'),
}
