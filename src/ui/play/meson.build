ui_sources += files(
  'fw-cheer.c',
  'fw-tiles-page.c',
  'fw-tiles-result.c',
  'fw-welcome.c',
)

ui_sources += gnome.compile_resources('fw-play-resources', 'fw-play.gresource.xml', c_name: 'fw_play')
