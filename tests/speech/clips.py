"""Makes the speech benchmark's clips: rules and real readers through a hand microphone in a hall, and noise alone.

Usage: clips.py FOLDER. Each set is a folder of WAV files, with their words in `said.tsv`.
"""

import json
import re
import sys
import urllib.request
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray
from piper import PiperVoice, SynthesisConfig
from scipy.signal import butter, fftconvolve, resample_poly, sosfilt

Sound = NDArray[np.float64]

RATE = 16_000
SPEECH_OVER_NOISE, SPEECH_OVER_ECHO, ECHO_SECONDS = 15, 12, 1.2
RULES = Path(__file__).parents[2] / "hub/games/mornington/tests/rules"
READERS = Path("/usr/share/pocketsphinx/test/data")
VOICES = "https://huggingface.co/rhasspy/piper-voices/resolve/main/en"
SETS = {
    "tuning": ("tuning.jsonl", ["en_US-john-medium", "en_US-ljspeech-medium", "en_US-bryce-medium"]),
    "held-out": ("held-out.jsonl", ["en_GB-cori-high", "en_US-kristin-medium", "en_US-norman-medium"]),
}
CLIPS_A_SET = 150

folder = Path(sys.argv[1])
rng = np.random.default_rng(2014)


def level(sound: Sound, decibels: float) -> Sound:
    return np.asarray(sound / np.sqrt(np.mean(sound**2)) * 10 ** (decibels / 20))


def echo(sound: Sound) -> Sound:
    time = np.arange(int(ECHO_SECONDS * RATE)) / RATE
    tail = rng.standard_normal(time.size) * 10 ** (-3 * time / ECHO_SECONDS) * (time > 0.015)
    tail = sosfilt(butter(1, 4000, fs=RATE, output="sos"), tail)
    return np.asarray(fftconvolve(sound, tail / np.sqrt(np.sum(tail**2)))[: sound.size])


recordings = {path: soundfile.read(path)[0] for path in sorted(READERS.glob("[cl]*/*.wav"))}
talk = np.concatenate([level(sound, 0) for sound in recordings.values()])
talkers = [resample_poly(talk, speed, 20) for speed in (15, 16, 17, 18, 19, 21, 22, 23)]


def babble(size: int, people: int = 16) -> Sound:
    picked = (talkers[person % len(talkers)] for person in range(people))
    return echo(sum(np.roll(one, rng.integers(one.size))[: size + RATE] for one in picked))[RATE:]


def in_the_hand(speech: Sound) -> Sound:
    direct = np.pad(level(speech, 0), (int(RATE * rng.uniform(0.2, 0.6)), int(RATE * rng.uniform(0.2, 0.6))))
    return direct + echo(direct) * 10 ** (-SPEECH_OVER_ECHO / 20) + level(babble(direct.size), -SPEECH_OVER_NOISE)


def voice(name: str) -> PiperVoice:
    path = folder / "voices" / f"{name}.onnx"
    path.parent.mkdir(parents=True, exist_ok=True)
    for file in (path.with_suffix(".onnx.json"), path):
        if not file.exists():
            Path(urllib.request.urlretrieve(f"{VOICES}/{name.replace('-', '/')}/{file.name}")[0]).replace(file)
    return PiperVoice.load(path)


def spoken(speaker: PiperVoice, words: str) -> Sound:
    # Piper would read the letter of A4 as the article.
    chunks = speaker.synthesize(
        re.sub(r"\bA(\d)", r"A-\1", words), SynthesisConfig(length_scale=rng.uniform(0.95, 1.1))
    )
    sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
    return np.asarray(resample_poly(sound, RATE, speaker.config.sample_rate))


def noise(kind: int) -> Sound:
    time = np.arange(int(RATE * rng.uniform(1.5, 8))) / RATE
    hiss = rng.standard_normal(time.size)

    def knocks(a_second: float) -> Sound:
        clicks = (rng.random(time.size) < a_second / RATE) * rng.uniform(0.2, 1, time.size)
        dry = fftconvolve(clicks, hiss[:800] * np.exp(-np.arange(800) / 120))[: time.size] + hiss / 300
        return np.asarray(dry + echo(dry) / 2)

    notes = 220 * 2 ** (rng.integers(0, 13, 40)[(time * 3).astype(int)] / 12)
    tune = sum(np.sin(2 * np.pi * n * notes * time) / n for n in range(1, 6)) * np.exp(-9 * (time % (1 / 3)))
    hum = sum(np.sin(2 * np.pi * 50 * n * time) / n for n in (1, 2, 3, 5)) + hiss / 30
    rumble = sosfilt(butter(1, 150, fs=RATE, output="sos"), hiss) * (1.2 + np.sin(time * 5))
    crowd = babble(time.size)
    kinds = [hiss, hum, rumble, knocks(3), knocks(60), tune + echo(tune), crowd, babble(time.size, 5)]
    return np.asarray([*kinds, crowd * (1.1 + np.sin(time * 2)), level(crowd, -15) + level(knocks(3), 0)][kind % 10])


def save(name: str, clips: list[tuple[str, Sound]]) -> None:
    (folder / name).mkdir(parents=True, exist_ok=True)
    for number, (_, sound) in enumerate(clips):
        soundfile.write(folder / name / f"{number}.wav", level(sound, rng.uniform(-38, -22)).clip(-1, 1), RATE)
    (folder / name / "said.tsv").write_text("".join(f"{n}.wav\t{said}\n" for n, (said, _) in enumerate(clips)))


for name, (file, names) in SETS.items():
    if not (folder / name / "said.tsv").exists():
        speakers = [voice(one) for one in names]
        rules = [json.loads(line)["said"] for line in (RULES / file).read_text().splitlines()[:CLIPS_A_SET]]
        save(name, [(said, in_the_hand(spoken(speakers[n % 3], said))) for n, said in enumerate(rules)])

transcripts = (READERS / "librivox/transcription").read_text() + (READERS / "cards/cards.transcription").read_text()
words = {clip: said for said, clip in re.findall(r"<s> (.*?) +</s> \((.*)\)", transcripts)}
save("readers", [(words[path.stem], sound) for path, sound in recordings.items()])
save("readers-in-a-hall", [(words[path.stem], in_the_hand(sound)) for path, sound in [*recordings.items()] * 3])
save("noise", [("", noise(kind)) for kind in range(100)])
