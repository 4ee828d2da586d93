# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash

# What the scripts share: messages, the distribution's packages, and building.

set -euo pipefail

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# The GTK of GNOME 50, which the Flatpak has.
current_gtk=4.22

# Debian's packages, by what they are for.
declare -A debian_packages=(
  [build]='gcc libc6-dev meson pkgconf gettext libgtk-4-dev libadwaita-1-dev libjson-glib-dev
           libsqlite3-dev libepoxy-dev libxml2-utils shared-mime-info desktop-file-utils
           adwaita-icon-theme librsvg2-common at-spi2-core'
  [sound]='libgtk-4-media-gstreamer gstreamer1.0-plugins-base gstreamer1.0-plugins-good'
  [test]='python3-pytest python3-gi gir1.2-atspi-2.0 dbus xvfb openbox
          xdotool xclip x11-utils x11-xkb-utils sway util-linux locales fonts-cantarell
          fonts-noto-cjk imagemagick appstream groff-base
          orca speech-dispatcher speech-dispatcher-espeak-ng bubblewrap procps
          pulseaudio pulseaudio-utils'
  [lint]='git clang-format clang-tidy shellcheck flake8 mypy'
  [bench]='gnome-2048 libgl1-mesa-dri'
  [screenshots]='optipng'
  [coverage]='gcovr'
  [flatpak]='flatpak flatpak-builder ostree elfutils appstream-compose
             xdg-desktop-portal xdg-desktop-portal-gtk fuse3'
  [root]='mmdebstrap'
)

say() {
  printf '%s: %s\n' "${0##*/}" "$*" >&2
}

die() {
  say "$@"
  exit 1
}

has() {
  command -v "$1" > /dev/null
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif has sudo; then
    sudo "$@"
  else
    die "there is no sudo here, so run this as root and try again: $*"
  fi
}

can_build() {
  has cc && has meson && has msgfmt && has pkg-config &&
    pkg-config --exists 'gtk4 >= 4.8' 'libadwaita-1 >= 1.2' 'json-glib-1.0 >= 1.6' \
      'sqlite3 >= 3.37'
}

# list_packages PURPOSE...
list_packages() {
  local purpose

  for purpose; do
    xargs -n 1 <<< "${debian_packages[$purpose]}"
  done
}

install_from_debian() {
  local package missing=()

  for package in $(list_packages "$@"); do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2> /dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  say "installing with apt-get: ${missing[*]}"
  # One unreachable source fails the update, though the others may have all that we need.
  as_root apt-get -qq update || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq install --no-install-recommends "${missing[@]}" > /dev/null ||
    die "apt-get could not install the packages"
}

# need PURPOSE...: installs the missing packages. Every purpose implies “build”.
need() {
  if has apt-get; then
    install_from_debian build "$@"
  elif (($# > 0)); then
    say "on this distribution, install what Debian calls: $(list_packages "$@" | xargs)"
  fi

  can_build || die "building needs these, with their development files: a C compiler, meson 1.0," \
    "pkg-config, gettext, GTK 4.8, libadwaita 1.2, JSON-GLib 1.6 and SQLite 3.37" \
    "(or later versions)"
}

# configure FOLDER [MESON OPTION...]
configure() {
  local folder=$1 output
  shift

  if [[ ! -f $folder/build.ninja ]]; then
    output=$(meson setup "$folder" "$top" "$@" 2>&1) || die "$output"
  elif (($# > 0)); then
    output=$(meson setup --reconfigure "$folder" "$top" "$@" 2>&1) || die "$output"
  fi
}

# build FOLDER [MESON OPTION...]
build() {
  local folder=$1 output

  configure "$@"
  if [[ -t 2 ]]; then
    ninja -C "$folder" >&2
  else
    output=$(ninja -C "$folder" 2>&1) || die "$output"
  fi
}

# create_debian RELEASE FOLDER PACKAGE...: a minimal Debian, without its documentation.
create_debian() {
  local output

  ((EUID == 0)) || die "installing Debian in a folder needs root"
  need root

  # In a namespace, so that an interrupted run leaves nothing mounted.
  output=$(unshare --mount mmdebstrap --mode=root --variant=minbase --include="${*:3}" \
    --dpkgopt=force-unsafe-io --dpkgopt=path-exclude=/usr/share/{doc,man}/'*' "$1" "$2" 2>&1) ||
    die "$output"
}

# create_current_stack FOLDER [MICROMAMBA OPTION...]: the libraries of GNOME 50.
create_current_stack() {
  has micromamba || die "the current GTK comes from conda-forge, which needs micromamba"
  say "installing GTK $current_gtk and libadwaita 1.9 from conda-forge in $1"
  micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$@" \
    gtk4=$current_gtk libadwaita=1.9 glib json-glib libsqlite zlib expat adwaita-icon-theme
  "$1/bin/glib-compile-schemas" "$1/share/glib-2.0/schemas"
}

# Makes what follows build and run on those libraries.
use_current_stack() {
  local stack=$top/_build-stack

  if [[ ! -f $stack/complete ]]; then
    rm -rf "$stack"
    create_current_stack "$stack"
    touch "$stack/complete"
  fi

  export PATH=$stack/bin:$PATH
  export PKG_CONFIG_LIBDIR=$stack/lib/pkgconfig:$stack/share/pkgconfig
  export LDFLAGS=-Wl,-rpath,$stack/lib
  export XDG_DATA_DIRS=$stack/share:/usr/share
}
