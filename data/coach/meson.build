# The copies are for the programs and tests that run from the build tree.
corner_weights = []

foreach name : ['corner.weights', 'practiced.weights']
  corner_weights += fs.copyfile(name, install: true, install_dir: pkgdatadir / 'coach')
endforeach
