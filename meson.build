project('fourways', 'c',
  version: '3.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

# A publisher sets these two: see docs/contributing/packaging.md.
app_id = 'io.github.fourways.Fourways'
homepage = ''

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
sqlite_dep = dependency('sqlite3', version: '>= 3.37')
adwaita_dep = [
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]
epoxy_dep = dependency('epoxy')
math_dep = cc.find_library('m', required: false)

datadir = get_option('prefix') / get_option('datadir')
pkgdatadir = datadir / meson.project_name()

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PKGDATADIR', pkgdatadir)
config.set_quoted('SCHEMADIR', datadir / 'glib-2.0' / 'schemas')
configure_file(output: 'config.h', configuration: config)

# Tells programs in the build tree to take their files from it: see src/program/fw-paths.c.
configure_file(output: 'fourways-uninstalled', configuration: {})

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Fourways"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

includes = include_directories('.', 'src')

subdir('po')
subdir('src/core')
subdir('src/coach')
subdir('data')
subdir('src/program')
subdir('src/model')
subdir('src/cli')
subdir('src/ui')

if get_option('tests')
  subdir('tests')
endif
