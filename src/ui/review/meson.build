ui_sources += files(
  'fw-graph.c',
  'fw-line-player.c',
  'fw-review-move.c',
  'fw-review-page-links.c',
  'fw-review-page.c',
  'fw-review-summary.c',
)

ui_sources += gnome.compile_resources('fw-review-resources', 'fw-review.gresource.xml', c_name: 'fw_review')
