"""The entry point for training workers: labeled scenes and word crops as pure functions of a random generator."""

import zlib
from collections.abc import Collection
from pathlib import Path

import numpy as np

from glyphspot.errors import GlyphspotError
from glyphspot_training.synthesis.corpus import Corpus
from glyphspot_training.synthesis.crops import WordCrop, generate_crop, get_script_weights
from glyphspot_training.synthesis.paint import Backgrounds
from glyphspot_training.synthesis.sampler import Sampler
from glyphspot_training.synthesis.scenes.canvas import Scene
from glyphspot_training.synthesis.scenes.context import Context
from glyphspot_training.synthesis.scenes.kinds import SCENE_KINDS


class Synthesizer:
    """Caches hold only results that are independent of the random state, so earlier calls never affect a sample."""

    def __init__(
        self, lettering_directory: Path, background_directory: Path | None = None, use_held_out_fonts: bool = False
    ) -> None:
        self._arguments = lettering_directory, background_directory, use_held_out_fonts
        self._corpus = Corpus(lettering_directory, use_held_out_fonts)
        self._backgrounds = Backgrounds(background_directory)
        self.scripts = self._corpus.scripts
        if not self.scripts:
            split = "held-out" if use_held_out_fonts else "training"
            raise GlyphspotError(f"no {split} font in {lettering_directory} can render any supported script")

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """Pickle as the constructor's arguments: a worker process loads the cached index itself."""
        return Synthesizer, self._arguments

    @property
    def checksum(self) -> int:
        """Identifies the fonts and backgrounds by their file names."""
        font_paths = [font.path for script in self.scripts for font in self._corpus.list_fonts(script)]
        return zlib.crc32(ascii([path.name for path in (*font_paths, *self._backgrounds.paths)]).encode())

    def generate_scene(self, rng: np.random.Generator, kind: str | None = None) -> Scene:
        """Return a scene of `kind`, a key of `SCENE_KINDS`, or by default of a random kind."""
        sampler = Sampler(rng)
        kind = kind or sampler.weighted_choice({name: weight for name, (weight, _) in SCENE_KINDS.items()})
        if kind not in SCENE_KINDS:
            raise ValueError(f"kind must be one of {', '.join(SCENE_KINDS)}, got {kind!r}")
        _, generate_canvas = SCENE_KINDS[kind]
        return generate_canvas(Context(self._corpus, self._backgrounds, sampler)).to_scene(kind)

    def generate_crop(self, rng: np.random.Generator, scripts: Collection[str] | None = None) -> WordCrop:
        """Return a word in one of `scripts`, or by default in any script that has a font."""
        sampler = Sampler(rng)
        if not (available := [script for script in self.scripts if scripts is None or script in scripts]):
            raise GlyphspotError(f"no font in {self._corpus.directory} can render any of scripts={scripts}")
        script = sampler.weighted_choice(get_script_weights(available))
        return generate_crop(script, self._corpus, self._backgrounds, sampler)
