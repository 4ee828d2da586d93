unit_tests += {
  'setup': [files('test-setup.c'), model_fixture_dep],
}

subdir('format')
subdir('maze')
subdir('tiles')
subdir('typed')
