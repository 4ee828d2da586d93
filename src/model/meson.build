model_sources = files(
  'fw-preferred-rules.c',
  'fw-problems.c',
  'fw-session-codes.c',
  'fw-session-files.c',
  'fw-session-help.c',
  'fw-session-requests.c',
  'fw-session.c',
  'fw-today.c',
)

subdir('coaching')
subdir('game')
subdir('history')
subdir('learn')
subdir('maze')
subdir('store')
subdir('review')
subdir('upgrade')

model_lib = static_library('fw-model', model_sources,
  c_pch: '../pch/fw-gio-pch.h',
  dependencies: [coach_dep, program_dep, sqlite_dep],
)

model_dep = declare_dependency(link_with: model_lib, dependencies: [coach_dep, program_dep])

puzzle_miner = executable('fourways-mine',
  'learn/miner/fw-miner-goals.c',
  'learn/miner/fw-miner.c',
  'learn/miner/main.c',
  c_args: coach_args,
  dependencies: [model_dep, coach_tools_dep],
)

executable('fourways-find-climbs', 'learn/miner/find-climbs.c',
  dependencies: [model_dep, coach_tools_dep],
)
