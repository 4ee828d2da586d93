ui_sources += files(
  'fw-page.c',
)
