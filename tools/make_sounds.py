"""Synthesises the game's sounds into assets/sounds, from filtered noise and decaying sine waves."""

import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import signal
from scipy.io import wavfile

RATE = 22050
FOLDER = Path(__file__).parent.parent / "assets" / "sounds"

Wave = NDArray[np.float64]


class Synth:
    """Makes one sound's noises. Times are in seconds, pitches in hertz, and a decay is the time to 37%."""

    def __init__(self, name: str):
        self.chance = np.random.default_rng(zlib.crc32(name.encode()))

    def hiss(self, seconds: float, low: float, high: float) -> Wave:
        band = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
        noise: Wave = signal.sosfilt(band, self.chance.standard_normal(round(seconds * RATE)))
        return noise / float(noise.std())

    def burst(self, low: float, high: float, decay: float, attack: float = 0.0005) -> Wave:
        return struck(self.hiss(6 * decay, low, high), decay, attack)

    def scattered(self, count: int, seconds: float, make: Callable[[], Wave]) -> Wave:
        starts = (0, *self.chance.uniform(0, seconds, count - 1))
        return mix(*(after(start, make() * self.chance.uniform(0.3, 1)) for start in starts))

    def outdoors(self, wave: Wave, decay: float, echo: float) -> Wave:
        """A wave with the dull echo that comes back off hills and walls."""
        roll = signal.fftconvolve(wave, self.burst(90, 1500, decay, 0.04))
        return mix(wave, after(0.03, echo * roll * np.abs(wave).max() / np.abs(roll).max()))

    def gun(self, crack: float, body: float, decay: float) -> Wave:
        report = mix(
            self.burst(crack / 3, crack, 0.007),
            0.8 * self.burst(body, 12 * body, decay),
            1.3 * thump(body, decay),
        )
        return np.tanh(0.9 * report)

    def footfall(self) -> Wave:
        grit = self.burst(900, self.chance.uniform(2500, 4500), 0.022, 0.008)
        return mix(self.burst(90, 420, 0.016, 0.003), after(0.012, 0.3 * grit))

    def knock(self, pitch: float, decay: float) -> Wave:
        """A knock on wood, horn or bone."""
        pitch *= self.chance.uniform(0.88, 1.12)
        return mix(ring(pitch, (1, 1.58, 2.31), decay), 0.5 * self.burst(pitch, min(9000, 4 * pitch), 0.002))


def seconds_of(wave: Wave) -> Wave:
    return np.arange(len(wave), dtype=np.float64) / RATE


def struck(wave: Wave, decay: float, attack: float = 0.0005) -> Wave:
    time = seconds_of(wave)
    return wave * np.minimum(1, time / attack) * np.exp(-time / decay)


def after(seconds: float, wave: Wave) -> Wave:
    return np.pad(wave, (round(seconds * RATE), 0))


def mix(*waves: Wave) -> Wave:
    total = np.zeros(max(map(len, waves)))
    for wave in waves:
        total[: len(wave)] += wave
    return total


def thump(pitch: float, decay: float) -> Wave:
    """A low note that drops by an octave."""
    time = np.arange(round(6 * decay * RATE)) / RATE
    return struck(np.sin(np.pi * pitch * np.cumsum(1 + np.exp(-time / decay)) / RATE), decay)


def ring(pitch: float, partials: tuple[float, ...], decay: float) -> Wave:
    time = np.arange(round(6 * decay * RATE)) / RATE
    return mix(*(struck(np.sin(2 * np.pi * pitch * n * time) / n, decay / n**0.5) for n in partials))


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    time = seconds_of(wave)
    loudness: Wave = np.sqrt(np.clip(np.minimum(time / rise, time[::-1] / fall), 0, 1))
    return wave * loudness


def musket(s: Synth) -> Wave:
    """A musket shot: the flint falls and the pan flashes before the charge goes off."""
    lock = mix(0.2 * s.knock(2400, 0.004), 0.08 * s.burst(2000, 8000, 0.02, 0.01))
    return mix(lock, after(0.035, s.gun(5000, 125, 0.06)))


def dice(s: Synth) -> Wave:
    """Two dice, of which each bounce is sooner and softer than the last."""
    bounces = [
        after(late + 0.4 * (1 - 0.68**n), 0.78**n * mix(s.knock(pitch, 0.005), 0.5 * s.knock(420, 0.01)))
        for late, pitch in ((0, 2300), (0.045, 2900))
        for n in range(7)
    ]
    return mix(*bounces)


def blast(s: Synth) -> Wave:
    boom = mix(s.burst(600, 7000, 0.02), 1.4 * s.burst(45, 600, 0.2), 2.4 * thump(85, 0.22))
    debris = struck(s.scattered(45, 1.0, lambda: s.burst(900, 5000, 0.004)), 0.45)
    return mix(s.outdoors(np.tanh(0.8 * boom), 0.32, 0.4), after(0.35, 0.07 * debris))


