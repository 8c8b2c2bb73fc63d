# shellcheck shell=bash disable=SC2034
# Shared by the scripts beside it.

BUILD_PACKAGES=(build-essential pkg-config libwebkit2gtk-4.1-dev)

need_toolchains() {
  command -v cargo >/dev/null || { echo "Rust is missing. Install it from https://rustup.rs" >&2; exit 1; }
  command -v npm >/dev/null || { echo "Node.js is missing. Install 20.19 or later from https://nodejs.org" >&2; exit 1; }
}

# Installs those of the given Debian packages that are missing, saying so first.
need_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so no packages are installed. docs/maintainers/building.md lists what is needed."
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing system packages with apt-get: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

need_modules() {
  [[ ui/node_modules/.package-lock.json -nt ui/package-lock.json ]] || npm --prefix ui ci --no-audit --no-fund
}
