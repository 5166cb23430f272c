#!/usr/bin/env bash
# Installs the Debian packages that the tests drive: two browsers, and a screen with OpenGL.
set -euo pipefail

packages=(chromium-headless-shell firefox-esr xvfb xauth xdotool libgl1-mesa-dri libglx-mesa0 fonts-dejavu-core)

if ! command -v dpkg-query >/dev/null; then
  for program in chromium firefox-esr xvfb-run xdotool; do
    command -v "$program" >/dev/null || { echo "linlab: the tests need $program on the PATH" >&2 && exit 1; }
  done
  exit
fi

missing=()
for package in "${packages[@]}"; do
  [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
done
[ ${#missing[@]} -gt 0 ] || exit 0

echo "linlab: installing ${missing[*]}" >&2
apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -y)
[ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
{ "${apt[@]}" update && "${apt[@]}" install --no-install-recommends "${missing[@]}"; } >/dev/null ||
  { echo "linlab: the tests need these packages, which apt could not install: ${missing[*]}" >&2 && exit 1; }
