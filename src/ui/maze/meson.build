ui_sources += files(
  'fw-maze-page.c',
  'fw-maze-painter.c',
  'fw-maze-speech.c',
  'fw-maze-view.c',
)

ui_sources += gnome.compile_resources('fw-maze-resources', 'fw-maze.gresource.xml', c_name: 'fw_maze')
