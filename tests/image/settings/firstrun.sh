#!/bin/sh
# Like the script that Imager writes for a system without cloud-init, it sets up the user and then removes itself.
/usr/lib/userconf-pi/userconf gurgeh '*'
sed -i 's/ systemd\.[^ ]*//g' /boot/firmware/cmdline.txt
rm /boot/firmware/firstrun.sh
