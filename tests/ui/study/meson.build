window_tests += {
  'coaching': files('test_coaching.py'),
}
