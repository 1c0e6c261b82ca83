"""The interface that the embedded `Pipeline` and the gRPC `Client` share."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from glyphspot.errors import InputError
from glyphspot.geometry.tiles import Size
from glyphspot.images import ImageInput
from glyphspot.options import DEFAULT_MIN_SCORE, DetectOptions
from glyphspot.result import Result


class Predictor(Protocol):
    """A subclass implements `predict_image` and `predict_images`, and inherits the public `detect` and `map`."""

    @abstractmethod
    def predict_image(self, image: ImageInput, options: DetectOptions) -> Result: ...

    @abstractmethod
    def predict_images(self, images: Iterable[ImageInput], options: DetectOptions) -> Iterator[Result | InputError]: ...

    def detect(
        self,
        picture: ImageInput,
        *,
        size: Size = None,
        allowed_scripts: Sequence[str] | None = None,
        want_crops: bool = False,
        min_score: float = DEFAULT_MIN_SCORE,
        read: bool = False,
    ) -> Result:
        """Detect the words in `picture`: a path, an encoded file's bytes, RGB pixels or a Pillow image.

        `size` is the long side of the detector's input, or "native"; by default it depends on the image size.
        `read` also recognizes each word's text. Raises `InputError` for an invalid image or option.
        """
        options = DetectOptions(
            size=size, allowed_scripts=allowed_scripts, want_crops=want_crops, min_score=min_score, read=read
        )
        return self.predict_image(picture, options)

    def map(
        self,
        pictures: Iterable[ImageInput],
        *,
        size: Size = None,
        allowed_scripts: Sequence[str] | None = None,
        want_crops: bool = False,
        min_score: float = DEFAULT_MIN_SCORE,
        read: bool = False,
    ) -> Iterator[Result | InputError]:
        """Run `detect` on `pictures` concurrently, and yield in input order. An invalid image yields its error."""
        options = DetectOptions(
            size=size, allowed_scripts=allowed_scripts, want_crops=want_crops, min_score=min_score, read=read
        )
        return self.predict_images(pictures, options)
