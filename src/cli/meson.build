fourways_cli = executable('fourways-cli',
  'fw-command.c',
  'fw-hint-command.c',
  'fw-play-command.c',
  'fw-print.c',
  'main.c',
  dependencies: [model_dep, json_dep],
  install: true,
)
