app_config = {'APP_ID': app_id, 'APP_PATH': '/' + app_id.replace('.', '/')}

schema = configure_file(
  input: 'fourways.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: app_config,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For the programs and tests that run from the build tree.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)

# The copy is for the programs and tests that run from the build tree.
weights = import('fs').copyfile('coach.weights', install: true, install_dir: pkgdatadir)
