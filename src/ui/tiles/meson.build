ui_sources += files(
  'fw-board-arrows.c',
  'fw-board-cells.c',
  'fw-board-view.c',
  'fw-thumbnail.c',
  'fw-tile-painter.c',
)

ui_sources += gnome.compile_resources('fw-board-view-resources', 'fw-board-view.gresource.xml', c_name: 'fw_board_view')