def fire(s: Synth) -> Wave:
    """A fire that fades in and out, so that one playing can overlap the next."""
    roar = s.hiss(2, 60, 500) * (1 + 0.2 * s.hiss(2, 2, 9))
    crackle = s.scattered(50, 1.95, lambda: s.burst(1200, 7000, s.chance.uniform(0.001, 0.004)))
    return faded(mix(0.2 * roar, crackle), 0.5, 0.5)


def fuse(s: Synth) -> Wave:
    spits = s.scattered(60, 1.35, lambda: s.burst(2500, 9000, 0.002))
    return faded(mix(0.4 * s.hiss(1.4, 3500, 9000) * (1 + 0.25 * s.hiss(1.4, 10, 40)), spits), 0.03, 0.05)


def hooves(s: Synth) -> Wave:
    """Two strides of a canter, of three beats each."""
    beats = [
        (stride + late, loud) for stride in (0, 0.3) for late, loud in ((0, 0.6), (0.07, 0.75), (0.15, 1))
    ]
    return mix(*(after(at, loud * mix(s.knock(520, 0.012), 0.5 * s.footfall())) for at, loud in beats))


def arrow(s: Synth) -> Wave:
    flight = faded(s.hiss(0.22, 1500, 4500), 0.1, 0.12) * np.hanning(round(0.22 * RATE))
    return mix(ring(170, (1, 2, 3, 4.1), 0.04), after(0.02, 0.16 * flight), after(0.26, s.knock(300, 0.012)))


def bell(s: Synth) -> Wave:
    """Two strokes of a hand bell, the second a fourth higher."""
    return mix(*(after(at, ring(pitch, (1, 2.0, 3.01), 0.16)) for at, pitch in ((0, 784), (0.17, 1047))))


def blow(s: Synth) -> Wave:
    steel = ring(1350, (1, 1.47, 2.09, 2.76, 3.9), 0.06)
    return mix(0.7 * steel, 0.6 * s.burst(1500, 7000, 0.006), thump(170, 0.03), 0.4 * s.burst(150, 900, 0.02))


def fall(s: Synth) -> Wave:
    """A man falling: his knees, and then the rest of him."""
    body = mix(thump(120, 0.045), 0.5 * s.burst(90, 600, 0.04, 0.004), 0.1 * s.burst(900, 3500, 0.06, 0.02))
    return mix(0.45 * body, after(0.09, body))


SOUNDS: dict[str, tuple[Callable[[Synth], Wave], float]] = {
    "steps": (lambda s: mix(*(after(n / 7, s.footfall() * (1 - n % 2 / 4)) for n in range(4))), 0.16),
    "hooves": (hooves, 0.24),
    "revolver": (lambda s: s.outdoors(s.gun(7000, 230, 0.028), 0.1, 0.2), 0.45),
    "rifle": (lambda s: s.outdoors(s.gun(10000, 310, 0.022), 0.17, 0.3), 0.45),
    "shotgun": (lambda s: s.outdoors(s.gun(6000, 150, 0.07), 0.12, 0.25), 0.5),
    "musket": (lambda s: s.outdoors(musket(s), 0.15, 0.3), 0.42),
    "volley": (lambda s: s.outdoors(s.scattered(14, 0.42, lambda: musket(s)), 0.25, 0.4), 0.5),
    "arrow": (arrow, 0.28),
    "jam": (lambda s: mix(s.knock(2100, 0.006), after(0.075, 0.7 * s.knock(1300, 0.012))), 0.32),
    "blow": (blow, 0.34),
    "dice": (dice, 0.22),
    "fuse": (fuse, 0.16),
    "blast": (blast, 0.8),
    "fire": (fire, 0.14),
    "fall": (fall, 0.3),
    "bell": (bell, 0.3),
}
"""How each sound is made, and its peak. The peaks leave room for several to sound at once."""


def finished(wave: Wave, peak: float) -> NDArray[np.int16]:
    """A wave's samples, without the rumble that no speaker gives or the tail that nobody hears."""
    wave = signal.sosfilt(signal.butter(2, 30, "highpass", fs=RATE, output="sos"), wave)
    wave = wave / np.abs(wave).max()
    heard = wave[: np.flatnonzero(np.abs(wave) > 0.004)[-1]]
    return np.round(32767 * peak * faded(heard, 0.0002, 0.02)).astype(np.int16)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, (make, peak) in SOUNDS.items():
        wavfile.write(FOLDER / f"{name}.wav", RATE, finished(make(Synth(name)), peak))
