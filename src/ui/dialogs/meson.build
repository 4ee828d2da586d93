ui_sources += files(
  'fw-board-dialog.c',
  'fw-code-dialog.c',
  'fw-dialogs.c',
  'fw-help.c',
  'fw-key-chooser.c',
  'fw-preferences.c',
  'fw-size-dialog.c',
)

ui_sources += gnome.compile_resources('fw-dialogs-resources', 'fw-dialogs.gresource.xml', c_name: 'fw_dialogs')
