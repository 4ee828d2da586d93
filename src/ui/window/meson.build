ui_sources += files(
  'fw-application.c',
  'fw-coach-bar.c',
  'fw-game-page.c',
  'fw-launch.c',
  'fw-page.c',
  'fw-scoreboard.c',
  'fw-window-actions.c',
  'fw-window-codes.c',
  'fw-window-files.c',
  'fw-window-import.c',
  'fw-window-keys.c',
  'fw-window-menus.c',
  'fw-window-notices.c',
  'fw-window-pages.c',
  'fw-window-size.c',
  'fw-window.c',
)

ui_sources += gnome.compile_resources('fw-window-resources', 'fw-window.gresource.xml', c_name: 'fw_window')
