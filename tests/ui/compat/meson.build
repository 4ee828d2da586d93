unit_tests += {
  'gpu': [files('test-gpu.c'), ui_dep],
}

window_tests += {
  'renderer': files('test_renderer.py'),
}
