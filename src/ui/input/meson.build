ui_sources += files(
  'fw-gestures.c',
  'fw-input.c',
  'fw-keymap.c',
  'fw-layout.c',
  'fw-pad.c',
  'fw-shortcuts.c',
  'fw-swipe.c',
)
