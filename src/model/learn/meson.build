model_sources += files(
  'fw-attempt-progress.c',
  'fw-climb.c',
  'fw-course-lesson.c',
  'fw-course-mistakes.c',
  'fw-course-puzzles.c',
  'fw-course.c',
  'fw-drill.c',
  'fw-endgame-task.c',
  'fw-exercise.c',
  'fw-formations.c',
  'fw-lesson-progress.c',
  'fw-lessons.c',
  'fw-mistakes.c',
  'fw-puzzle-progress.c',
  'fw-puzzle-set.c',
  'fw-road.c',
)

model_sources += gnome.compile_resources('fw-puzzle-data', 'fw-puzzle-data.gresource.xml',
  c_name: 'fw_puzzle_data',
  source_dir: meson.project_source_root() / 'data' / 'learn',
)
