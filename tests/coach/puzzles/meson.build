unit_tests += {
  'goal': [files('test-goal.c'), coach_dep],
}
