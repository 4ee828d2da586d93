test_env = environment({
  'FOURWAYS_BUILD': meson.project_build_root(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
})

coach_fixture_dep = declare_dependency(
  link_with: static_library('fw-coach-fixture', 'fw-coach-fixture.c',
    c_args: '-DWEIGHTS_PATH="@0@"'.format(meson.project_source_root() / 'data' / 'coach.weights'),
    dependencies: coach_dep,
  ),
  include_directories: '.',
  dependencies: coach_dep,
)

tsan_dep = []
if 'thread' in get_option('b_sanitize')
  tsan_dep = declare_dependency(
    sources: 'fw-tsan.c',
    link_args: '-Wl,--wrap=g_object_unref,--wrap=g_once_impl,--wrap=g_task_new,--wrap=g_task_run_in_thread',
  )
endif

model_fixture_dep = declare_dependency(
  link_with: static_library('fw-model-fixture', 'fw-model-fixture.c', dependencies: model_dep),
  include_directories: '.',
  dependencies: [model_dep, tsan_dep],
)

# One program a module: test-NAME.c, and the libraries that it links.
unit_tests = {
  'advisor': model_fixture_dep,
  'bitboard': coach_fixture_dep,
  'board': core_dep,
  'catalog': model_fixture_dep,
  'coach': coach_fixture_dep,
  'format': model_fixture_dep,
  'format-1': model_fixture_dep,
  'game': model_fixture_dep,
  'game-file': model_fixture_dep,
  'history': model_fixture_dep,
  'importer': model_fixture_dep,
  'maze': core_dep,
  'maze-game': model_fixture_dep,
  'network': coach_fixture_dep,
  'options': model_fixture_dep,
  'replay': model_fixture_dep,
  'review': coach_fixture_dep,
  'reviewer': model_fixture_dep,
  'scores': model_fixture_dep,
  'session': model_fixture_dep,
  'setup': model_fixture_dep,
  'slot': model_fixture_dep,
  'statistics': model_fixture_dep,
  'store': model_fixture_dep,
  'swipe': core_dep,
  'tiles': core_dep,
  'trainer': [coach_fixture_dep, model_fixture_dep],
}

# These also run under ThreadSanitizer.
threaded_tests = ['advisor', 'game-file', 'history', 'importer', 'reviewer', 'session', 'slot', 'store']

foreach name, dependencies : unit_tests
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: dependencies),
    env: test_env,
    protocol: 'tap',
    suite: name in threaded_tests ? ['unit', 'threads'] : ['unit'],
    timeout: 600,
  )
endforeach

# The distribution's own Python, because that is the one with pytest and PyGObject.
python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)
pytest = ['-B', '-m', 'pytest', '-p', 'no:terminal', '-p', 'no:cacheprovider']

subdir('cli')
subdir('data')
subdir('fuzz')
subdir('scripts')
subdir('ui')
subdir('bench')
