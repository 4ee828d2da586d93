model_sources += files(
  'fw-daily.c',
  'fw-history-scan.c',
  'fw-history.c',
  'fw-importer.c',
  'fw-scores.c',
  'fw-statistics.c',
  'fw-summary-cache.c',
  'fw-summary.c',
  'fw-theme-tally.c',
)
