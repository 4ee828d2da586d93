fs = import('fs')
po_dir = meson.project_source_root() / 'po'

app_config = {
  'APP_ID': app_id,
  'APP_PATH': '/' + app_id.replace('.', '/'),
  'DEVELOPER_ID': fs.stem(app_id),
  'HOMEPAGE': homepage,
  # Without a home page, the part of the metainfo that needs one becomes a comment.
  'IF_PUBLISHED': homepage == '' ? '<!--' : '',
  'END_IF_PUBLISHED': homepage == '' ? '-->' : '',
}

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

subdir('engine')

# What the engine's tests need. The copy is one that they can give as FOURWAYS_WEIGHTS.
weights = [network_files, fs.copyfile('coach.weights')]
alias_target('weights', weights)

subdir('coach')
subdir('sounds')

desktop_file = i18n.merge_file(
  input: configure_file(
    input: 'fourways.desktop.in.in',
    output: '@BASENAME@',
    configuration: app_config,
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_template = files('fourways.metainfo.xml.in.in')
metainfo = i18n.merge_file(
  input: configure_file(input: metainfo_template, output: '@BASENAME@', configuration: app_config),
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_type = i18n.merge_file(
  input: 'fourways.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

# Each PNG is the SVG, made by: rsvg-convert --width=SIZE fourways.svg
# The smallest spares a window on X11 from loading an SVG library for its icon. The others let
# `appstreamcli compose`, which flatpak-builder runs on the host, do without one.
foreach size : [48, 64, 128]
  install_data(f'icons/fourways-@size@.png',
    rename: app_id + '.png',
    install_dir: datadir / 'icons' / 'hicolor' / f'@size@x@size@' / 'apps',
  )
endforeach

install_data('icons/fourways.svg', 'icons/fourways-symbolic.svg',
  rename: [
    'scalable' / 'apps' / app_id + '.svg',
    'symbolic' / 'apps' / app_id + '-symbolic.svg',
  ],
  install_dir: datadir / 'icons' / 'hicolor',
)

install_man('fourways.6', 'fourways-cli.6')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: true,
)
