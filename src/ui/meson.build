ui_sources = []

subdir('a11y')
subdir('analysis')
subdir('compat')
subdir('dialogs')
subdir('hint')
subdir('history')
subdir('input')
subdir('learn')
subdir('maze')
subdir('page')
subdir('play')
subdir('review')
subdir('road')
subdir('sound')
subdir('theme')
subdir('tiles')
subdir('widgets')
subdir('window')

ui_lib = static_library('fw-ui', ui_sources,
  c_pch: '../pch/fw-adwaita-pch.h',
  dependencies: [model_dep, adwaita_dep, epoxy_dep],
)

# Whole, because nothing refers to the resources: they register themselves.
ui_dep = declare_dependency(
  link_whole: ui_lib,
  sources: 'address' in get_option('b_sanitize') ? files('../../build-aux/lsan.c') : [],
  dependencies: [model_dep, adwaita_dep, epoxy_dep],
)

fourways = executable('fourways', 'main.c', dependencies: ui_dep, install: true)
