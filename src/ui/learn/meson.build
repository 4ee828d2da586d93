ui_sources += files(
  'fw-course-page.c',
  'fw-course-panel.c',
  'fw-endgame-page.c',
  'fw-endgame-panel.c',
  'fw-endgame-words.c',
  'fw-learn-style.c',
  'fw-practice.c',
)

ui_sources += gnome.compile_resources('fw-learn-resources', 'fw-learn.gresource.xml', c_name: 'fw_learn')
