# Installs the tools that come from npm into the cache, and puts them on the path.

# The sandbox's build script names the same version.
TYPESCRIPT_VERSION=5.9.3
TYPESCRIPT_MODULES=$GRAFT_CACHE/typescript-$TYPESCRIPT_VERSION/node_modules

# npm_install NAME PACKAGE...: installs into the cache's folder of that name, once.
npm_install() {
  local prefix=$GRAFT_CACHE/$1
  shift
  if [ "$(cat "$prefix/.installed" 2>/dev/null)" != "$*" ]; then
    if ! have npm; then
      if have brew; then brew install node >&2; else apt_install nodejs npm; fi
    fi
    say "Installing $*"
    mkdir -p "$prefix"
    npm install --prefix "$prefix" --no-audit --no-fund --silent "$@" >&2
    echo "$*" >"$prefix/.installed"
  fi
  export PATH=$prefix/node_modules/.bin:$PATH
}

need_typescript() {
  npm_install "typescript-$TYPESCRIPT_VERSION" "typescript@$TYPESCRIPT_VERSION"
}

need_node_tools() {
  need_typescript
  npm_install node prettier@3.6.2 @copilotkit/aimock@1.44.0
}
