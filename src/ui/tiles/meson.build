ui_sources += files(
  'fw-board-view.c',
  'fw-tile-painter.c',
  'fw-tiles-page.c',
)

ui_sources += gnome.compile_resources('fw-tiles-resources', 'fw-tiles.gresource.xml', c_name: 'fw_tiles')
