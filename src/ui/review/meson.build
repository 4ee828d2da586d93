ui_sources += files(
  'fw-analysis-page.c',
  'fw-analysis-panel.c',
  'fw-drill-page.c',
  'fw-graph.c',
  'fw-move-card.c',
  'fw-opinion-card.c',
  'fw-outcome-view.c',
  'fw-review-summary.c',
  'fw-review-layout.c',
  'fw-review-move.c',
  'fw-review-page.c',
  'fw-review-parts.c',
  'fw-review-words.c',
  'fw-tile-picker.c',
)

ui_sources += gnome.compile_resources('fw-review-resources', 'fw-review.gresource.xml', c_name: 'fw_game_review')
