# What the package's tests share. `near_the_hub` runs a command where the hub is at the address $hub.

fail() { echo "FAILED: $1" >&2 && exit 1; }

# expect WHAT COMMAND...: the command must come to succeed within $patience seconds.
expect() {
  local what=$1 until=$((SECONDS + ${patience:-60}))
  shift
  until "$@" >/dev/null 2>&1; do
    [ $SECONDS -lt $until ] || { "$@" || fail "$what"; }
    sleep 0.3
  done
  echo "ok: $what"
}

# says PATTERN COMMAND...: whether what it prints, on success or failure, has the pattern.
says() {
  local said
  said=$("${@:2}" 2>&1) || true
  grep -q -- "$1" <<<"$said" || { echo "$said" >&2 && false; }
}

api() {
  near_the_hub curl --silent --max-time 60 --noproxy '*' --fail-with-body ${token:+--oauth2-bearer "$token"} "${@:2}" "$hub/api$1"
}

start_a_game() {
  game=$(api /games --json '{"ruleset": "mornington", "setup": {"players": [{"name": "Red"}, {"name": "Blue"}]}}' | jq -r .id)
  api "/games/$game/commands" --json '{"type": "start"}' >/dev/null
  api "/games/$game/commands" --json '{"type": "comment", "text": "Still here."}' >/dev/null
}

has_the_game() { says 'Still here' api "/games/$game"; }
