# shellcheck shell=bash
# Node.js and the packages of package-lock.json.

# The versions that Vite supports.
node_is_recent() {
  have node && have npm && node -e '
    const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22 ? 0 : 1)'
}

need_node() {
  if node_is_recent; then return; fi
  conda_prefix "$CACHE/node-22" "nodejs=22" ||
    die "Node.js 20.19, or 22.12 or later, is needed with npm. Put it, or micromamba, on PATH and run this again."
  export PATH="$CACHE/node-22/bin:$PATH"
}

need_node_modules() {
  need_node
  local modules=$ROOT/node_modules lock
  export PATH="$modules/.bin:$PATH"
  # A linked folder belongs to whoever made the link, and npm ci would empty it.
  [ ! -L "$modules" ] || return 0
  lock=$(sha256 <"$ROOT/package-lock.json")
  [ "$(cat "$modules/.installed-lock" 2>/dev/null)" != "$lock" ] || return 0
  say "Installing the npm packages"
  (cd "$ROOT" && quietly npm ci --include=dev) || die "npm ci failed."
  echo "$lock" >"$modules/.installed-lock"
}
