widget_tests += {
  'dialogs': files('test-dialogs.c'),
}
