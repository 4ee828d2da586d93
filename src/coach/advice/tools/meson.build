# For developers: no installed program links these.
coach_tools_dep = declare_dependency(
  link_with: static_library('fw-coach-tools', 'fw-corner-training.c', 'fw-simulated-player.c',
    c_args: coach_args,
    dependencies: coach_dep,
  ),
  dependencies: coach_dep,
)

executable('fourways-train-corner', 'train-corner.c', dependencies: coach_tools_dep)
