ui_sources += files(
  'fw-game-sounds.c',
  'fw-speaker.c',
)
