# Each network: its weights file, and the first and last of the tables there that it needs.
networks = {
  '4x4': [files('../coach.weights'), '0', '3'],
  '4x4-late': [files('4x4-late.weights'), '0', '5'],
  '3x3': [files('../coach.weights'), '4', '4'],
  '4x3': [files('4x3.weights'), '0', '4'],
  '4x2': [files('4x2.weights'), '0', '2'],
}

network_files = []

foreach name, source : networks
  # The coach also reads a network that is still packed, only more slowly.
  if meson.can_run_host_binaries()
    command = [unpacker, '@INPUT@', source[1], source[2], '@OUTPUT@']
  else
    command = [find_program('cp'), '@INPUT@', '@OUTPUT@']
  endif

  network_files += custom_target(
    input: source[0],
    output: name + '.network',
    command: command,
    install: true,
    install_dir: pkgdatadir / 'engine',
  )
endforeach

foreach name : ['3x3.book', '4x2.book']
  network_files += fs.copyfile(name, install: true, install_dir: pkgdatadir / 'engine')
endforeach
