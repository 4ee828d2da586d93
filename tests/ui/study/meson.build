widget_tests += {
  'board-view': files('test-board-view.c'),
}

window_tests += {
  'coaching': files('test_coaching.py'),
}
