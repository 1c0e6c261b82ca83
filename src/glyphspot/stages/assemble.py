"""The last stage: orient each polygon, choose its script, extract the requested crops, and sort into lines."""

from collections.abc import Sequence

import numpy as np

from glyphspot.geometry import ribbons
from glyphspot.geometry.clipping import clip_to_image
from glyphspot.images import Pixels
from glyphspot.options import DetectOptions
from glyphspot.result import Result
from glyphspot.stages.classify import ClassifierOutput
from glyphspot.stages.crop import rectify_words
from glyphspot.stages.lines import group_lines
from glyphspot.stages.merge import Words
from glyphspot.stages.orientation import choose_orientations
from glyphspot.stages.script_context import choose_scripts


def needs_full_resolution(options: DetectOptions) -> bool:
    """Return whether the full-resolution pixels are needed. They are costly to decode and to pass between steps."""
    return options.want_crops or options.read


def assemble_result(
    words: Words,
    output: ClassifierOutput,
    image_size: tuple[int, int],
    scripts: Sequence[str],
    options: DetectOptions,
    full_pixels: Pixels | None = None,
) -> Result:
    """`scripts` names the columns of `output.script_logits`."""
    orientations, script_logits = choose_orientations(output, words.ribbons)
    polygons = words.ribbons.copy()
    for orientation in set(orientations.tolist()) - {0}:
        mask = orientations == orientation
        polygons[mask] = clip_to_image(ribbons.rotate_start(polygons[mask], orientation), *image_size)
    crops = None
    if options.want_crops and full_pixels is not None:
        strips = zip(rectify_words(full_pixels, words.ribbons), orientations, strict=True)
        crops = [np.ascontiguousarray(np.rot90(strip, orientation)) for strip, orientation in strips]
    codes, script_scores = choose_scripts(script_logits, scripts, options.allowed_scripts, words.ribbons)
    return group_lines(Result(*image_size, polygons, words.scores, codes, script_scores, crops))
