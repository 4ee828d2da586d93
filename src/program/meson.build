program_lib = static_library('fw-program',
  'fw-options.c',
  'fw-paths.c',
  'fw-program.c',
  'fw-report.c',
  dependencies: [core_dep, gio_dep],
)

program_dep = declare_dependency(link_with: program_lib, dependencies: [core_dep, gio_dep])
