ui_sources += files(
  'fw-chapter.c',
  'fw-journey-page.c',
  'fw-maze-badges.c',
  'fw-maze-bar.c',
  'fw-maze-camera.c',
  'fw-maze-line.c',
  'fw-maze-map.c',
  'fw-maze-menu.c',
  'fw-maze-page.c',
  'fw-maze-painter.c',
  'fw-maze-patch.c',
  'fw-maze-pieces.c',
  'fw-maze-pointer.c',
  'fw-maze-race.c',
  'fw-maze-result.c',
  'fw-maze-shapes.c',
  'fw-maze-speech.c',
  'fw-maze-view.c',
  'fw-maze-words.c',
  'fw-stars.c',
)

ui_sources += gnome.compile_resources('fw-maze-resources', 'fw-maze.gresource.xml', c_name: 'fw_maze')
