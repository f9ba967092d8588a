# shellcheck shell=bash
# Builds SDL2, SDL2_mixer and SDL2_image for WebAssembly, once, into the per-user cache.
# Emscripten's own ports are not used: they need GitHub, and cannot be trimmed to the download budget.

# Debian source package, version, SHA-256 of Debian's archive, upstream repository.
SDL_SOURCES=(
  "libsdl2 2.32.4 d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277 SDL"
  "libsdl2-mixer 2.8.1 8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4 SDL_mixer"
  "libsdl2-image 2.8.8 3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759 SDL_image"
)
SDL_COMMON_FLAGS=(-DCMAKE_BUILD_TYPE=MinSizeRel -DBUILD_SHARED_LIBS=OFF -DCMAKE_INSTALL_LIBDIR=lib
  "-DCMAKE_C_FLAGS=-DSDL_LEAN_AND_MEAN=1" "-DCMAKE_C_FLAGS_MINSIZEREL=-Oz -DNDEBUG")
# SDL_SYSTEM_ICONV=OFF alone saves 130 KB gzipped.
SDL_FLAGS=(-DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF
  -DSDL_{SYSTEM_ICONV,JOYSTICK,HAPTIC,SENSOR,HIDAPI,POWER,LOCALE,MISC,FILESYSTEM}"=OFF"
  -DSDL_{DUMMYAUDIO,DUMMYVIDEO,DISKAUDIO,OFFSCREEN}"=OFF")
SDL_MIXER_FLAGS=(-DSDL2MIXER_VORBIS=STB
  -DSDL2MIXER_{FLAC,MOD,MP3,MIDI,OPUS,WAVPACK,WAVE,GME,CMD,SAMPLES,VENDORED,DEPS_SHARED}"=OFF")
SDL_IMAGE_FLAGS=(-DSDL2IMAGE_SVG=ON
  -DSDL2IMAGE_{AVIF,BMP,GIF,JPG,JXL,LBM,PCX,PNG,PNM,QOI,TGA,TIF,WEBP,XCF,XPM,XV}"=OFF"
  -DSDL2IMAGE_{BACKEND_STB,SAMPLES,TESTS,VENDORED,DEPS_SHARED}"=OFF")

SDL_PREFIX=$CACHE/sdl-$(echo "$EMSCRIPTEN_VERSION ${SDL_SOURCES[*]} ${SDL_COMMON_FLAGS[*]} ${SDL_FLAGS[*]}" \
  "${SDL_MIXER_FLAGS[*]} ${SDL_IMAGE_FLAGS[*]}" | sha256 | cut -c1-12)

# Asks the machine's own Debian mirror for a trixie source package, leaving the system's apt settings alone.
fetch_debian_source() (
  local package=$1 apt=$CACHE/apt mirror
  have apt-get || return 1
  local options=(-o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$apt/sources"
    -o "Dir::State::lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
  if [ ! -f "$apt/.ready" ]; then
    # shellcheck disable=SC2016 # apt expands these itself
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 -E '/debian/?$') || return 1
    mkdir -p "$apt/sources" "$apt/lists/partial" "$apt/cache"
    # Trusted, since an older Debian lacks trixie's keys: each archive is checked against its pinned hash instead.
    printf 'Types: deb-src\nURIs: %s\nSuites: trixie\nComponents: main\nTrusted: yes\n' "$mirror" \
      >"$apt/sources/trixie.sources"
    apt-get "${options[@]}" update && touch "$apt/.ready" || return 1
  fi
  cd "$CACHE/archives" && apt-get "${options[@]}" source --download-only "$package"
)

unpack_sdl_source() {
  local into=$1 package=$2 version=$3 hash=$4 repository=$5
  local archive=$CACHE/archives/${package}_$version+dfsg.orig.tar.gz
  mkdir -p "$CACHE/archives"
  [ -f "$archive" ] || fetch_debian_source "$package" >/dev/null 2>&1 || true
  if [ -f "$archive" ] && [ "$(sha256 <"$archive")" = "$hash" ]; then
    mkdir -p "$into"
    tar -xzf "$archive" -C "$into" --strip-components=1
  else
    rm -f "$archive"
    quietly git clone --depth 1 --branch "release-$version" "https://github.com/libsdl-org/$repository.git" "$into" ||
      die "could not fetch $repository $version from Debian's source packages or from its upstream repository."
  fi
}

build_sdl_library() {
  local source=$1
  shift
  quietly with_emscripten emcmake cmake -G Ninja -S "$source" -B "$source/out" "${SDL_COMMON_FLAGS[@]}" "$@" \
    "-DCMAKE_INSTALL_PREFIX=$SDL_PREFIX" "-DCMAKE_FIND_ROOT_PATH=$SDL_PREFIX" "-DCMAKE_PREFIX_PATH=$SDL_PREFIX"
  quietly with_emscripten cmake --build "$source/out" --parallel "$JOBS" --target install
}

need_sdl() {
  [ ! -f "$SDL_PREFIX/.ready" ] || return 0
  say "Building SDL2, SDL2_mixer and SDL2_image for WebAssembly (once; about five minutes)"
  local work=$SDL_PREFIX.work source fields
  rm -rf "$work" "$SDL_PREFIX"
  for source in "${SDL_SOURCES[@]}"; do
    read -ra fields <<<"$source"
    unpack_sdl_source "$work/${fields[0]}" "${fields[@]}"
  done
  build_sdl_library "$work/libsdl2" "${SDL_FLAGS[@]}"
  build_sdl_library "$work/libsdl2-mixer" "${SDL_MIXER_FLAGS[@]}"
  build_sdl_library "$work/libsdl2-image" "${SDL_IMAGE_FLAGS[@]}"
  rm -rf "$work"
  touch "$SDL_PREFIX/.ready"
}
