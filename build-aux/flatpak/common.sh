# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash

# What the Flatpak scripts share: the manifest, the tools, and building.

# shellcheck source=build-aux/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

flathub=https://dl.flathub.org/repo/flathub.flatpakrepo
manifest=$(echo "$top"/build-aux/flatpak/*.json)

# from_manifest KEY: one of the manifest's top-level strings.
from_manifest() {
  sed -n "s/^  \"$1\": \"\(.*\)\",$/\1/p" "$manifest"
}

has flatpak || die "flatpak is missing: install your distribution's package of that name"

runtime=$(from_manifest runtime)/$(flatpak --default-arch)/$(from_manifest runtime-version)
sdk=$(from_manifest sdk)/${runtime#*/}
folder=$top/_build-flatpak

is_installed() {
  flatpak info "$1" &> /dev/null
}

# Before 1.4, flatpak-builder calls a tool that GNOME's SDK no longer has.
builder_suits_sdk() {
  printf '%s\n' 1.4 "$(flatpak-builder --version | grep -o '[0-9.]*$')" | sort --version-sort -C ||
    [[ -x $(flatpak info --show-location "$sdk" 2> /dev/null)/files/bin/appstream-compose ]]
}

choose_builder() {
  local remedy="Install version 1.4 or later, or run: flatpak install flathub org.flatpak.Builder"

  if has flatpak-builder && builder_suits_sdk; then
    has eu-strip || die "eu-strip is missing: install your distribution's package elfutils"
    builder=(flatpak-builder)
  elif is_installed org.flatpak.Builder; then
    builder=(flatpak run org.flatpak.Builder)
  elif has flatpak-builder; then
    die "$(flatpak-builder --version) is too old for $sdk. $remedy"
  else
    die "flatpak-builder is missing. $remedy"
  fi
}

fetch_runtimes() {
  local ref

  for ref in "$runtime" "$sdk"; do
    is_installed "$ref" && continue
    say "installing $ref from Flathub, for this user"
    flatpak --user remote-add --if-not-exists flathub "$flathub" || die "could not reach Flathub"
    flatpak --user install --assumeyes flathub "$ref"
  done
}

# make_bundle FILE
make_bundle() {
  choose_builder
  fetch_runtimes

  # Without FUSE it also builds in containers, and it costs nothing with a single module.
  "${builder[@]}" --force-clean --disable-rofiles-fuse --state-dir="$folder/state" \
    --repo="$folder/repo" "$folder/app" "$manifest"
  flatpak build-bundle --runtime-repo="$flathub" "$folder/repo" "$1" "$(from_manifest id)"
}
