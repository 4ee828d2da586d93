# The metainfo as it is once a publisher has set a home page.
configure_file(
  input: metainfo_template,
  output: app_id + '.metainfo.xml',
  configuration: app_config + {
    'HOMEPAGE': 'https://example.org',
    'IF_PUBLISHED': '',
    'END_IF_PUBLISHED': '',
  },
)

test('data', python,
  args: [pytest, meson.current_source_dir()],
  depends: [desktop_file, metainfo, mime_type, fourways_cli, program_data],
  env: test_env,
  protocol: 'tap',
  suite: 'data',
  timeout: 300,
)
