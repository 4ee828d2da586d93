unit_tests += {
  'review': [files('test-review.c'), coach_fixture_dep],
}
