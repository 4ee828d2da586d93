stage_dep = declare_dependency(
  sources: files('fw-stage.c'),
  include_directories: '.',
  dependencies: [ui_dep, math_dep],
)
on_desktop = ['-B', files('on_desktop.py')]

# These drive the window from inside.
foreach name : ['dialogs', 'monkey', 'views']
  test(name, python,
    args: [on_desktop, executable('test-' + name, 'test-' + name + '.c', dependencies: stage_dep)],
    depends: [compiled_schema, weights],
    env: test_env,
    protocol: 'tap',
    suite: 'ui',
    timeout: 900,
  )
endforeach

# These drive it from outside, each on a desktop of its own.
ui_tests = [
  'blind', 'coaching', 'history', 'input', 'languages', 'maze', 'renderer', 'saves', 'sharing',
  'swipes', 'tiles',
]

# A killed process leaves a sanitizer nothing to report.
if get_option('b_sanitize') == 'none'
  ui_tests += 'kills'
endif

foreach name : ui_tests
  test('window-' + name, python,
    args: [pytest, files('test_' + name + '.py')],
    depends: [fourways, fourways_cli, catalogues, compiled_schema, weights],
    env: test_env,
    protocol: 'tap',
    suite: 'ui',
    timeout: 900,
  )
endforeach
