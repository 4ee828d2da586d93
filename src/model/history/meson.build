model_sources += files(
  'fw-daily.c',
  'fw-day.c',
  'fw-history.c',
  'fw-importer.c',
  'fw-records.c',
  'fw-scores.c',
  'fw-statistics.c',
  'fw-streak.c',
  'fw-summary.c',
  'fw-theme-tally.c',
)
