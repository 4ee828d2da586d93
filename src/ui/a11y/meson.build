ui_sources += files(
  'fw-prose.c',
  'fw-speech.c',
  'fw-tiles-speech.c',
)
