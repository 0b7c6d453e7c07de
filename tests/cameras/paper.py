"""The labels and flags of a game, from its PDFs. OpenCV finds the markers on them, without the hub's help."""

import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.uint8]
Points = NDArray[np.float64]

PIXELS_A_CENTIMETRE = 20
READER = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_APRILTAG_36h11))


@dataclass
class Sheet:
    picture: Picture
    # Each marker's number and middle, from the left. The middle is in centimetres from the middle of the sheet.
    markers: list[tuple[int, Points]]


def sheet(picture: Picture) -> Sheet:
    corners, numbers, _ = READER.detectMarkers(picture)
    middle = np.array(picture.shape[1::-1]) / 2
    found = [(int(number[0]), square[0].mean(0)) for number, square in zip(numbers, corners, strict=True)]
    found.sort(key=lambda marker: marker[1][0])
    return Sheet(picture, [(number, (at - middle) / PIXELS_A_CENTIMETRE) for number, at in found])


def pages(pdf: bytes) -> list[Picture]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["pdftoppm", "-r", str(PIXELS_A_CENTIMETRE * 2.54), "-", f"{folder}/page"], input=pdf, check=True
        )
        return [cv2.imread(str(page)) for page in sorted(Path(folder).iterdir())]


def labels(pdf: bytes) -> list[Sheet]:
    sheets = [sheet(page) for page in pages(pdf)]
    read = [[number for number, _ in one.markers] for one in sheets]
    assert read == [[33 + place, 0] for place in range(len(sheets))], f"OpenCV reads the labels as {read}"
    return sheets


def flags(pdf: bytes) -> list[Sheet]:
    """One of each player's, cut from its page."""
    by_number = {}
    for page in pages(pdf):
        flag = sheet(page[24:-30, 22 : page.shape[1] // 2].copy())
        by_number[flag.markers[0][0]] = flag
    assert list(by_number) == list(range(1, len(by_number) + 1)), f"OpenCV reads the flags as {list(by_number)}"
    return list(by_number.values())
