window_tests += {
  'blind': files('test_blind.py'),
  'orca': files('test_orca.py'),
}
