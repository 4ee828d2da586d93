window_tests += {
  'maze': files('test_maze.py'),
}
