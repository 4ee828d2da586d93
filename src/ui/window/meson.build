ui_sources += files(
  'fw-application.c',
  'fw-launch.c',
  'fw-loading-page.c',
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
  'fw-window-today.c',
  'fw-window.c',
)

ui_sources += gnome.compile_resources('fw-window-resources', 'fw-window.gresource.xml', c_name: 'fw_window')
