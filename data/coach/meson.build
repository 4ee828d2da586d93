# The copy is for the programs and tests that run from the build tree.
corner_weights = fs.copyfile('corner.weights', install: true, install_dir: pkgdatadir / 'coach')
