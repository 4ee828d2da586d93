unit_tests += {
  'typed': [files('test-typed.c'), core_dep],
}
