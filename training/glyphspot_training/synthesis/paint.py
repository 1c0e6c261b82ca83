"""Colors, text effects, backgrounds and camera degradations, on uint8 RGB images."""

from functools import cache, lru_cache
from pathlib import Path

import cv2
import numpy as np

from glyphspot.images import list_images
from glyphspot_training.dataset import read_image_file
from glyphspot_training.synthesis.sampler import Sampler

type Color = tuple[float, ...]

BLACK: Color = (0, 0, 0)
WHITE: Color = (255, 255, 255)

_EFFECT_WEIGHTS = {
    "none": 55, "outline": 13, "shadow": 7, "extrusion": 7, "gradient": 6, "hollow": 2, "glow": 3,
    "worn": 4, "faint": 3,
}  # fmt: skip
_MIN_EFFECT_SIZE = 20
_NOISE_TILE_SIZE = 512


def get_luma(color: Color) -> float:
    return 0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2]


def mix_colors(start: Color, end: Color, fraction: float) -> Color:
    return tuple(first + (second - first) * fraction for first, second in zip(start, end, strict=True))


def sample_color(sampler: Sampler) -> Color:
    """Return near-white, near-black or a saturated color, at about their rates on signs."""
    selector = sampler.random()
    if selector < 0.45:
        level = sampler.uniform(205, 247) if selector < 0.28 else sampler.uniform(8, 60)
        return tuple(level + sampler.uniform(-8, 8) for _ in range(3))
    return tuple(255 * sampler.betavariate(0.7, 0.7) for _ in range(3))


def sample_contrasting_color(background: Color, sampler: Sampler, min_luma_difference: float = 75) -> Color:
    """`min_luma_difference` must be under 120, which every background allows."""
    while abs(get_luma(color := sample_color(sampler)) - get_luma(background)) < min_luma_difference:
        pass
    return color


def create_gradient(width: int, height: int, colors: list[Color], is_vertical: bool = False) -> np.ndarray:
    stops = np.array(colors, np.uint8)
    return cv2.resize(stops[:, None] if is_vertical else stops[None], (width, height))


def create_solid_image(width: float, height: float, color: Color) -> np.ndarray:
    return cv2.repeat(np.full((1, max(int(width), 1), 3), color, np.uint8), max(int(height), 1), 1)


def blend_mask(image: np.ndarray, mask: np.ndarray, fill: Color | np.ndarray) -> None:
    """Blend a color or a second image into `image` in place, with `mask` as alpha."""
    source = fill if isinstance(fill, np.ndarray) else create_solid_image(mask.shape[1], mask.shape[0], fill)
    alpha = mask * np.float32(1 / 255)
    image[:] = cv2.blendLinear(source, image, alpha, 1 - alpha)


@cache
def _get_noise_tile() -> np.ndarray:
    return np.random.default_rng(0).normal(128, 40, (2 * _NOISE_TILE_SIZE,) * 2).clip(0, 255).astype(np.uint8)


def sample_noise(shape: tuple[int, ...], sampler: Sampler, grain_size: float = 1) -> np.ndarray:
    """Return `shape[:2]` gray noise of mean 128 and standard deviation up to 40. Slicing beats drawing anew."""
    height, width = (min(int(side / grain_size) + 2, 2 * _NOISE_TILE_SIZE) for side in shape[:2])
    top, left = (sampler.randint(0, 2 * _NOISE_TILE_SIZE - side) for side in (height, width))
    return cv2.resize(_get_noise_tile()[top : top + height, left : left + width], (shape[1], shape[0]))


def add_noise(image: np.ndarray, sampler: Sampler, strength: float, grain_size: float = 1) -> np.ndarray:
    noise = cv2.cvtColor(sample_noise(image.shape, sampler, grain_size), cv2.COLOR_GRAY2RGB)
    return cv2.addWeighted(image, 1, noise, strength, -128 * strength)


def erode_patches(mask: np.ndarray, sampler: Sampler, grain_size: float) -> np.ndarray:
    """Remove random patches, as from a dry stamp or peeling paint."""
    noise = sample_noise(mask.shape, sampler, grain_size)
    return cv2.min(mask, cv2.addWeighted(noise, 8, noise, 0, -sampler.uniform(520, 720)))


