"""Films a still floor from one stand, for Chromium to play as its camera.

Usage: film.py JOB. JOB is JSON with a hub's `origin` and `token`, a `game`, a `stand` and its `height`, and `films`.
Each film has a `file` (.y4m or .jpg), the `flags` by territory, and the territories whose labels are `hidden`.
"""

import json
import sys
from pathlib import Path

import cv2
from hub import Hub
from scene import SIZE, Camera, Person

FRAMES = 3

job = json.loads(sys.argv[1])
scene, flags = Hub(job["origin"], job["token"]).lay_out(job["game"], seed=1)
camera = Camera(scene, job["stand"], job["height"])
for film in job["films"]:
    for at in scene.labels:
        scene.lay(at, flags.get(film["flags"].get(at)))
    scene.people = [Person(scene.labels[at].marker(1), [60, 40, 120], is_crouching=True) for at in film["hidden"]]
    if film["file"].endswith(".jpg"):
        Path(film["file"]).write_bytes(camera.jpeg())
        continue
    frames = [b"FRAME\n" + cv2.cvtColor(camera.frame(), cv2.COLOR_BGR2YUV_I420).tobytes() for _ in range(FRAMES)]
    Path(film["file"]).write_bytes(b"YUV4MPEG2 W%d H%d F2:1 Ip A1:1 C420jpeg\n" % SIZE + b"".join(frames))
