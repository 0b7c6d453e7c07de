"""Times commands while the hub is by turns idle and given more pictures than it can read.

Usage: commands.py ORIGIN TOKEN JPEG
"""

import sys
import threading
import time
from pathlib import Path

import numpy as np
from hub import Hub

ROUNDS, COMMANDS, SENDERS = 9, 40, 4

hub, picture = Hub(sys.argv[1], sys.argv[2]), Path(sys.argv[3]).read_bytes()
game = hub.ask("/games", {"ruleset": "mornington", "setup": {"players": [{"name": "Red"}, {"name": "Blue"}]}})["id"]
is_flooding = threading.Event()


def flood() -> None:
    while is_flooding.wait():
        hub.read(f"/games/{game}/sighting", picture)


def command() -> float:
    time.sleep(0.02)
    began = time.perf_counter()
    hub.ask(f"/games/{game}/commands", {"type": "comment", "text": "Hm."})
    return 1000 * (time.perf_counter() - began)


for _ in range(SENDERS):
    threading.Thread(target=flood, daemon=True).start()
idle, busy = [], []
for _ in range(ROUNDS):
    for times, switch in ((idle, is_flooding.clear), (busy, is_flooding.set)):
        switch()
        time.sleep(0.5)
        times += [command() for _ in range(COMMANDS)]
for name, times in (("idle", idle), ("reading pictures", busy)):
    print(f"Milliseconds for a command, median and 99th percentile, {name}:", np.percentile(times, [50, 99]).round(1))
