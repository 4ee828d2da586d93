ui_sources += files(
  'fw-cell-reader.c',
  'fw-game-page.c',
  'fw-hint-button.c',
  'fw-page.c',
  'fw-scoreboard.c',
)

ui_sources += gnome.compile_resources('fw-page-resources', 'fw-page.gresource.xml', c_name: 'fw_page')
