# Working on a card's image from a computer of any processor. To be sourced after tests/needs.sh.

stop() { echo "$1" >&2 && exit 1; }

# partition_start IMAGE NUMBER, in bytes
partition_start() { sfdisk --json "$1" | jq ".partitiontable.partitions[$2 - 1].start * 512"; }

# The FAT partition, as mtools names it. They need neither root nor a kernel that knows FAT.
boot_partition() { echo "$1@@$(partition_start "$1" 1)"; }

need_arm64() { [ "$(uname -m)" = aarch64 ] || need qemu-aarch64-static qemu-user-static; }

# Runs a command as root, with mounts and processes that end when it does.
as_root_apart() {
  local sudo=()
  [ "$(id -u)" = 0 ] || sudo=(sudo --preserve-env=http_proxy,https_proxy,HF_ENDPOINT)
  "${sudo[@]}" unshare --mount --pid --kill-child --mount-proc "$@"
}

# Has qemu run arm64 programs. Where systemd runs, installing qemu has seen to that already.
emulate_arm64() {
  local formats=/proc/sys/fs/binfmt_misc
  [ "$(uname -m)" != aarch64 ] || return 0
  mount --types binfmt_misc binfmt_misc $formats
  [ -e $formats/qemu-aarch64 ] || cat /usr/lib/binfmt.d/qemu-aarch64.conf >$formats/register
}
