ui_sources += files(
  'fw-application.c',
  'fw-game-page.c',
  'fw-launch.c',
  'fw-loading-page.c',
  'fw-scoreboard.c',
  'fw-side-game-bar.c',
  'fw-window-actions.c',
  'fw-window-codes.c',
  'fw-window-files.c',
  'fw-window-import.c',
  'fw-window-keys.c',
  'fw-window-menus.c',
  'fw-window-notices.c',
  'fw-window-pages.c',
  'fw-window-quit.c',
  'fw-window-size.c',
  'fw-window.c',
)

ui_sources += gnome.compile_resources('fw-window-resources', 'fw-window.gresource.xml', c_name: 'fw_window')
