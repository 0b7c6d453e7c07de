# Programs that the checks run, installed by apt in one go if they are missing.
missing=()
PATH=$PATH:/usr/sbin

# need PROGRAM [PACKAGE]
need() { command -v "$1" >/dev/null || missing+=("${2:-$1}"); }

install_what_is_needed() {
  [ ${#missing[@]} -gt 0 ] || return 0
  command -v apt-get >/dev/null || { echo "Install these first: ${missing[*]}." >&2; exit 1; }
  local as_root
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
}
