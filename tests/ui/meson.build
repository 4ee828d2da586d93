test_window_dep = declare_dependency(
  link_with: static_library('fw-test-window', 'fw-test-player.c', 'fw-test-window.c',
    dependencies: [model_fixture_dep, adwaita_dep],
  ),
  include_directories: '.',
  dependencies: [ui_dep, model_fixture_dep, math_dep],
)
on_desktop = ['-B', files('on_desktop.py')]

# Programs that drive the window from inside.
widget_tests = {}

# Scripts that drive it from outside, each on a desktop of its own.
window_tests = {}

subdir('a11y')
subdir('compat')
subdir('dialogs')
subdir('hint')
subdir('history')
subdir('input')
subdir('learn')
subdir('maze')
subdir('review')
subdir('road')
subdir('sound')
subdir('theme')
subdir('tiles')
subdir('widgets')
subdir('window')

foreach name, source : widget_tests
  test(name, python,
    args: [on_desktop, executable('test-' + name, source, dependencies: test_window_dep)],
    depends: program_data,
    env: test_env,
    protocol: 'tap',
    suite: ['ui', 'sanitized'],
    timeout: 900,
  )
endforeach

# The subject of these scripts is the product and not the toolkit, so CI runs them on one stack.
# Their pages meet the other one in the programs above.
one_stack = [
  'analysis', 'coaching', 'game-review', 'hint', 'history', 'kills', 'learn', 'maze-styles',
  'own-game', 'progress', 'saves',
]

foreach name, script : window_tests
  test('window-' + name, python,
    args: [pytest, script],
    depends: [fourways, fourways_cli, program_data],
    env: test_env,
    protocol: 'tap',
    suite: ['ui', ('window-' + name) in plain_tests ? 'plain' : 'sanitized']
           + (name in one_stack ? ['one-stack'] : []),
    timeout: 900,
  )
endforeach
