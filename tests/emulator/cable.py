"""Joins stdin and stdout to a new pty, and points the symlink that it is given at that. It ends with stdin.

Each baud rate that is set is written to descriptor 3, as a line.
"""

import contextlib
import fcntl
import os
import select
import sys

TCGETS2 = 0x802C542A


def baud_rate(pty):
    return int.from_bytes(fcntl.ioctl(pty, TCGETS2, bytes(44))[-4:], sys.byteorder)


# Like a new ttyACM, the pty echoes and edits lines until whoever opens it makes it raw.
near, far = os.openpty()
os.set_blocking(near, False)
link, rate = sys.argv[1], baud_rate(far)
os.symlink(os.ttyname(far), link)
try:
    while True:
        ready, _, _ = select.select([0, near], [], [], 0.02)
        if rate != (rate := baud_rate(far)):
            os.write(3, b"%d\n" % rate)
        with contextlib.suppress(BlockingIOError):
            if near in ready:
                os.write(1, os.read(near, 4096))
            if 0 in ready:
                data = os.read(0, 4096)
                if not data:
                    break
                os.write(near, data)
finally:
    os.unlink(link)
