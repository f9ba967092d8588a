# shellcheck shell=bash
# Runs checks one after another, going on past a failure so that one run shows every fault.
CHECK_RESULTS=()
FAILED_CHECKS=()

# check NAME COMMAND...
check() {
  local name=$1 started=$SECONDS status verdict=passed
  shift
  say "Checking: $name"
  # Not under `if` or `||`: there bash would ignore set -e for the whole command.
  set +e
  (
    set -e
    "$@"
  )
  status=$?
  set -e
  if [ "$status" -ne 0 ]; then
    verdict=FAILED
    FAILED_CHECKS+=("$name")
  fi
  CHECK_RESULTS+=("$(printf '%s %5d s  %s' "$verdict" $((SECONDS - started)) "$name")")
}

report_checks() {
  printf '%s\n' '' "${CHECK_RESULTS[@]}"
  [ ${#FAILED_CHECKS[@]} -eq 0 ] || die "failed: ${FAILED_CHECKS[*]}"
}
