# Fused multiply-add rounds differently, and the coach's moves must not depend on the processor.
coach_args = cc.get_supported_arguments('-ffp-contract=off')

coach_sources = files(
  'fw-bitboard.c',
)

subdir('endgames')
subdir('engine')
subdir('exact')
subdir('puzzles')
subdir('advice')

coach_lib = static_library('fw-coach', coach_sources,
  c_args: coach_args,
  c_pch: '../pch/fw-gio-pch.h',
  dependencies: [core_dep, gio_dep],
)

coach_dep = declare_dependency(link_with: coach_lib, dependencies: [core_dep, gio_dep])

trainer = executable('fourways-train',
  'train/fw-huge-pages.c',
  'train/fw-late-start.c',
  'train/fw-trainer.c',
  'train/fw-pack.c',
  'train/fw-self-play.c',
  'train/main.c',
  c_args: coach_args,
  override_options: ['optimization=3'],
  dependencies: coach_dep,
)

solution_dep = declare_dependency(
  link_with: static_library('fw-solution', 'train/fw-solution.c',
    c_args: coach_args,
    dependencies: coach_dep,
  ),
  dependencies: coach_dep,
)

executable('fourways-make-book', 'train/make-book.c', dependencies: solution_dep)

subdir('advice/tools')

unpacker = executable('fourways-unpack', 'engine/unpack-main.c', dependencies: coach_dep)
