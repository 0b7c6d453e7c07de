"""A floor in a hall, and what a phone on a stand sees of it. Lengths are in centimetres, and z is the height."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from paper import PIXELS_A_CENTIMETRE, Picture, Points, Sheet

SIZE = (1920, 1080)
FOCAL_LENGTH = 1500
FINENESS = 3
MARKER = 10.0
SQUARE = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) / 2


def turn(angle: float) -> Points:
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


def lifted(points: Points, z: float) -> Points:
    return np.column_stack([points, np.full(len(points), z)])


@dataclass(eq=False)
class Laid:
    sheet: Sheet
    at: Points
    angle: float
    z: float = 0

    def corners(self) -> Points:
        size = np.array(self.sheet.picture.shape[1::-1]) / PIXELS_A_CENTIMETRE
        return lifted(self.at + SQUARE * size @ turn(self.angle), self.z)

    def marker(self, index: int) -> Points:
        return self.at + self.sheet.markers[index][1] @ turn(self.angle)


@dataclass(eq=False)
class Person:
    at: Points
    colour: list[int]
    # Somebody who is bent over the floor hides what is under them.
    is_crouching: bool = False

    def parts(self) -> list[Points]:
        def box(x: float, width: float, depth: float, low: float, high: float) -> Points:
            base = self.at + [x, 0] + SQUARE * [width, depth]
            return np.vstack([lifted(base, low), lifted(base, high)])

        if self.is_crouching:
            return [box(0, 34, 34, 0, 45), box(0, 18, 18, 45, 70)]
        return [box(-11, 12, 16, 0, 85), box(11, 12, 16, 0, 85), box(0, 40, 22, 85, 145), box(0, 17, 17, 145, 172)]


@dataclass
class Scene:
    floor: dict[str, Any]
    rng: np.random.Generator
    labels: dict[str, Laid] = field(default_factory=dict)
    flags: dict[str, Laid] = field(default_factory=dict)
    people: list[Person] = field(default_factory=list)

    def tape_down(self, sheets: list[Sheet]) -> None:
        for region, sheet in zip(self.floor["territories"], sheets, strict=True):
            at = np.array(region["centre"]) + self.rng.uniform(-8, 8, 2)
            self.labels[region["id"]] = Laid(sheet, at, self.rng.uniform(0, 2 * np.pi))

    def lay(self, territory: str, flag: Sheet | None, z: float = 0) -> None:
        """Up to 20 degrees and 2 cm out of true."""
        flags = {at: laid for at, laid in self.flags.items() if at != territory}
        if flag:
            angle = self.labels[territory].angle + np.radians(self.rng.uniform(-20, 20))
            miss = np.array([self.rng.uniform(0, 2), 0]) @ turn(self.rng.uniform(0, 2 * np.pi))
            at = self.labels[territory].marker(1) + miss - flag.markers[0][1] @ turn(angle)
            flags[territory] = Laid(flag, at, angle, z)
        self.flags = flags


class Camera:
    def __init__(self, scene: Scene, stand: dict[str, Any], height: float) -> None:
        """It is put up 10 cm and aimed 10 cm from where the plan says, at most, and leans by up to 2 degrees."""
        self.scene, self.sees, self.rng = scene, stand["sees"], scene.rng.spawn(1)[0]
        rng = self.rng
        self.at = np.array([*stand["at"], height]) + rng.uniform(-1, 1, 3) * 10 / np.sqrt(3)
        ahead = np.array([*(stand["aim"] + rng.uniform(-7, 7, 2)), 0]) - self.at
        right = np.cross([0, 0, 1], ahead)
        axes = np.array([axis / np.linalg.norm(axis) for axis in (right, np.cross(right, ahead), ahead)])
        axes[:2] = turn(np.radians(rng.uniform(-2, 2))) @ axes[:2]
        self.axes, self.blur = axes, rng.uniform(0.7, 1.1)
        self.carpet, self.laid, self.still = self.draw_carpet(), [], None
        # Pools of light and shade, down to under half of the brightest.
        light = cv2.resize(rng.uniform(0.42, 1, (4, 6)), SIZE, interpolation=cv2.INTER_CUBIC).clip(0.38, 1)
        self.light = (light[..., None] * [215, 238, 250]).astype(np.uint8)
        self.noise = rng.normal(16, 3.5, (SIZE[1] + 64, SIZE[0], 3)).clip(0, 255).astype(np.uint8)

    def pixels(self, points: Points) -> Points:
        seen = (points - self.at) @ self.axes.T
        return seen[:, :2] / np.maximum(seen[:, 2:], 20) * FOCAL_LENGTH + np.array(SIZE) / 2

    def draw_carpet(self) -> Picture:
        weave = cv2.resize(self.rng.normal(0, 9, (SIZE[1] // 3, SIZE[0] // 3)), SIZE)
        carpet = (weave[..., None] + [105, 88, 96]).clip(0, 255).astype(np.uint8)
        for region in self.scene.floor["territories"]:
            tape = self.pixels(lifted(np.array(region["shape"]), 0))
            cv2.polylines(carpet, [tape.astype(np.int32)], True, (170, 215, 230), 9, cv2.LINE_AA)
            for kind in range(self.rng.integers(0, 7)):
                at = np.array(region["centre"]) + np.array([34, 0]) @ turn(self.rng.uniform(0, 7))
                [centre, edge] = self.pixels(lifted(np.array([at, at + [3.5, 0]]), 4))
                fruit = [(60, 190, 130), (30, 140, 245), (70, 215, 240)][kind % 3]
                cv2.circle(
                    carpet, centre.astype(int), min(40, int(np.linalg.norm(edge - centre)) + 3), fruit, -1, cv2.LINE_AA
                )
        return carpet

    def draw_sheet(self, picture: Picture, laid: Laid) -> None:
        corners = self.pixels(laid.corners())
        low, high = np.maximum(corners.min(0) - 1, 0).astype(int), np.minimum(corners.max(0) + 2, SIZE).astype(int)
        if (high <= low).any():
            return
        # Paper is not quite white, nor toner quite black.
        paper = cv2.convertScaleAbs(laid.sheet.picture, alpha=0.8, beta=32)
        outline = (SQUARE + 0.5) * paper.shape[1::-1]
        onto = cv2.getPerspectiveTransform(outline.astype(np.float32), ((corners - low) * FINENESS).astype(np.float32))
        part = picture[low[1] : high[1], low[0] : high[0]]
        fine = cv2.resize(part, None, fx=FINENESS, fy=FINENESS, interpolation=cv2.INTER_NEAREST)
        cv2.warpPerspective(paper, onto, fine.shape[1::-1], fine, borderMode=cv2.BORDER_TRANSPARENT)
        part[:] = cv2.resize(fine, part.shape[1::-1], interpolation=cv2.INTER_AREA)

    def outlines(self, people: list[Person]) -> list[tuple[Person, cv2.typing.MatLike]]:
        farthest_first = sorted(people, key=lambda person: -np.linalg.norm(person.at - self.at[:2]))
        in_front = [person for person in farthest_first if (np.array([*person.at, 90]) - self.at) @ self.axes[2] > 60]
        return [(it, cv2.convexHull(self.pixels(part).astype(np.int32))) for it in in_front for part in it.parts()]

    def clear_view(self, people: list[Person]) -> set[str]:
        """The labels whose two markers are wholly in the picture, and touched by nobody's outline."""
        hidden = np.zeros((SIZE[1] // 4, SIZE[0] // 4), np.uint8)
        for _, outline in self.outlines(people):
            cv2.fillConvexPoly(hidden, outline // 4, 1)
        spots = (self.spots // 4).astype(int)
        is_in = ((spots >= 0) & (spots < hidden.shape[::-1])).all(2)
        spots = spots * is_in[..., None]
        is_clear = (is_in & (hidden[spots[..., 1], spots[..., 0]] == 0)).all(1)
        return {at for at, clear in zip(self.scene.labels, is_clear, strict=True) if clear}

    @cached_property
    def spots(self) -> Points:
        """For each label, points all over its markers and their white edges."""
        grid = np.array([[x, y] for x in np.linspace(-0.6, 0.6, 5) for y in np.linspace(-0.6, 0.6, 5)]) * MARKER
        on = [[it.marker(index) + grid @ turn(it.angle) for index in (0, 1)] for it in self.scene.labels.values()]
        return np.array([self.pixels(lifted(np.vstack(both), 0)) for both in on])

    def frame(self) -> Picture:
        flags, people = list(self.scene.flags.values()), list(self.scene.people)
        if self.still is None:
            for label in self.scene.labels.values():
                self.draw_sheet(self.carpet, label)
        in_view = [flag for flag in flags if (np.abs(self.pixels(flag.corners()) / SIZE - 0.5) < 0.6).all(1).any()]
        if self.still is None or in_view != self.laid:
            self.still, self.laid = self.carpet.copy(), in_view
            for flag in sorted(in_view, key=lambda flag: flag.z):
                self.draw_sheet(self.still, flag)
        picture = self.still.copy()
        for person, outline in self.outlines(people):
            cv2.fillConvexPoly(picture, outline, person.colour, cv2.LINE_AA)
        picture = cv2.multiply(picture, self.light, scale=self.rng.uniform(0.92, 1) / 255)
        picture = cv2.GaussianBlur(picture, (5, 5), self.blur)
        return cv2.addWeighted(picture, 1, self.noise[self.rng.integers(64) :][: SIZE[1]], 1, -16)

    def jpeg(self) -> bytes:
        return cv2.imencode(".jpg", self.frame(), [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()
