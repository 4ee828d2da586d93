ui_sources += files(
  'fw-hint-card.c',
)

ui_sources += gnome.compile_resources('fw-hint-resources', 'fw-hint.gresource.xml', c_name: 'fw_hint')
