"""The line stage: link words into lines along their own direction, stack lines into blocks, and sort them all.

Points and directions are complex numbers, so multiplying by a direction's conjugate rotates into its frame: the real
part then runs along the text, and the imaginary part down the lines.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from glyphspot.geometry import ribbons
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.result import Result
from glyphspot.scripts import COMMON_SCRIPT, SCRIPT_TABLE
from glyphspot.stages.block_order import Box, sort_blocks

RIGHT_TO_LEFT_SCRIPTS = frozenset({"Arab", "Hebr"})
# A word whose height exceeds this multiple of its length has stacked letters. A lone "I" or "1" is narrow too.
_MIN_VERTICAL_ASPECTS = {
    code: 1.7 if info.is_syllabic else 3.5 for code, info in SCRIPT_TABLE.items() if info.vertical_probability
} | {COMMON_SCRIPT: 5.0}
# Distances are in heights of the taller of two words.
_MAX_WORD_GAP, _MAX_WORD_OVERLAP, _MAX_BASELINE_SHIFT, _MAX_LINE_PITCH = 1.2, 1.0, 0.5, 2.2
_MAX_WORD_HEIGHT_RATIO, _MAX_LINE_HEIGHT_RATIO = 2.5, 1.6
# Cosines of the largest angle between the ends of adjacent words, and between stacked words.
_MIN_WORD_ALIGNMENT, _MIN_LINE_ALIGNMENT = 0.6, 0.9

ComplexArray = NDArray[np.complex64]
IndexArray = NDArray[np.intp]


class _Words(NamedTuple):
    """Each word as it is read: a vertical one runs downward, and its "height" is its width."""

    starts: ComplexArray
    centers: ComplexArray
    ends: ComplexArray
    start_directions: ComplexArray
    directions: ComplexArray
    end_directions: ComplexArray
    heights: FloatArray
    lengths: FloatArray


def is_vertical_word(length: float, height: float, script: str) -> bool:
    return height > _MIN_VERTICAL_ASPECTS.get(script, np.inf) * length


def _measure_words(polygons: FloatArray, scripts: list[str]) -> _Words:
    top, bottom = (side[..., 0] for side in ribbons.get_sides(np.ascontiguousarray(polygons, np.float32).view("c8")))
    line, heights = (top + bottom) / 2, np.abs(bottom - top).sum(1) / top.shape[1]
    lengths = np.abs(line[:, -1] - line[:, 0])
    is_vertical = np.array(list(map(is_vertical_word, lengths.tolist(), heights.tolist(), scripts)))
    if is_vertical.any():
        fractions = np.linspace(0, 1, top.shape[1])
        line[is_vertical] = top[is_vertical].mean(1)[:, None] + (bottom - top)[is_vertical].mean(1)[:, None] * fractions
        heights, lengths = np.where(is_vertical, lengths, heights), np.where(is_vertical, heights, lengths)
    # The chords of the first three segments, of the whole word, and of the last three.
    chords = line[:, [3, -1, -1]] - line[:, [0, 0, -4]] + 1e-4
    centers = (line[:, 5] + line[:, 6]) / 2
    first, whole, last = (chords / np.abs(chords)).T
    return _Words(line[:, 0], centers, line[:, -1], first, whole, last, heights + 1e-3, lengths)


def _find_neighbors(polygons: FloatArray, heights: FloatArray) -> tuple[IndexArray, IndexArray]:
    """Return the ordered pairs of words that are near enough to share a line or a block, and each word with itself."""
    margins = _MAX_WORD_GAP * 0.75 * heights[:, None]
    boxes = shapely.box(*(polygons.min(1) - margins).T, *(polygons.max(1) + margins).T)
    first, second = shapely.STRtree(boxes).query(boxes)
    return first, second


def _build_chains(count: int, links: Iterable[tuple[int, int]]) -> list[list[int]]:
    """Accept each link in turn, unless an item would get two successors or predecessors, or a cycle would close."""
    successors: dict[int, int] = {}
    linked: set[int] = set()
    other_ends = list(range(count))
    for first, second in links:
        if first not in successors and second not in linked and other_ends[first] != second:
            successors[first] = second
            linked.add(second)
            head, tail = other_ends[first], other_ends[second]
            other_ends[head], other_ends[tail] = tail, head
    chains = [[index] for index in range(count) if index not in linked]
    for chain in chains:
        while chain[-1] in successors:
            chain.append(successors[chain[-1]])
    return chains


def _link_words(words: _Words, first: IndexArray, second: IndexArray) -> list[list[int]]:
    """Return each line's words from left to right."""
    exits, entries = words.end_directions[first], words.start_directions[second]
    first_heights, second_heights = words.heights[first], words.heights[second]
    heights = np.maximum(first_heights, second_heights)
    # The gap is measured along the bisector of the two directions, which on a curve is the chord's direction.
    bisectors = exits + entries + 1e-4
    norms = np.abs(bisectors)
    rotations = bisectors.conj() / (norms * heights)
    gaps = (words.starts[second] - words.ends[first]) * rotations
    shifts = np.abs(gaps.imag)
    [candidates] = np.nonzero(
        (gaps.real < _MAX_WORD_GAP)
        & (gaps.real > -_MAX_WORD_OVERLAP)
        & (shifts < _MAX_BASELINE_SHIFT)
        & (norms * norms > 2 + 2 * _MIN_WORD_ALIGNMENT)
        & (heights < _MAX_WORD_HEIGHT_RATIO * np.minimum(first_heights, second_heights))
        & (((words.centers[second] - words.centers[first]) * rotations).real > 0)
    )
    candidates = candidates[(gaps.real + 2 * shifts)[candidates].argsort(kind="stable")]
    return _build_chains(len(words.heights), zip(first[candidates].tolist(), second[candidates].tolist(), strict=True))


