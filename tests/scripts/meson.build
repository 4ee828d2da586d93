test('scripts', python,
  args: [pytest, meson.current_source_dir()],
  env: test_env,
  protocol: 'tap',
  suite: 'scripts',
  timeout: 300,
)
