"""The images that training crops are cut from: labeled files and synthetic scenes."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from glyphspot.geometry.ribbons import FloatArray
from glyphspot.images import Pixels
from glyphspot_training.dataset import LabeledImage
from glyphspot_training.synthesis.scenes.canvas import Scene

_CACHE_BYTES = 8 * 2**30
_MIN_DOCUMENT_WORD_COUNT = 40
# Ranges of an image's long side after scaling, in pixels. The pipeline zooms in on documents.
_PHOTO_LONG_SIDES, _DOCUMENT_LONG_SIDES = (440, 1500), (680, 1550)
# Upper limits on both ends of a scale range, so that a small image is not always upscaled.
_MAX_SCALES = (0.8, 1.8)
_SCENE_SCALES = (0.6, 1.5)


@dataclass(frozen=True)
class Source:
    pixels: Pixels
    words: FloatArray  # [N, P, 2]
    ignored: list[FloatArray]
    scale_range: tuple[float, float]
    is_document: bool


def create_scene_source(scene: Scene) -> Source:
    is_document = len(scene.ribbons) >= _MIN_DOCUMENT_WORD_COUNT
    return Source(scene.image, scene.ribbons, scene.ignored, _SCENE_SCALES, is_document)


def read_source(image: LabeledImage) -> Source:
    pixels, is_document = image.read(), len(image.ribbons) >= _MIN_DOCUMENT_WORD_COUNT
    low, high = (
        min(long_side / max(pixels.shape), max_scale)
        for long_side, max_scale in zip(
            _DOCUMENT_LONG_SIDES if is_document else _PHOTO_LONG_SIDES, _MAX_SCALES, strict=True
        )
    )
    return Source(pixels, image.ribbons, image.ignored, (low, high), is_document)


class SourceCache:
    """Keeps decoded images until `_CACHE_BYTES` is reached. Later ones are decoded on every use."""

    def __init__(self) -> None:
        self._sources: dict[LabeledImage, Source] = {}
        self._byte_count = 0

    def get_source(self, image: LabeledImage) -> Source:
        if source := self._sources.get(image):
            return source
        source = read_source(image)
        if self._byte_count < _CACHE_BYTES:
            self._byte_count += source.pixels.nbytes
            self._sources[image] = source
        return source

    def preload_images(self, images: Iterable[LabeledImage]) -> None:
        """Fill the cache, so that forked workers share one copy."""
        remaining = iter(list(images))

        def load_remaining(_: int) -> None:
            while self._byte_count < _CACHE_BYTES and (image := next(remaining, None)):
                self.get_source(image)

        with ThreadPoolExecutor() as executor:
            list(executor.map(load_remaining, range(8)))
