model_sources += files(
  'fw-file.c',
  'fw-game-file.c',
  'fw-save-job.c',
  'fw-save-slot.c',
  'fw-store.c',
)
