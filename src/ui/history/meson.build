ui_sources += files(
  'fw-daily-calendar.c',
  'fw-daily-words.c',
  'fw-day-card.c',
  'fw-details.c',
  'fw-history-filter.c',
  'fw-history-row.c',
  'fw-past-games-page.c',
  'fw-reviews-card.c',
  'fw-statistics-card.c',
  'fw-statistics-page.c',
  'fw-today-page.c',
)

ui_sources += gnome.compile_resources('fw-history-resources', 'fw-history.gresource.xml', c_name: 'fw_history')
