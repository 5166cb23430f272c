#!/usr/bin/env bash
# Sets up what is missing and builds dist/.
set -euo pipefail
cd "$(dirname "$0")"

usage="usage: ./build-wasm.sh [--serve] [--core]
  --serve   then serve dist/ on 127.0.0.1 and print the address
  --core    build only the headless API, dist/linlab-core.mjs
With LINLAB_QUICK=1 the build is quicker, and the result larger and slower."

serve=false
with_playground=true
for option in "$@"; do
  case $option in
    --serve) serve=true ;;
    --core) with_playground=false ;;
    -h | --help) echo "$usage" && exit ;;
    *) echo "linlab: unknown option $option"$'\n'"$usage" >&2 && exit 2 ;;
  esac
done

headless=wasm-headless playground=wasm
[ "${LINLAB_QUICK:-0}" = 0 ] || headless=wasm-quick playground=wasm-quick

source tools/setup.sh
tools/build.sh $headless linlab-core linlab-grading
folders=("build/$headless")
if $with_playground; then
  tools/build.sh $playground linlab-playground
  folders+=("build/$playground")
fi
node tools/bundle.mjs "${folders[@]}"
if $serve; then exec node tools/serve.mjs dist; fi
