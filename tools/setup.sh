# Installs whatever is missing into a per-user cache and exports the build environment.
# Source it from bash, at the project's root:  source tools/setup.sh

fail() {
  echo "linlab: $*" >&2
  exit 1
}

LINLAB_CACHE=${LINLAB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/linlab}

# conda_prefix FILE: prints the folder that holds the environment FILE, creating it if need be.
# The folder is named by the file's checksum, so clones share it and an edit makes a new one.
conda_prefix() {
  local prefix conda
  prefix=$LINLAB_CACHE/$(basename "$1" .yml)-$(cksum <"$1" | cut -d' ' -f1)
  if [ ! -e "$prefix/.complete" ]; then
    conda=$(command -v micromamba || command -v mamba || command -v conda) ||
      fail "micromamba, mamba or conda is needed to install the compilers: https://mamba.readthedocs.io"
    echo "linlab: installing $1 into $prefix" >&2
    rm -rf "$prefix"
    CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$conda" env create -q -p "$prefix" -f "$1" >&2 ||
      fail "$conda could not install $1"
    touch "$prefix/.complete"
  fi
  echo "$prefix"
}

# Dear ImGui's binary packages hold no sources, so on Debian they come from its source package.
# apt gets private state: the system's sources stay as they are, and root is not needed.
fetch_imgui() {
  local mirror state
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' 2>/dev/null | head -n 1)
  [ -n "$mirror" ] || return 1
  state=$(mktemp -d)
  mkdir -p "$state/lists/partial" "$state/cache" "$state/imgui"
  echo "deb-src $mirror forky main" >"$state/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache" -o "APT::Sandbox::User=$(id -un)")
  (cd "$state" && "${apt[@]}" update && "${apt[@]}" source --download-only imgui &&
    tar -xf imgui_*.orig.tar.* -C imgui --strip-components=1) >&2 && mv "$state/imgui" "$1"
  rm -rf "$state"
  [ -d "$1" ]
}

own_emscripten_is_recent() {
  local major
  major=$(emcc -dumpversion 2>/dev/null | cut -d. -f1) || return 1
  [ "${major:-0}" -ge 4 ]
}

mkdir -p "$LINLAB_CACHE"
LINLAB_TOOLS=$(conda_prefix tools/environment.yml) || exit 1

if [ -z "${LINLAB_EMSCRIPTEN:-}" ]; then
  if own_emscripten_is_recent; then
    LINLAB_EMSCRIPTEN=$(em-config EMSCRIPTEN_ROOT)
    echo "linlab: using your Emscripten in $LINLAB_EMSCRIPTEN" >&2
  else
    LINLAB_EMSCRIPTEN=$(echo "$LINLAB_TOOLS"/lib/emscripten-*)
    EM_BINARYEN_ROOT=$(conda_prefix tools/binaryen.yml) || exit 1
    export EM_BINARYEN_ROOT EM_LLVM_ROOT=$LINLAB_TOOLS/bin EM_NODE_JS=$LINLAB_TOOLS/bin/node
    export EM_CONFIG=$LINLAB_TOOLS/emscripten.config EM_CACHE=$LINLAB_TOOLS/emscripten-cache
    touch "$EM_CONFIG"
  fi
fi

# Elsewhere LINLAB_IMGUI stays empty, and CMake fetches the upstream tag.
if [ -z "${LINLAB_IMGUI:-}" ] && { [ -d "$LINLAB_CACHE/imgui" ] || fetch_imgui "$LINLAB_CACHE/imgui"; }; then
  LINLAB_IMGUI=$LINLAB_CACHE/imgui
fi

export LINLAB_CACHE LINLAB_TOOLS LINLAB_EMSCRIPTEN LINLAB_IMGUI
export PATH=$LINLAB_TOOLS/bin:$PWD/node_modules/.bin:$PATH
export CCACHE_DIR=$LINLAB_CACHE/ccache CCACHE_BASEDIR=$PWD CCACHE_DEPEND=1 CCACHE_NOHASHDIR=1 CCACHE_PCH_EXTSUM=1
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime

if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
  # npm hands its own settings to the scripts that it runs, and this may be one of them.
  npm ci --ignore-scripts --no-audit --no-fund --include=dev --no-dry-run >&2 || fail "npm could not install the packages"
fi
