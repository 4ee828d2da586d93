model_sources += files(
  'fw-upgrade-progress.c',
  'fw-upgrade.c',
)
