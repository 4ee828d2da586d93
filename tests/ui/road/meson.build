widget_tests += {
  'road-pages': files('test-road-pages.c'),
}
