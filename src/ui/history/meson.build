ui_sources += files(
  'fw-daily-bar.c',
  'fw-daily-calendar.c',
  'fw-daily-page.c',
  'fw-daily-words.c',
  'fw-details.c',
  'fw-history-dialog.c',
  'fw-history-filter.c',
  'fw-history-row.c',
  'fw-reviews-card.c',
  'fw-statistics-card.c',
  'fw-statistics-list.c',
)

ui_sources += gnome.compile_resources('fw-history-resources', 'fw-history.gresource.xml', c_name: 'fw_history')
