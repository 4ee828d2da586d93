unit_tests += {
  'attempt': [files('test-attempt.c'), coach_fixture_dep],
}
