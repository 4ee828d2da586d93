# For developers: no installed program links these.
teacher_tools_dep = declare_dependency(
  link_with: static_library('fw-teacher-tools', 'fw-corner-training.c', 'fw-simulated-player.c',
    c_args: coach_args,
    dependencies: coach_dep,
  ),
  dependencies: coach_dep,
)

executable('fourways-train-corner', 'train-corner.c', dependencies: teacher_tools_dep)
