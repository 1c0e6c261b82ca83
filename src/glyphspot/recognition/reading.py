"""Giving a result its text: crop the words, batch them by script, and call a recognizer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from glyphspot.errors import GlyphspotError
from glyphspot.geometry import ribbons
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.images import Pixels
from glyphspot.recognition.protocol import LineRecognizer, Recognizer
from glyphspot.result import Result
from glyphspot.scripts import COMMON_SCRIPT
from glyphspot.stages.crop import MARGIN, rectify_word
from glyphspot.stages.lines import is_vertical_word

# Recognizers downscale to less than this anyway.
_MAX_CROP_HEIGHT = 128
# The limits on the words that are read together. Lengths are in word heights.
_MAX_RUN_GAP, _MAX_RUN_OVERLAP, _MAX_RUN_LENGTH, _MAX_RUN_HEIGHT_RATIO = 0.9, 0.5, 24, 1.5
# This bounds the memory of the crops.
_MAX_BATCH_SIZE = 512


def _find_runs(result: Result, scripts: list[str], recognizer: LineRecognizer) -> Iterator[list[int]]:
    """Yield the indices of adjacent words that share a line, a script and a height, from left to right."""
    line_ids = range(len(result)) if result.line_ids is None else result.line_ids.tolist()
    heights, lengths = ribbons.get_heights(result.polygons).tolist(), ribbons.get_lengths(result.polygons).tolist()
    centerlines = ribbons.get_centerline(result.polygons)

    def can_join(left: int, right: int) -> bool:
        height = max(heights[left], heights[right])
        direction = (centerlines[left, -1] - centerlines[left, 0]) / max(lengths[left], 1)
        gap = (centerlines[right, 0] - centerlines[left, -1]) @ direction
        return bool(
            (line_ids[left], scripts[left]) == (line_ids[right], scripts[right])
            and recognizer.can_recognize_lines(scripts[left])
            and -_MAX_RUN_OVERLAP * height < gap < _MAX_RUN_GAP * height
            and height < _MAX_RUN_HEIGHT_RATIO * min(heights[left], heights[right])
            and not any(is_vertical_word(lengths[each], heights[each], scripts[each]) for each in (left, right))
        )

    run = [0]
    for index in range(1, len(result)):
        if can_join(index - 1, index) and sum(lengths[run[0] : index + 1]) < _MAX_RUN_LENGTH * heights[index]:
            run.append(index)
        else:
            yield run
            run = [index]
    yield run


def _join_ribbons(words: FloatArray) -> tuple[FloatArray, list[float]]:
    """Return one ribbon through `words`, and the middle of each gap as a fraction of its crop's width."""
    tops, bottoms = ribbons.get_sides(words)
    # The rungs next to a gap are dropped, because adjacent words may overlap.
    keep = np.ones(tops.shape[:2], bool)
    keep[1:, :4] = keep[:-1, -4:] = False
    ribbon = ribbons.from_sides(tops[keep], bottoms[keep])
    line, word_lines = ribbons.get_centerline(ribbon), ribbons.get_centerline(words)
    distances = np.concatenate([[0], ribbons.get_norms(np.diff(line, axis=0)).cumsum()])
    last_rungs = keep.sum(1).cumsum()[:-1] - 1
    gap_centers = (word_lines[:-1, -1] + word_lines[1:, 0]) / 2
    margin = MARGIN * ribbons.get_heights(ribbon)
    positions = margin + distances[last_rungs] + ribbons.get_norms(gap_centers - line[last_rungs])
    return ribbon, (positions / (distances[-1] + 2 * margin)).tolist()


def _recognize_runs(
    recognizer: Recognizer, pixels: Pixels, runs: list[FloatArray], script: str
) -> Sequence[tuple[str, float]] | None:
    """Either every run has one word, or every run has several."""
    if len(runs[0]) == 1:
        return recognizer.recognize_crops([rectify_word(pixels, word, _MAX_CROP_HEIGHT) for [word] in runs], script)
    assert isinstance(recognizer, LineRecognizer)
    joined, boundaries = zip(*map(_join_ribbons, runs), strict=True)
    crops = [rectify_word(pixels, ribbon, _MAX_CROP_HEIGHT) for ribbon in joined]
    return [word for line in recognizer.recognize_lines(crops, boundaries, script) for word in line]


def read_words(recognizer: Recognizer, pixels: Pixels, result: Result) -> Result:
    """Return `result` with `texts` and `text_scores`. `pixels` is its image at full resolution."""
    scripts = result.scripts.tolist()
    run_scripts = ["Latn" if script == COMMON_SCRIPT else script for script in scripts]
    runs = [[index] for index in range(len(result))]
    if runs and isinstance(recognizer, LineRecognizer):
        runs = list(_find_runs(result, run_scripts, recognizer))
    groups: dict[tuple[str, bool], list[list[int]]] = defaultdict(list)
    for run in runs:
        groups[(run_scripts if len(run) > 1 else scripts)[run[0]], len(run) > 1].append(run)

    texts, scores = np.full(len(result), None, object), np.full(len(result), np.nan, np.float32)
    for (script, _), group in groups.items():
        for start in range(0, len(group), _MAX_BATCH_SIZE):
            batch = group[start : start + _MAX_BATCH_SIZE]
            indices = [index for run in batch for index in run]
            words = _recognize_runs(recognizer, pixels, [result.polygons[run] for run in batch], script)
            if words is not None:
                if len(words) != len(indices):
                    raise GlyphspotError(f"the recognizer returned {len(words)} texts for {len(indices)} words")
                texts[indices], scores[indices] = zip(*words, strict=True)
    return replace(result, texts=texts, text_scores=scores)