def paint_text(image: np.ndarray, mask: np.ndarray, size: float, sampler: Sampler) -> None:
    """Paint `mask` in place in a contrasting color, with a random effect scaled to a font of `size` pixels."""
    background = tuple(cv2.mean(image, mask)[:3])
    color = sample_contrasting_color(background, sampler, 65 if size > _MIN_EFFECT_SIZE else 90)
    effect = sampler.weighted_choice(_EFFECT_WEIGHTS) if size > _MIN_EFFECT_SIZE else "none"
    radius = min(max(round(size * sampler.uniform(0.025, 0.07)), 1), 6)
    fill: Color | np.ndarray = color
    if effect in ("outline", "hollow"):
        dilated = cv2.dilate(mask, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2))
        if effect == "hollow":
            mask = cv2.subtract(dilated, mask)
        else:
            blend_mask(image, dilated, sample_contrasting_color(color, sampler, 90))
    elif effect in ("shadow", "extrusion"):
        kernel = np.zeros((4 * radius + 1,) * 2, np.uint8)
        end = sampler.choice((0, 0, 2 * radius, 4 * radius)), sampler.choice((0, radius))
        cv2.line(kernel, (2 * radius, 2 * radius), end, (1,))
        side = cv2.dilate(mask, kernel)
        side_color = mix_colors(background, BLACK if get_luma(color) > 70 else WHITE, sampler.uniform(0.4, 0.9))
        blend_mask(image, cv2.blur(side, (radius + 1,) * 2) if effect == "shadow" else side, side_color)
    elif effect == "glow":
        blend_mask(image, cv2.blur(mask, (4 * radius + 1,) * 2), mix_colors(color, sample_color(sampler), 0.5))
    elif effect == "gradient":
        colors = [color, mix_colors(color, sample_color(sampler), 0.4)] * sampler.randint(1, 2)
        fill = create_gradient(mask.shape[1], mask.shape[0], colors, sampler.bernoulli(0.6))
    elif effect == "worn":
        mask = erode_patches(mask, sampler, size / 15)
    elif effect == "faint":
        fill = mix_colors(background, color, sampler.uniform(0.45, 0.7))
    blend_mask(image, mask, fill)


def apply_lighting(image: np.ndarray, sampler: Sampler) -> np.ndarray:
    """Multiply by a smooth gain field, sometimes with the edge of a cast shadow."""
    strength = sampler.uniform(0.05, 0.4)
    gains = cv2.resize(sampler.rng.uniform(200 * (1 - strength), 215, (3, 3)).astype(np.uint8), (32, 32))
    if sampler.bernoulli(0.2):
        gains[np.arange(32) * sampler.uniform(-1.5, 1.5) + np.arange(32)[:, None] > sampler.uniform(8, 32)] -= 45
    field = cv2.resize(cv2.cvtColor(gains, cv2.COLOR_GRAY2RGB), (image.shape[1], image.shape[0]))
    return cv2.multiply(image, field, scale=1 / 200)


def compress_jpeg(image: np.ndarray, quality: int) -> np.ndarray:
    decoded = cv2.imdecode(cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, quality])[1], cv2.IMREAD_COLOR)
    return np.asarray(decoded)


class Backgrounds:
    """Photos without text, decoded on first use. Without any, smooth random colors are used."""

    def __init__(self, directory: Path | None) -> None:
        self.paths = list_images(directory, include_pdfs=False) if directory else []
        self._read_photo = lru_cache(maxsize=256)(read_image_file)

    def sample_patch(self, width: float, height: float, sampler: Sampler, min_fraction: float = 0.3) -> np.ndarray:
        """Return a crop of a photo, at least `min_fraction` of the largest that fits, resized."""
        width, height = max(int(width), 1), max(int(height), 1)
        if not self.paths:
            colors = sampler.rng.normal(sample_color(sampler), 25, (5, 5, 3))
            return cv2.resize(colors.clip(0, 255).astype(np.uint8), (width, height))
        photo = self._read_photo(sampler.choice(self.paths))
        scale = min(photo.shape[0] / height, photo.shape[1] / width) * sampler.uniform(min_fraction, 1)
        crop_height, crop_width = max(int(height * scale), 1), max(int(width * scale), 1)
        top, left = sampler.randint(0, photo.shape[0] - crop_height), sampler.randint(0, photo.shape[1] - crop_width)
        return cv2.resize(photo[top : top + crop_height, left : left + crop_width], (width, height))
