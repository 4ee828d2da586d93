corner_fixture_dep = declare_dependency(
  link_with: static_library('fw-corner-fixture', 'fw-corner-fixture.c',
    c_args: '-DMODELS_PATH="@0@"'.format(meson.project_source_root() / 'data/coach'),
    dependencies: coach_fixture_dep,
  ),
  include_directories: '.',
  dependencies: [coach_fixture_dep, coach_tools_dep],
)

unit_tests += {
  'contrast': [files('test-contrast.c'), corner_fixture_dep],
  'corner-coach': [files('test-corner-coach.c'), corner_fixture_dep],
  'sentences': [files('test-sentences.c'), corner_fixture_dep],
  'review': [files('test-review.c'), coach_fixture_dep],
}

benchmarks += {
  'corner': corner_fixture_dep,
}
