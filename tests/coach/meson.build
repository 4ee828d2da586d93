unit_tests += {
  'bitboard': [files('test-bitboard.c'), coach_fixture_dep],
}

subdir('endgames')
subdir('engine')
subdir('exact')
subdir('puzzles')
subdir('advice')
subdir('train')

unit_tests += {
  'signature': [files('test-signature.c'), corner_fixture_dep],
}
