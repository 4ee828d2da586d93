coach_fixture_dep = declare_dependency(
  link_with: static_library('fw-coach-fixture', 'fw-coach-fixture.c', network_files,
    c_args: [
      '-DWEIGHTS_PATH="@0@"'.format(meson.project_source_root() / 'data' / 'coach.weights'),
      '-DNETWORKS_PATH="@0@"'.format(meson.project_build_root() / 'data' / 'engine'),
    ],
    dependencies: coach_dep,
  ),
  include_directories: '.',
  dependencies: coach_dep,
)

tsan_dep = []
if 'thread' in get_option('b_sanitize')
  tsan_dep = declare_dependency(
    sources: 'fw-tsan.c',
    link_args: [
      '-Wl,--wrap=g_mutex_lock,--wrap=g_mutex_unlock,--wrap=g_once_impl',
      '-Wl,--wrap=g_object_unref,--wrap=g_task_new,--wrap=g_task_run_in_thread',
    ],
  )
endif

model_fixture_dep = declare_dependency(
  link_with: static_library('fw-model-fixture', 'fw-model-fixture.c', dependencies: model_dep),
  include_directories: '.',
  dependencies: [model_dep, tsan_dep],
)
