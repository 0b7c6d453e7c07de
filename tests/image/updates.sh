# Installing packages from the organiser's API, on the machine that tests/image/boot has started.

offer() { api /hub/update --max-time 600 --data-binary "@$1"; }

# reports PATTERN: whether it matches the running version, the stage and the sentence.
reports() { api /hub/update | jq -r '"\(.version) \(.latest.stage) \(.latest.detail)"' | grep -- "^$1"; }

# variant VERSION COMMAND...: makes a package from the newer one. The command is run in its unpacked files.
variant() {
  local files=$work/variant
  rm -rf "$files"
  dpkg-deb --raw-extract "$newer" "$files"
  sed -i "s/^Version: .*/Version: $1/; s/PACKAGE_VERSION=.*/PACKAGE_VERSION=$1/" "$files/DEBIAN/control" \
    "$files/usr/lib/systemd/system/adjudicator.service.d/version.conf"
  (cd "$files" && "${@:2}")
  dpkg-deb --root-owner-group -Zgzip -z1 --build "$files" "$files.deb" >/dev/null
  echo "$files.deb"
}

# refuses WHAT PATTERN FILE
refuses() {
  offer "$3"
  expect "$1 is refused" reports "1.0 failed .*$2.* Nothing was changed"
}

# leave_free MEGABYTES
leave_free() {
  inside rm -f /filler
  inside fallocate --length "$(($(inside df -m --output=avail / | tail -n 1) - $1))M" /filler
}

try_updates() {
  refuses 'the same version' 'not newer' "$(variant 1.0 true)"
  refuses 'an older version' 'not newer' "$(variant 0.9 true)"
  refuses 'another package' 'is sudo, not adjudicator' "$(variant 2 sed -i 's/^Package: .*/Package: sudo/' DEBIAN/control)"
  refuses 'another processor’s' 'for amd64' "$(variant 2 sed -i 's/^Architecture: .*/Architecture: amd64/' DEBIAN/control)"
  refuses 'one that lacks a dependency' 'needs libc6 (>= 99), which this hub lacks' \
    "$(variant 2 sed -i 's/^Depends: .*/Depends: libc6 (>= 99)/' DEBIAN/control)"
  head -c -1000 "$newer" >"$work/cut.deb"
  refuses 'one that is cut short' 'damaged or cut short' "$work/cut.deb"
  leave_free $(($(du -m "$newer" | cut -f 1) + 100))
  refuses 'one that would fill the card' 'MB more room' "$newer"
  leave_free 50
  expect 'one that would not fit is not even saved' says no-room offer "$newer"
  inside rm /filler

  offer "$(variant 1.2 cp "$PWD/README.md" usr/bin/adjudicator)"
  expect 'one whose hub does not start is taken out again' reports '1.0 failed .*does not start. Version 1.0 is back'

  offer "$newer"
  expect 'a newer package is installed' reports '1.1 installed Version 1.1 is installed.$'
  expect 'the game and the organiser’s role are kept' has_the_game
}
