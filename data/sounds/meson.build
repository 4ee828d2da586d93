sound_names = ['gem.wav', 'win.wav', 'game-over.wav']
foreach tile : [4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192]
  sound_names += f'merge-@tile@.wav'
endforeach

sound_files = custom_target('sounds',
  output: sound_names,
  command: [find_program('make-sounds.py'), '@OUTPUT@'],
  install: true,
  install_dir: pkgdatadir / 'sounds',
)
