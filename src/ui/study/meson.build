ui_sources += files(
  'fw-analysis-page.c',
  'fw-analysis-panel.c',
  'fw-drill-page.c',
  'fw-graph.c',
  'fw-move-card.c',
  'fw-opinion-card.c',
  'fw-outcome-view.c',
  'fw-review-summary.c',
  'fw-study-layout.c',
  'fw-study-move.c',
  'fw-study-page.c',
  'fw-study-parts.c',
  'fw-study-words.c',
  'fw-tile-picker.c',
)

ui_sources += gnome.compile_resources('fw-study-resources', 'fw-study.gresource.xml', c_name: 'fw_study')
