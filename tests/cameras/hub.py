"""A running hub, as its organiser."""

import json
import urllib.request
from dataclasses import dataclass
from typing import Any

import numpy as np
import paper
from scene import Scene

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass
class Hub:
    origin: str
    token: str

    def read(self, path: str, body: bytes | None = None) -> bytes:
        request = urllib.request.Request(f"{self.origin}/api{path}", body, {"Authorization": f"Bearer {self.token}"})
        return DIRECT.open(request).read()

    def ask(self, path: str, body: object = None) -> Any:  # noqa: ANN401
        return json.loads(self.read(path, None if body is None else json.dumps(body).encode()))

    def holders(self, game: str) -> dict[str, str | None]:
        return {at: there["holder"] for at, there in self.ask(f"/games/{game}")["state"]["territories"].items()}

    def lay_out(self, game: str, seed: int) -> tuple[Scene, dict[str | None, paper.Sheet]]:
        """Prints a game's labels and tapes them down. Gives each player's flag too."""
        state = self.ask(f"/games/{game}")["state"]
        scene = Scene(state["floor"], np.random.default_rng(seed))
        scene.tape_down(paper.labels(self.read(f"/games/{game}/paper.pdf?sheet=labels")))
        players = sorted(state["players"], key=lambda player: state["players"][player]["seat"])
        return scene, dict(zip(players, paper.flags(self.read(f"/games/{game}/paper.pdf?sheet=flags")), strict=True))
