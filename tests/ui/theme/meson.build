widget_tests += {
  'theme': files('test-theme.c'),
}
