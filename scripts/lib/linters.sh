# shellcheck shell=bash
# The checks of scripts/lint. Each gets its own tools, so that the lack of one stops no other.

# shellcheck disable=SC2034 # the scripts choose among these
LINTERS=(clang-format biome tsc shellcheck actionlint clang-tidy)
TIDY_PATHS=(engine tests)

lint_clang_format() {
  need_packages clang-format
  find engine tests \( -name '*.cpp' -o -name '*.h' \) -exec clang-format --dry-run --Werror {} +
}

lint_biome() {
  need_node_modules
  biome ci --error-on-warnings --colors=off
}

# The core writes the tables that TypeScript takes its types from.
lint_tsc() {
  # shellcheck disable=SC2119 # it needs no further packages
  need_site_tools
  build_wasm core
  tsx scripts/lib/texts/command.ts
  tsc
}

lint_shellcheck() {
  need_packages shellcheck
  grep -rlE --null '^(#!.*bash|# shellcheck shell=)' scripts tests .ci | xargs -0 -n 4 -P "$JOBS" shellcheck -x
}

lint_actionlint() {
  need_conda_program actionlint
  actionlint .github/workflows/*.yml
}

lint_clang_tidy() {
  need_site_tools "${TIDY_PACKAGES[@]}"
  configure_native native -DBUILD_TESTING=ON
  tsx scripts/lib/tidy.ts "$SDL_PREFIX/include/SDL2" "${TIDY_PATHS[@]}"
}

# run_linters NAME...
run_linters() {
  local linter
  for linter in "$@"; do check "$linter" "lint_${linter//-/_}"; done
}
