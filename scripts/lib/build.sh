# shellcheck shell=bash
# The CMake builds. Each lives in its own folder under build/.

# build_native FOLDER [CMAKE_OPTION...] [-- TARGET...]
build_native() {
  local folder=$ROOT/build/$1 options=()
  shift
  while [ $# -gt 0 ] && [ "$1" != -- ]; do
    options+=("$1")
    shift
  done
  [ $# -eq 0 ] || shift
  quietly cmake -G Ninja -S "$ROOT" -B "$folder" ${options[@]+"${options[@]}"}
  quietly cmake --build "$folder" --parallel "$JOBS" ${1:+--target} "$@"
}

# build_wasm [TARGET...]
build_wasm() {
  need_emscripten
  need_sdl
  local folder=$ROOT/build/wasm
  # CMake remembers where it found the compiler and SDL, so a new toolchain needs a new folder.
  if [ "$(cat "$folder/toolchain" 2>/dev/null)" != "$SDL_PREFIX" ]; then
    rm -rf "$folder"
    quietly with_emscripten emcmake cmake -G Ninja -S "$ROOT" -B "$folder" "-DCHAINFALL_SDL=$SDL_PREFIX"
    echo "$SDL_PREFIX" >"$folder/toolchain"
  fi
  quietly with_emscripten cmake --build "$folder" --parallel "$JOBS" ${1:+--target} "$@"
}
