unit_tests += {
  'desktop': [files('test-desktop.c'), ui_dep],
}
