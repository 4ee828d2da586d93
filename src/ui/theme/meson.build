ui_sources += files(
  'fw-icons.c',
  'fw-palette.c',
  'fw-theme.c',
)

ui_sources += gnome.compile_resources('fw-theme-resources', 'fw-theme.gresource.xml', c_name: 'fw_theme')
