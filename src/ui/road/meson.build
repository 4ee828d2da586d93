ui_sources += files(
  'fw-climb-page.c',
  'fw-learn-card.c',
  'fw-learn-page.c',
  'fw-stage.c',
  'fw-stop-view.c',
)

ui_sources += gnome.compile_resources('fw-road-resources', 'fw-road.gresource.xml', c_name: 'fw_road')
