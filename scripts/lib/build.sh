# shellcheck shell=bash
# The builds, and all that they need. Each CMake build lives in its own folder under build/.
# shellcheck source=scripts/lib/packages.sh
source "$ROOT/scripts/lib/packages.sh"
# shellcheck source=scripts/lib/emscripten.sh
source "$ROOT/scripts/lib/emscripten.sh"
# shellcheck source=scripts/lib/sdl.sh
source "$ROOT/scripts/lib/sdl.sh"
# shellcheck source=scripts/lib/node.sh
source "$ROOT/scripts/lib/node.sh"

# need_site_tools [PACKAGE...]: all that building the site needs, and these packages too.
need_site_tools() {
  # shellcheck disable=SC2046 # each prints a list of names
  need_packages "${SITE_PACKAGES[@]}" $(emscripten_packages) $(sdl_packages) $(node_packages) "$@"
  need_node
  # A pipeline only to run the three downloads at once: unlike background jobs, it stops at Ctrl+C.
  need_node_modules >&2 | need_sdl_sources >&2 | need_emscripten >&2
  # Again, outside the pipeline, for its changes to PATH.
  need_node_modules
  need_sdl
}

# CMake refuses a build folder that was made for a checkout elsewhere, as after a move or a copy.
forget_if_moved() {
  grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$ROOT" "$1/CMakeCache.txt" || rm -rf "$1"
}

# configure_native FOLDER [CMAKE_OPTION...]
configure_native() {
  local folder=$ROOT/build/$1 generator=(-G Ninja)
  shift
  forget_if_moved "$folder"
  [ ! -f "$folder/CMakeCache.txt" ] || generator=()
  quietly cmake ${generator[@]+"${generator[@]}"} -S "$ROOT" -B "$folder" "$@"
}

# build_native FOLDER [CMAKE_OPTION...] [-- TARGET...]
build_native() {
  local name=$1 options=()
  shift
  while [ $# -gt 0 ] && [ "$1" != -- ]; do
    options+=("$1")
    shift
  done
  [ $# -eq 0 ] || shift
  configure_native "$name" ${options[@]+"${options[@]}"}
  quietly cmake --build "$ROOT/build/$name" --parallel "$JOBS" ${1:+--target} "$@"
}

# build_wasm [TARGET...]: these modules, or all. The core is always built, since it writes the tables for TypeScript.
build_wasm() {
  need_node_modules
  need_emscripten
  need_sdl
  local folder=$ROOT/build/wasm
  forget_if_moved "$folder"
  # CMake remembers where it found the compiler and SDL, so a new toolchain needs a new folder.
  if [ "$(cat "$folder/toolchain" 2>/dev/null)" != "$SDL_PREFIX" ]; then
    rm -rf "$folder"
    quietly with_emscripten emcmake cmake -G Ninja -S "$ROOT" -B "$folder" "-DCHAINFALL_SDL=$SDL_PREFIX"
    echo "$SDL_PREFIX" >"$folder/toolchain"
  fi
  quietly with_emscripten cmake --build "$folder" --parallel "$JOBS" ${1:+--target core} "$@"
  (cd "$ROOT" && node --import tsx scripts/lib/tables.ts)
}

build_command() {
  say "Building the chainfall command"
  local tests=OFF
  if have_package libgtest-dev; then tests=ON; fi
  build_native native "-DBUILD_TESTING=$tests" -- chainfall
}

build_site() {
  say "Building the WebAssembly modules"
  build_wasm player sound
  say "Building the site"
  (cd "$ROOT" && tsx scripts/lib/check-campaign.ts && vite build --logLevel warn)
}
