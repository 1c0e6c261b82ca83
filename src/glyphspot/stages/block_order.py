"""The reading order of blocks, by recursive XY cut: top to bottom, and within a run of columns, left to right."""

from collections.abc import Iterable, Sequence

Box = Sequence[float]  # left, top, right, bottom
Interval = tuple[float, float]


def _split_at_gaps(indices: list[int], boxes: Sequence[Box], axis: int) -> list[list[int]]:
    groups: list[list[int]] = []
    end = float("-inf")
    for index in sorted(indices, key=lambda index: boxes[index][axis]):
        if boxes[index][axis] > end:
            groups.append([])
        groups[-1].append(index)
        end = max(end, boxes[index][axis + 2])
    return groups


def _merge_intervals(intervals: Iterable[Interval]) -> list[Interval]:
    merged: list[Interval] = []
    for start, end in sorted(intervals):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], end)
        else:
            merged.append((start, end))
    return merged


def _split_into_sections(indices: list[int], boxes: Sequence[Box], is_paragraph: Sequence[bool]) -> list[list[int]]:
    """Cut at horizontal gaps, except where columns of paragraphs continue below a gap that they happen to share."""
    sections: list[list[int]] = []
    columns: list[Interval] = []
    has_paragraph = False
    for band in _split_at_gaps(indices, boxes, axis=1):
        intervals = [(boxes[index][0], boxes[index][2]) for index in band]
        band_has_paragraph = any(is_paragraph[index] for index in band)
        may_continue = len(columns) > 1 and (has_paragraph or band_has_paragraph)
        if may_continue and len(merged := _merge_intervals(columns + intervals)) >= len(columns):
            sections[-1] += band
            columns, has_paragraph = merged, True
        else:
            sections.append(band)
            columns, has_paragraph = _merge_intervals(intervals), band_has_paragraph
    return sections


def sort_blocks(boxes: Sequence[Box], is_paragraph: Sequence[bool]) -> list[int]:
    """Return the indices of `boxes` in reading order. `is_paragraph` marks the blocks of several lines."""
    order: list[int] = []
    stack = [list(range(len(boxes)))]
    while stack:
        if len(indices := stack.pop()) == 1:
            order += indices
        elif len(parts := _split_into_sections(indices, boxes, is_paragraph)) > 1 or (
            len(parts := _split_at_gaps(indices, boxes, axis=0)) > 1
        ):
            stack += parts[::-1]
        else:
            order += sorted(indices, key=lambda index: (boxes[index][1], boxes[index][0]))
    return order