def _stack_lines(words: _Words, lines: list[list[int]], first: IndexArray, second: IndexArray) -> list[list[int]]:
    """Return each block's lines from top to bottom. A line above or below two others ends its block."""
    line_ids = np.empty(len(words.heights), np.intp)
    line_ids[[index for line in lines for index in line]] = [index for index, line in enumerate(lines) for _ in line]
    line_heights = np.bincount(line_ids, words.heights) / np.bincount(line_ids)
    upper, lower = line_ids[first], line_ids[second]
    upper_heights, lower_heights = line_heights[upper], line_heights[lower]
    heights, rotations = np.maximum(upper_heights, lower_heights), words.directions[first].conj()
    offsets = (words.centers[second] - words.centers[first]) * rotations
    pitches = offsets.imag / heights
    is_below = (
        (pitches > _MAX_BASELINE_SHIFT)
        & (pitches < _MAX_LINE_PITCH)
        & (upper != lower)
        & (2 * np.abs(offsets.real) < words.lengths[first] + words.lengths[second])
        & ((words.directions[second] * rotations).real > _MIN_LINE_ALIGNMENT)
        & (heights < _MAX_LINE_HEIGHT_RATIO * np.minimum(upper_heights, lower_heights))
    )
    # For each line, its nearest neighbor's pitch, and all neighbors at about that pitch.
    below: dict[int, tuple[float, set[int]]] = {}
    above: dict[int, tuple[float, set[int]]] = {}
    pairs = zip(pitches[is_below].tolist(), upper[is_below].tolist(), lower[is_below].tolist(), strict=True)
    for pitch, upper_line, lower_line in sorted(pairs):
        for neighbors, line, neighbor in ((below, upper_line, lower_line), (above, lower_line, upper_line)):
            min_pitch, nearest = neighbors.setdefault(line, (pitch, set()))
            if pitch < min_pitch + _MAX_BASELINE_SHIFT:
                nearest.add(neighbor)
    links = [(line, min(nearest)) for line, (_, nearest) in below.items() if len(nearest) == 1]
    return _build_chains(len(lines), (link for link in links if above[link[1]][1] == {link[0]}))


def _get_block_boxes(words: _Words, blocks: list[list[int]], is_right_to_left: bool) -> list[Box]:
    """Return the bounds of each block's words, in a frame in which most of the text is read left to right."""
    weighted = words.directions * words.lengths
    # The second sum excludes text in other directions, which would skew the columns.
    direction = weighted.sum()
    direction = weighted[(words.directions * direction.conj()).real > _MIN_LINE_ALIGNMENT * abs(direction)].sum()
    rotation = direction.conj() / abs(direction) if direction else 1
    order = [index for block in blocks for index in block]
    points = (np.array([words.starts, words.centers, words.ends])[:, order] * rotation)[..., None].view(np.float32)
    if is_right_to_left:
        points[..., 0] *= -1
    # Half of each word's height is left out, so that blocks that touch can still be separated.
    margins = words.heights[order, None] * np.array([0, 0.25], np.float32)
    offsets = list(accumulate(map(len, blocks[:-1]), initial=0))
    lows, highs = points.min(0) - margins, points.max(0) + margins
    return np.hstack([np.minimum.reduceat(lows, offsets), np.maximum.reduceat(highs, offsets)]).tolist()  # type: ignore[no-any-return]


def _to_logical_order(line: list[int], balances: list[float], is_page_right_to_left: bool) -> list[int]:
    """Reorder a line like Unicode's bidirectional algorithm: a run in the opposite direction keeps its own order."""
    line_balances = [balances[index] for index in line]
    if min(line_balances) >= 0:
        return line
    is_right_to_left = sum(line_balances) < 0 or is_page_right_to_left
    ordered, run, neutrals = list[int](), list[int](), list[int]()
    for index in line[::-1] if is_right_to_left else line:
        if not balances[index]:
            (neutrals if run else ordered).append(index)
        elif (balances[index] < 0) == is_right_to_left:
            ordered += [*run[::-1], *neutrals, index]
            run, neutrals = [], []
        else:
            run += [*neutrals, index]
            neutrals = []
    return ordered + run[::-1] + neutrals


def group_lines(result: Result) -> Result:
    """Return `result` in reading order, with `line_ids` and `block_ids`. Its polygons must be upright."""
    if len(result) < 2:
        return replace(result, line_ids=np.zeros(len(result), np.int32), block_ids=np.zeros(len(result), np.int32))
    scripts = result.scripts.tolist()
    words = _measure_words(result.polygons, scripts)
    neighbors = _find_neighbors(result.polygons, words.heights)
    lines = _link_words(words, *neighbors)
    blocks = _stack_lines(words, lines, *neighbors)

    # Each word's length, negative in a right-to-left script and 0 for digits.
    balances = [
        -length if script in RIGHT_TO_LEFT_SCRIPTS else length * (script != COMMON_SCRIPT)
        for script, length in zip(scripts, words.lengths.tolist(), strict=True)
    ]
    is_right_to_left = sum(balances) < 0
    block_words = [[index for line in block for index in lines[line]] for block in blocks]
    boxes = _get_block_boxes(words, block_words, is_right_to_left)
    sorted_lines = [
        (block_id, _to_logical_order(lines[line], balances, is_right_to_left))
        for block_id, block in enumerate(sort_blocks(boxes, [len(block) > 1 for block in blocks]))
        for line in blocks[block]
    ]
    rows = [(index, line_id, block_id) for line_id, (block_id, line) in enumerate(sorted_lines) for index in line]
    order, line_ids, block_ids = np.array(rows, np.int32).T.copy()
    return replace(result[order], line_ids=line_ids, block_ids=block_ids)
