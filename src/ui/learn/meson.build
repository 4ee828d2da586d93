ui_sources += files(
  'fw-chance-bar.c',
  'fw-course-page.c',
  'fw-course-panel.c',
  'fw-learn-card.c',
  'fw-learn-page.c',
  'fw-learn-style.c',
  'fw-practice.c',
)

ui_sources += gnome.compile_resources('fw-learn-resources', 'fw-learn.gresource.xml', c_name: 'fw_learn')
