benchmarks = {
  'hint': coach_fixture_dep,
  'history': [coach_fixture_dep, model_fixture_dep],
  'long-game': model_fixture_dep,
  'maze': core_dep,
  'review': coach_fixture_dep,
}

foreach name, dependencies : benchmarks
  benchmark(name,
    executable('bench-' + name, 'bench-' + name + '.c', dependencies: dependencies),
    timeout: 0,
  )
endforeach
