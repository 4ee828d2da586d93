foreach name : ['hint', 'review']
  benchmark(name,
    executable('bench-' + name, 'bench-' + name + '.c', dependencies: coach_fixture_dep),
    timeout: 0,
  )
endforeach
