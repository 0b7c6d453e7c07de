"""Plays the recorded game on a simulated floor, in real time, before the planner's cameras and with no clerk.

Usage: whole_game.py ORIGIN TOKEN FOLDER. It leaves a frame from each camera in the folder.
"""

import json
import os
import sys
import threading
import time
from pathlib import Path

import cv2
import numpy as np
from hub import Hub
from scene import Camera, Person

RECORDING = json.loads((Path(__file__).parents[1] / "fixtures/ten-bots.json").read_text())
BETWEEN_MOVES, BETWEEN_PICTURES, TICK, IN_THE_AIR = 1.0, 0.7, 0.1, 0.4
HIDDEN, IN_TIME, WALKERS, PACE = 0.2, 3.0, 3, 80

cv2.setNumThreads(1)
hub, folder = Hub(sys.argv[1], sys.argv[2]), Path(sys.argv[3])
plan = hub.ask("/plan?ruleset=mornington", RECORDING["brief"])


def start(tracking: str) -> str:
    setup = {**RECORDING["setup"], "options": {"tracking": tracking}}
    game = hub.ask("/games", {"ruleset": "mornington", "setup": setup})["id"]
    hub.ask(f"/games/{game}/commands", {"type": "start"})
    return str(game)


# Moves that change no holder are left out, so every second has a change in it.
played, game = start("units"), start("holders")
floors = [hub.holders(played)]
for command in RECORDING["moves"][: int(os.environ.get("MOVES", 10_000))]:
    hub.ask(f"/games/{played}/commands", command)
    if (after := hub.holders(played)) != floors[-1]:
        floors.append(after)

scene, flags = hub.lay_out(game, int(os.environ.get("SEED", 1)))
assert scene.floor["territories"] == plan["floor"]["territories"]
rng, cameras = scene.rng, [Camera(scene, stand, plan["cameras"]["height"]) for stand in plan["cameras"]["stands"]]
truth, record, size = floors[0], floors[0], np.array([scene.floor["width"], scene.floor["height"]])
for at, holder in truth.items():
    scene.lay(at, flags.get(holder))
is_over, round_trips = threading.Event(), []


def film(number: int, camera: Camera) -> None:
    code = hub.ask("/passes", {"role": "clerk", "game": game})["code"]
    phone = Hub(hub.origin, hub.ask("/join", {"code": code})["token"])
    is_over.wait(number * BETWEEN_PICTURES / len(cameras))
    while not is_over.is_set():
        began, picture = time.monotonic(), camera.jpeg()
        phone.read(f"/games/{game}/sighting", picture)
        round_trips.append(time.monotonic() - began)
        if len(floors) > step > len(floors) / 2 and not (folder / f"{number + 1}.jpg").exists():
            (folder / f"{number + 1}.jpg").write_bytes(picture)
        is_over.wait(began + BETWEEN_PICTURES - time.monotonic())


def somebody(at: np.ndarray, is_crouching: bool = False) -> Person:
    return Person(at, rng.integers(20, 200, 3).tolist(), is_crouching)


walkers = {somebody(rng.uniform(0, size)): rng.uniform(0, size) for _ in range(WALKERS)}
crouchers: dict[Person, float] = {}


def move_people(now: float, elapsed: float) -> tuple[set[str], float]:
    """Gives the labels that their own cameras have in sight, and the share that no camera has."""
    for person, goal in walkers.items():
        way = np.linalg.norm(goal - person.at)
        person.at = person.at + (goal - person.at) * min(1, PACE * elapsed / way)
        walkers[person] = goal if way > 20 else rng.uniform(0, size)
    for person in [person for person, until in crouchers.items() if until < now]:
        del crouchers[person]
    while True:
        people = [*walkers, *crouchers]
        views = [camera.clear_view(people) for camera in cameras]
        seen = sorted(set().union(*views))
        if (hidden := 1 - len(seen) / len(truth)) >= HIDDEN:
            scene.people = people
            return {at for camera, view in zip(cameras, views, strict=True) for at in view if at in camera.sees}, hidden
        crouchers[somebody(scene.labels[rng.choice(seen)].at + rng.uniform(-15, 15, 2), True)] = now + rng.uniform(2, 8)


# For each change that the record has yet to catch up with, the seconds for which its label has been in sight.
# A later change in the same territory does not stop that clock.
waiting: dict[str, list[float]] = {}
# What has been true of each territory since the record last changed there.
lately = {at: {holder} for at, holder in truth.items()}
landing: list[tuple[float, str, str | None]] = []
delays, fleeting, false, hidden_shares, step = [], [], [], [], 0
phones = [threading.Thread(target=film, args=it, daemon=True) for it in enumerate(cameras)]
for camera in cameras:
    camera.frame()
for phone in phones:
    phone.start()
began = before = time.monotonic() + 3
time.sleep(3)
while (now := time.monotonic()) < began + len(floors) * BETWEEN_MOVES + 30:
    if step + 1 < len(floors) and now >= began + step * BETWEEN_MOVES:
        for at, holder in floors[step + 1].items():
            if holder != floors[step][at]:
                scene.lay(at, flags.get(holder or floors[step][at]), z=rng.uniform(5, 60))
                landing.append((now + IN_THE_AIR, at, holder))
                lately[at].add(holder)
        step += 1
    while landing and landing[0][0] <= now:
        _, at, holder = landing.pop(0)
        scene.lay(at, flags.get(holder))
        truth = {**truth, at: holder}
        fleeting += waiting.get(at, [])[-1:]
        waiting.setdefault(at, []).append(0)
    in_sight, hidden = move_people(now, now - before)
    hidden_shares.append(hidden)
    for at, holder in hub.holders(game).items():
        if holder != record[at]:
            false += [] if holder in lately[at] else [(round(now - began), at, holder)]
            record, lately[at] = {**record, at: holder}, {truth[at], *(it[2] for it in landing if it[1] == at)}
        if at in waiting:
            waiting[at] = [seconds + (now - before) * (at in in_sight) for seconds in waiting[at]]
            delays += waiting.pop(at) if holder == truth[at] else []
    before = now
    time.sleep(max(0, now + TICK - time.monotonic()))
assert all(phone.is_alive() for phone in phones), "a camera has stopped"
is_over.set()

changes, in_time = len(delays) + sum(map(len, waiting.values())), sum(delay <= IN_TIME for delay in delays)
print(f"{len(cameras)} cameras, {len(truth)} territories, {step} moves and {changes} changes of holder")
print(f"Hidden from every camera: {min(hidden_shares):.0%} at least, {np.mean(hidden_shares):.0%} on average")
print(f"Right within {IN_TIME:.0f} s in sight: {in_time} ({in_time / changes:.1%})")
print(f"Changed again before they were entered: {len(fleeting)}, in sight for {max(fleeting, default=0):.1f} s at most")
print("Seconds in sight, median, 98th percentile and most:", np.percentile(delays, [50, 98, 100]).round(1))
print(
    f"{len(round_trips)} pictures; seconds to draw and send one, median and most:",
    np.percentile(round_trips, [50, 100]).round(2),
)
print(f"False changes: {false}. Wrong at the end: {[at for at in truth if truth[at] != record[at]]}")
sys.exit(0 if in_time / changes >= 0.98 and not false and truth == record else 1)
