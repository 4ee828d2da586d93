ui_sources += files(
  'fw-history-dialog.c',
  'fw-history-filter.c',
  'fw-history-row.c',
  'fw-statistics-card.c',
)

ui_sources += gnome.compile_resources('fw-history-resources', 'fw-history.gresource.xml', c_name: 'fw_history')
