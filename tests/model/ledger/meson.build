unit_tests += {
  'ledger': [
    files(
      'test-ledger.c',
      'fw-ledger.c',
      'fw-ledger-disk.c',
      'fw-ledger-places.c',
      'fw-ledger-progress.c',
      'fw-player.c',
    ),
    model_fixture_dep,
  ],
}
