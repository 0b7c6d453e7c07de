# Runs the steps of tests/run, times them, and keeps what each prints in target/checks/NAME.log.
records=target/checks
mkdir -p "$records"

# Lists the hash and the path of every file in the checkout that Git does not ignore.
hash_files() { git ls-files -z --cached --others --exclude-standard | xargs -0 -r sha256sum 2>/dev/null || true; }
files_at_start=$(hash_files)

forget_what_passed() { rm -f "$records"/*.passed; }

# Prints a hash of the tools' versions and of every file whose path does not match `ignoring`.
hash_inputs() {
  { rustc --version && node --version && python3 --version && echo "${SPEECH_MODEL:-}"; } | sha256sum
  awk '$2 !~ ENVIRON["ignoring"]' <<<"$files_at_start" | sha256sum
}

# step NAME COMMAND...
# With `ignoring` set to a pattern of paths, the step is skipped if no other file has changed since it last passed.
step() {
  local name=$1 log=$records/$1.log passed=$records/$1.passed inputs='' times status
  local TIMEFORMAT='%0R s (CPU: %0U s user, %0S s system)'
  if [ -n "${ignoring:-}" ] && [ -n "$files_at_start" ]; then inputs=$(hash_inputs); fi
  if [ -n "$inputs" ] && [ "$inputs" = "$(cat "$passed" 2>/dev/null)" ]; then
    printf '%-20s unchanged since it passed\n' "$name"
    return
  fi
  rm -f "$passed"
  printf '%-20s started\n' "$name"
  # To catch the status with `||` would make Bash ignore every failure inside the command but the last.
  set +e
  times=$({ time { (set -e; "${@:2}") </dev/null >"$log" 2>&1; }; } 2>&1)
  status=$?
  set -e
  if [ "$status" != 0 ]; then
    cat "$log"
    printf '%-20s FAILED in %s\n' "$name" "$times"
    exit "$status"
  fi
  printf '%-20s passed in %s\n' "$name" "$times"
  # If a file was edited during the run, the step may have tested either version of it.
  if [ -n "$inputs" ] && [ "$files_at_start" = "$(hash_files)" ]; then echo "$inputs" >"$passed"; fi
}

# Runs two commands at once, and fails if either does. Unlike a job in the background, a pipeline stops at Ctrl-C.
side_by_side() { { "$1" >&3 | "$2"; } 3>&1; }
