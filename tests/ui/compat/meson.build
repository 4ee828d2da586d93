unit_tests += {
  'gpu': [files('test-gpu.c'), [ui_dep, model_fixture_dep]],
}

window_tests += {
  'renderer': files('test_renderer.py'),
}
