# An emulated computer that boots $card. Its files are in $work, and its pictures and console go to $kept.
# Its network reaches nothing, and two of its ports are forwarded from loopback.

machine=
monitor() { socat -t 30 - "UNIX-CONNECT:$work/monitor" <<<"$1"; }
is_off() { ! kill -0 "$machine"; }

inside() {
  ssh -F none -q -i "$work/key" -p "$ssh_port" -o BatchMode=yes -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null \
    -o ControlMaster=auto -o ControlPath="$work/ssh-$machine" -o ControlPersist=600 -o ConnectTimeout=30 root@127.0.0.1 "${@@Q}" </dev/null
}

# write_card IMAGE
write_card() {
  cp --sparse=always "$1" "$card"
  truncate --size 8G "$card"
}

# power_on [KERNEL_ARGUMENT...]
# It does a Pi's firmware's job, and reads the kernel and its arguments from the card. The arguments that it adds let
# the test in by ssh, so that the card needs no change.
power_on() {
  local board=(qemu-system-aarch64 -M virt -cpu cortex-a72 -m 2G -nodefaults -display none) arguments
  if [ ! -e "$work/key" ]; then
    ssh-keygen -q -t ed25519 -N '' -f "$work/key"
    # The hub uses sticks only on a Pi, which it knows by this name.
    "${board[@]}" -M dumpdtb="$work/dtb" 2>/dev/null
    fdtput --type s "$work/dtb" / model 'Raspberry Pi 4 Model B Rev 1.4'
  fi
  mcopy -n -i "$(boot_partition "$card")" ::kernel8.img ::initramfs8 ::cmdline.txt "$work"
  arguments="$(sed s/serial0/ttyAMA0/ "$work/cmdline.txt") systemd.wants=ssh.service"
  arguments+=" systemd.set_credential_binary=ssh.authorized_keys.root:$(base64 -w 0 "$work/key.pub")"
  # These spare the emulator much work, and allow for its slowness.
  arguments+=" mitigations=off kpti=0 init_on_alloc=0 cryptomgr.notests loglevel=4 $*"
  arguments+=' systemd.default_device_timeout_sec=900 systemd.default_timeout_start_sec=900'
  # This display has no plane for the pointer, so a pointer would be in its pictures.
  "${board[@]}" -dtb "$work/dtb" -kernel "$work/kernel8.img" -initrd "$work/initramfs8" -append "$arguments" -no-reboot \
    -drive "file=$card,format=raw,if=virtio,cache=unsafe" -device virtio-rng-pci \
    -device bochs-display,romfile=,xres=1280,yres=720 -device qemu-xhci -device usb-kbd -device usb-mouse \
    -netdev user,id=hall,restrict=on,hostfwd=tcp:127.0.0.1:0-:80,hostfwd=tcp:127.0.0.1:0-:22 \
    -device virtio-net-pci,netdev=hall,romfile= -monitor "unix:$work/monitor,server,nowait" \
    -chardev "file,id=console,path=$kept/console.log,append=on" -serial chardev:console &
  machine=$!
  expect 'the power is on' says HOST_FORWARD monitor 'info usernet'
  hub=http://127.0.0.1:$(forwarded 80) ssh_port=$(forwarded 22)
}

forwarded() { monitor 'info usernet' | awk -v port="$1" '/HOST_FORWARD/ && $6 == port { print $4 }'; }

cut_the_power() {
  kill -KILL "$machine"
  wait "$machine" 2>/dev/null || true
}

# plug_in LABEL: a new FAT stick, which is the file $work/LABEL.
plug_in() {
  mkfs.vfat -C -n "$1" "$work/$1" 65536 >/dev/null
  monitor "drive_add 0 if=none,id=$1,format=raw,file=$work/$1" >/dev/null
  monitor "device_add usb-storage,drive=$1,removable=on" >/dev/null
}

# look NAME: puts a picture of the display in $kept/NAME.png. Looking often would slow the machine.
look() {
  sleep 2
  monitor "screendump $work/display.ppm" >/dev/null
  convert "$work/display.ppm" "$kept/$1.png"
}

codes_on_screen() { look "$1" && zbarimg --quiet --raw --nodbus -Sdisable -Sqrcode.enable "$kept/$1.png"; }

# line_on_screen NAME LANGUAGE AREA: the line of text in that area, without its spaces.
line_on_screen() {
  look "$1"
  convert "$kept/$1.png" -crop "$3" +repage -colorspace gray -resize 200% png:- |
    OMP_THREAD_LIMIT=1 tesseract - - -l "$2" --psm 7 | tr -d ' '
}
