test('cli', python,
  args: [pytest, meson.current_source_dir()],
  depends: [fourways_cli, weights, corner_weights],
  env: test_env,
  protocol: 'tap',
  suite: 'cli',
  timeout: 900,
)
