widget_tests += {
  'maze-page': files('test-maze-page.c'),
  'maze-view': files('test-maze-view.c'),
}

window_tests += {
  'maze': files('test_maze.py'),
  'maze-styles': files('test_styles.py'),
}

benchmarks += {
  'maze-view': test_window_dep,
}
