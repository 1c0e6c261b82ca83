"""The resources and random state from which one scene is generated."""

import string
from dataclasses import dataclass

import numpy as np

from glyphspot.scripts import COMMON_SCRIPT, OTHER_SCRIPT
from glyphspot_training.synthesis.corpus import Corpus
from glyphspot_training.synthesis.fonts import FontStyle
from glyphspot_training.synthesis.paint import Backgrounds
from glyphspot_training.synthesis.sampler import Sampler
from glyphspot_training.synthesis.scenes.typesetter import Category, Typesetter

_SCRIPT_WEIGHTS = {
    "Latn": 40, "Hani": 10, "Arab": 10, "Jpan": 6, "Beng": 5, "Deva": 5, "Kore": 5, "Cyrl": 2.5, "Thai": 1.7,
    OTHER_SCRIPT: 0.3, COMMON_SCRIPT: 0.01,
}  # fmt: skip
_DEFAULT_SCRIPT_WEIGHT = 0.75


@dataclass(frozen=True)
class Context:
    corpus: Corpus
    backgrounds: Backgrounds
    sampler: Sampler

    def sample_script(self, preferred: str = "Latn", preference: float = 0) -> str:
        """Return `preferred` with the probability `preference` if it has a font, otherwise a weighted random script."""
        if preferred in self.corpus.scripts and self.sampler.bernoulli(preference):
            return preferred
        weights = {script: _SCRIPT_WEIGHTS.get(script, _DEFAULT_SCRIPT_WEIGHT) for script in self.corpus.scripts}
        return self.sampler.weighted_choice(weights)

    def sample_image_size(self) -> tuple[int, int]:
        if self.sampler.bernoulli(0.2):
            return self.sampler.randint(960, 1024), self.sampler.randint(576, 680)
        return self.sampler.randint(640, 860), self.sampler.randint(640, 800)

    def sample_photo(self, width: float, height: float, min_fraction: float = 0.3) -> np.ndarray:
        return self.backgrounds.sample_patch(width, height, self.sampler, min_fraction)

    def create_typesetter(
        self, script: str, style: FontStyle, size: float = 1, category: Category = "prose", is_document: bool = True
    ) -> Typesetter:
        sampler = self.sampler
        font = self.corpus.sample_font(script, sampler, style)
        is_fixed_pitch = script == "Latn" and style in ("monospace", "dots", "special", "segments")
        return Typesetter(
            self.corpus,
            sampler,
            script,
            font,
            font if font.covers(string.digits) else self.corpus.sample_font(COMMON_SCRIPT, sampler, "body"),
            size,
            category,
            space=sampler.uniform(0.65, 0.8) if is_fixed_pitch else sampler.uniform(0.3, 0.48),
            vowel_probability=sampler.choice((0, 0, 0, 0.1, 0.9)) if script in ("Arab", "Hebr") else 0,
            is_document=is_document,
        )
