widget_tests += {
  'statistics-view': files('test-statistics-view.c'),
  'today': files('test-today.c'),
}

window_tests += {
  'history': files('test_history.py'),
  'progress': files('test_progress.py'),
}
