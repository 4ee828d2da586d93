window_tests += {
  'learn': files('test_learn.py'),
}
