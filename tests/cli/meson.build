test('cli', python,
  args: [pytest, meson.current_source_dir()],
  depends: [fourways_cli, program_data],
  env: test_env,
  protocol: 'tap',
  suite: ['cli', 'sanitized'],
  timeout: 900,
)
