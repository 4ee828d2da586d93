model_sources += files(
  'fw-attempts.c',
  'fw-file.c',
  'fw-game-file.c',
  'fw-id.c',
  'fw-save-job.c',
  'fw-save-slot.c',
  'fw-save-slots.c',
  'fw-saved-game.c',
  'fw-slot-file.c',
  'fw-slot-loader.c',
  'fw-store.c',
)
