#!/usr/bin/env bash
# tools/build.sh PRESET [TARGET...]: builds one of the presets of CMakePresets.json.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/setup.sh
preset=$1
shift

# CMake remembers where the tools were, so a new tool set starts a new build folder.
tools="$PWD $LINLAB_TOOLS $LINLAB_EMSCRIPTEN $LINLAB_IMGUI $(cksum <CMakePresets.json)"
if [ "$(cat "build/$preset/tools" 2>/dev/null)" != "$tools" ]; then
  cmake --preset "$preset" --fresh
  echo "$tools" >"build/$preset/tools"
fi
ninja -C "build/$preset" -j "${LINLAB_JOBS:-$(getconf _NPROCESSORS_ONLN)}" "$@"
