model_lib = static_library('fw-model',
  'fw-game.c',
  'fw-game-file.c',
  'fw-maze-game.c',
  'fw-options.c',
  'fw-paths.c',
  'fw-scores.c',
  'fw-session.c',
  'fw-slot.c',
  'fw-stopwatch.c',
  'fw-store.c',
  'fw-tiles-game.c',
  dependencies: [core_dep, gio_dep],
)

model_dep = declare_dependency(link_with: model_lib, dependencies: [core_dep, gio_dep])
