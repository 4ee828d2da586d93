# build-aux/bench runs these.
benchmarks += {
  'hint': coach_fixture_dep,
  'history': [coach_fixture_dep, model_fixture_dep],
  'long-game': model_fixture_dep,
  'maze': core_dep,
  'review': coach_fixture_dep,
  'small-boards': [coach_fixture_dep, solution_dep],
  'window': test_window_dep,
}

programs = [
  executable('bare-window', 'bare-window.c', dependencies: adwaita_dep),
  executable('bench-endgame', 'bench-endgame.c', 'fw-plain-endgame.c', dependencies: coach_dep),
  executable('bench-formations', 'bench-formations.c', dependencies: coach_fixture_dep),
  executable('bench-losses', 'bench-losses.c', 'fw-engine-game.c', 'fw-loss-report.c',
    dependencies: coach_fixture_dep,
  ),
]

foreach name, dependencies : benchmarks
  programs += executable('bench-' + name, 'bench-' + name + '.c', dependencies: dependencies)
endforeach

alias_target('benchmarks', programs)
