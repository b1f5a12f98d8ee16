# Installs the tools that come from npm into the cache, and puts them on the path.

NODE_TOOLS="typescript@5.9.3 prettier@3.6.2 @copilotkit/aimock@1.44.0"

need_node_tools() {
  local prefix=$GRAFT_CACHE/node
  if ! have npm; then
    if have brew; then brew install node >&2; else apt_install nodejs npm; fi
  fi
  if [ "$(cat "$prefix/.installed" 2>/dev/null)" != "$NODE_TOOLS" ]; then
    say "Installing $NODE_TOOLS"
    mkdir -p "$prefix"
    # shellcheck disable=SC2086
    npm install --prefix "$prefix" --no-audit --no-fund --silent $NODE_TOOLS >&2
    echo "$NODE_TOOLS" >"$prefix/.installed"
  fi
  export PATH=$prefix/node_modules/.bin:$PATH
}
