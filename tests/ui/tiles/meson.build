window_tests += {
  'tiles': files('test_tiles.py'),
}
