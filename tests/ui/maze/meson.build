widget_tests += {
  'maze-view': files('test-maze-view.c'),
}

window_tests += {
  'maze': files('test_maze.py'),
  'maze-styles': files('test_styles.py'),
}

benchmarks += {
  'maze-view': test_window_dep,
}
