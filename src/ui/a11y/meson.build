ui_sources += files(
  'fw-board-cells.c',
  'fw-prose.c',
  'fw-speech.c',
  'fw-tiles-speech.c',
)
