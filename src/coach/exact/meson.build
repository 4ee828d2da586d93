coach_sources += files(
  'fw-board-group.c',
  'fw-endgame-backward.c',
  'fw-endgame-batch.c',
  'fw-endgame-forward.c',
  'fw-endgame-moves.c',
  'fw-endgame-solver.c',
  'fw-endgame-table.c',
  'fw-endgame.c',
  'fw-numbering.c',
  'fw-risk.c',
  'fw-solver.c',
  'fw-workers.c',
)
