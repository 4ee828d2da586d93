ui_sources += files(
  'fw-mistake-card.c',
  'fw-replay-dialog.c',
  'fw-review-dialog.c',
)

ui_sources += gnome.compile_resources('fw-study-resources', 'fw-study.gresource.xml', c_name: 'fw_study')
