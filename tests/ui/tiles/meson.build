widget_tests += {
  'tiles-page': files('test-tiles-page.c'),
  'tiles-play': files('test-tiles-play.c'),
}

window_tests += {
  'tiles': files('test_tiles.py'),
}
