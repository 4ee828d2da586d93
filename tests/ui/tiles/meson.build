widget_tests += {
  'tiles-page': files('test-tiles-page.c'),
}

window_tests += {
  'tiles': files('test_tiles.py'),
}
