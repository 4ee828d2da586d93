test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
})

# One program a module: test-NAME.c, and the libraries that it links.
unit_tests = {
  'board': core_dep,
}

foreach name, dependencies : unit_tests
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: dependencies),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 600,
  )
endforeach
