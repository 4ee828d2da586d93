ui_sources += files(
  'fw-game-sounds.c',
  'fw-speaker.c',
)

ui_sources += gnome.compile_resources('fw-sound-resources', 'fw-sound.gresource.xml',
  c_name: 'fw_sound',
  dependencies: sound_files,
)
