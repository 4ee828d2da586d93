unit_tests += {
  'upgrade': [files('test-upgrade.c'), model_fixture_dep],
}
