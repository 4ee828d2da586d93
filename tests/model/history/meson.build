unit_tests += {
  'daily': [files('test-daily.c'), model_fixture_dep],
  'history': [files('test-history.c'), model_fixture_dep],
  'importer': [files('test-importer.c'), model_fixture_dep],
  'scores': [files('test-scores.c'), model_fixture_dep],
  'statistics': [files('test-statistics.c'), model_fixture_dep],
}

threaded_tests += ['history', 'importer']
