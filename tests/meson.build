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

# The distribution's own Python, because that is the one with pytest and PyGObject.
python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)
pytest = ['-B', '-m', 'pytest', '-p', 'no:terminal', '-p', 'no:cacheprovider']

# Each folder adds its programs here, one a module: the source, the libraries that it links, and
# any programs that it runs.
unit_tests = {}

# Those of them that also run under ThreadSanitizer.
threaded_tests = []

# CI runs each test once on the distribution's libraries: under AddressSanitizer, unless it is named
# here. These take long there, on code that a quicker test also brings under it.
plain_tests = [
  'corner-coach', 'endgame-table', 'engine', 'kills', 'review', 'sentences', 'signature', 'trainer',
  'window-analysis', 'window-coaching', 'window-game-review', 'window-hint', 'window-history',
  'window-keymap', 'window-languages', 'window-learn', 'window-maze', 'window-maze-styles',
  'window-orca', 'window-own-game', 'window-progress', 'window-tiles',
  # A killed process leaves it nothing to report, and GStreamer is not ours to check for leaks.
  'window-kills', 'window-sound',
]

# The programs in bench/ that a folder adds, and their libraries.
benchmarks = {}

# What the programs read from the build tree.
program_data = [catalogues, compiled_schema, weights, corner_weights, sound_files]

subdir('support')
subdir('core')
subdir('coach')
subdir('model')
subdir('program')
subdir('cli')
subdir('data')
subdir('fuzz')
subdir('scripts')
subdir('ui')
subdir('bench')

foreach name, parts : unit_tests
  test(name, executable('test-' + name, parts[0], dependencies: parts[1]),
    depends: [program_data, parts.get(2, [])],
    env: test_env,
    protocol: 'tap',
    suite: ['unit', name in plain_tests ? 'plain' : 'sanitized']
           + (name in threaded_tests ? ['threads'] : []),
    timeout: 600,
  )
endforeach
