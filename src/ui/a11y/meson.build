ui_sources += files(
  'fw-board-cells.c',
  'fw-narrator.c',
  'fw-speech.c',
)
