ui_sources += files(
  'fw-compat-a11y.c',
  'fw-compat-dialogs.c',
  'fw-compat-files.c',
  'fw-compat-memory.c',
  'fw-compat-renderer.c',
  'fw-compat-speech.c',
  'fw-compat.c',
)
