ui_sources += files(
  'fw-board-arrows.c',
  'fw-board-view.c',
  'fw-cheer.c',
  'fw-confetti.c',
  'fw-tile-painter.c',
  'fw-tiles-page.c',
  'fw-welcome.c',
)

ui_sources += gnome.compile_resources('fw-tiles-resources', 'fw-tiles.gresource.xml', c_name: 'fw_tiles')
ui_sources += gnome.compile_resources('fw-board-view-resources', 'fw-board-view.gresource.xml', c_name: 'fw_board_view')
