"""The whole pipeline in one process. It needs no server, GPU or PyTorch.

image → decode, tile → detector → contour refiner → merge → crop → script classifier → lines → result
                       CA-STD     CA-STD            Hungarian      FAS-Res2Net                 (→ recognizer)
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path

from glyphspot.backends.protocol import Backend
from glyphspot.backends.scheduler import create_scheduler
from glyphspot.errors import InputError
from glyphspot.images import ImageInput, LazyImage, read_image
from glyphspot.models import SHIPPED_MODELS, Precision, read_metadata
from glyphspot.options import DetectOptions
from glyphspot.parallel import count_usable_cores
from glyphspot.predictor import Predictor
from glyphspot.recognition import Recognizer
from glyphspot.recognition.default import DefaultRecognizer
from glyphspot.recognition.reading import read_words
from glyphspot.result import Result, Script
from glyphspot.stages.assemble import assemble_result, needs_full_resolution
from glyphspot.stages.classify import classify_windows, classify_words
from glyphspot.stages.crop import crop_windows, extract_windows, get_crop_ribbons
from glyphspot.stages.detect import detect_boxes
from glyphspot.stages.merge import merge_tiles
from glyphspot.stages.orientation import choose_orientations
from glyphspot.stages.refine import refine_contours
from glyphspot.stages.script_context import choose_scripts


class Pipeline(Predictor):
    """Detects words and classifies their scripts. Create one and reuse it; it is thread-safe.

    `device` is "cpu" for OpenVINO, or a PyTorch device such as "cuda", where "int8" means FP16 and "float" FP32.
    `recognizer` replaces the default one for `read=True`.
    """

    def __init__(
        self,
        models: str | os.PathLike[str] = SHIPPED_MODELS,
        precision: Precision = "int8",
        cores: int | None = None,
        device: str = "cpu",
        recognizer: Recognizer | None = None,
    ) -> None:
        metadata = read_metadata(Path(models))
        self.scripts, self._window_spec = metadata.scripts, metadata.window
        self.cores = cores or count_usable_cores()
        self._scheduler = create_scheduler(Path(models), precision, self.cores, device)
        self._custom_recognizer = recognizer

    @cached_property
    def recognizer(self) -> Recognizer:
        return self._custom_recognizer or DefaultRecognizer(cores=self.cores)

    def _run_stages(self, options: DetectOptions, backend: Backend, images: list[LazyImage]) -> list[Result]:
        """Run each stage on a small batch. Every list has one item per image."""
        detections = [detect_boxes(backend.run_detector, image, options) for image in images]  # decodes and tiles
        tile_words = [
            refine_contours(backend.run_refiner, detection.tiles, options.min_score) for detection in detections
        ]
        image_words = [merge_tiles(tiles, *image.size) for image, tiles in zip(images, tile_words, strict=True)]
        windows = [
            extract_windows(detection.pixels, words.ribbons, self._window_spec, image.size)
            for image, detection, words in zip(images, detections, image_words, strict=True)
        ]
        outputs = classify_windows(backend.classifiers, windows, len(self.scripts))
        results = []
        for image, words, output in zip(images, image_words, outputs, strict=True):
            full_pixels = image.decode() if needs_full_resolution(options) else None
            result = assemble_result(words, output, image.size, self.scripts, options, full_pixels)
            if options.read:
                result = read_words(self.recognizer, image.decode(), result)
            results.append(result.attach_source(image.path, image.page_number))
        return results

    def predict_image(self, image: ImageInput, options: DetectOptions) -> Result:
        return self._scheduler.run_one(partial(self._run_stages, options), image)

    def predict_images(self, images: Iterable[ImageInput], options: DetectOptions) -> Iterator[Result | InputError]:
        return self._scheduler.run_many(partial(self._run_stages, options), images)

    def classify(self, crop: ImageInput, *, allowed_scripts: Sequence[str] | None = None) -> Script:
        """Return the script of `crop`, an image of one word."""
        pixels, classifiers = read_image(crop), self._scheduler.throughput_backend.classifiers
        windows = crop_windows(pixels, self._window_spec, augment=True)
        output = classify_words(classifiers, windows, len(self.scripts), exhaustive=True)
        _, script_logits = choose_orientations(output, get_crop_ribbons(pixels))
        codes, scores = choose_scripts(script_logits, self.scripts, allowed_scripts)
        return Script(str(codes[0]), float(scores[0]))
