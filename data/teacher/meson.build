# The data of the teacher, in src/coach/teacher.
