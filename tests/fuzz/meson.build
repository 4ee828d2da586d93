foreach name : [
  'book', 'corner', 'game', 'network', 'options', 'puzzles', 'typed', 'upgrade', 'verse', 'weights',
]
  source = 'fuzz-' + name + '.c'

  test('corpus-' + name,
    executable('replay-' + name, source, 'replay.c', dependencies: model_dep),
    args: meson.current_source_dir() / 'corpus' / name,
    depends: program_data,
    env: test_env,
    protocol: 'tap',
    suite: ['fuzz', 'sanitized'],
    timeout: 600,
  )

  # The script `run` beside this file builds these.
  if cc.get_id() == 'clang'
    executable('fuzz-' + name, source,
      build_by_default: false,
      dependencies: model_dep,
      link_args: '-fsanitize=fuzzer',
    )
  endif
endforeach
