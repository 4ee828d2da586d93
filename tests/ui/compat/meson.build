window_tests += {
  'renderer': files('test_renderer.py'),
}
