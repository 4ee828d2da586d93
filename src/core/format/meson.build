core_sources += files(
  'fw-format.c',
  'fw-gnome-2048.c',
  'fw-move-list.c',
  'fw-verse.c',
)
