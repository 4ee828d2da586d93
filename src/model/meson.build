model_sources = files(
  'fw-preferred-rules.c',
  'fw-recent.c',
  'fw-session-doors.c',
  'fw-session.c',
)

subdir('coaching')
subdir('game')
subdir('history')
subdir('learn')
subdir('maze')
subdir('store')
subdir('study')

model_lib = static_library('fw-model', model_sources,
  dependencies: [coach_dep, program_dep],
)

model_dep = declare_dependency(link_with: model_lib, dependencies: [coach_dep, program_dep])

puzzle_miner = executable('fourways-mine',
  'learn/miner/fw-miner.c',
  'learn/miner/main.c',
  c_args: coach_args,
  dependencies: [model_dep, teacher_tools_dep],
)
