from itertools import accumulate

import numpy as np
import pytest

from glyphspot import Result, Text
from glyphspot.geometry import ribbons
from glyphspot.stages.lines import group_lines
from helpers import create_arc_ribbon, create_box_ribbon, create_random_ribbon

SEEDS = range(10)


def create_paragraph(rng, left, top, width, line_count, height=20):
    """Return each line's word ribbons, with a detector's noise and a ragged right edge."""
    lines = []
    for y in top + 1.4 * height * np.arange(line_count):
        x, words = left, []
        while x + (length := rng.uniform(1, 4) * height) <= left + width:
            noise = rng.uniform(-0.1, 0.1, 4) * height
            words.append(create_box_ribbon(*(np.array([x, y, x + length, y + height]) + noise)))
            x += length + rng.uniform(0.2, 0.6) * height
        lines.append(words)
    return lines


def create_article(rng):
    """A title, two columns whose paragraph gaps coincide, and a footer: the blocks in reading order."""
    title, footer = create_paragraph(rng, 0, 0, 900, 1, 36), create_paragraph(rng, 0, 520, 900, 2)
    return [title, *(create_paragraph(rng, left, top, 420, 6) for left in (0, 480) for top in (90, 300)), footer]


def map_words(function, blocks):
    return [[[function(word) for word in line] for line in block] for block in blocks]


def rotate_words(blocks, degrees):
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return map_words(lambda word: word @ np.float32([[cos, sin], [-sin, cos]]) + 2000, blocks)


def assert_reading_order(rng, blocks, scripts="Latn"):
    lines = [(block_id, line) for block_id, block in enumerate(blocks) for line in block]
    rows = [(word, line_id, block_id) for line_id, (block_id, line) in enumerate(lines) for word in line]
    polygons, line_ids, block_ids = zip(*rows, strict=True)
    scripts = [scripts] * len(rows) if isinstance(scripts, str) else scripts
    texts = [Text(polygons[index], index, scripts[index], 1) for index in rng.permutation(len(rows))]
    result = group_lines(Result.from_texts(4000, 4000, texts))
    assert result.scores.tolist() == list(range(len(rows)))
    assert (tuple(result.line_ids), tuple(result.block_ids)) == (line_ids, block_ids)
    assert [len(line) for line in result.lines] == [len(line) for _, line in lines]


@pytest.mark.parametrize("degrees", [0, 4, -25, 90, 180, 250])
def test_columns_at_any_angle(degrees):
    for rng in map(np.random.default_rng, SEEDS):
        assert_reading_order(rng, rotate_words(create_article(rng), degrees))


@pytest.mark.parametrize("degrees", [0, 15, 180])
def test_right_to_left_lines_and_columns(degrees):
    for rng in map(np.random.default_rng, SEEDS):
        mirrored = map_words(
            lambda word: ribbons.from_sides(*(side[::-1] * (-1, 1) for side in ribbons.get_sides(word))),
            create_article(rng),
        )
        assert_reading_order(rng, rotate_words(mirrored, degrees), "Arab")


def test_vertical_columns_run_right_to_left():
    for rng in map(np.random.default_rng, SEEDS):
        columns = []
        for left in (500, 470, 440, 410):
            tops = list(accumulate(rng.uniform(60, 120, 4), initial=0))
            columns.append([create_box_ribbon(left, tops[index], left + 20, tops[index + 1] - 8) for index in range(4)])
        assert_reading_order(rng, [columns], "Jpan")


@pytest.mark.parametrize("degrees", [0, 180])
def test_concentric_curved_lines(degrees):
    arcs = [create_arc_ribbon((0, 0), radius, 30, 4.0) for radius in (240, 200)]
    lines = [[ribbons.get_section(arc, index / 5, index / 5 + 0.185) for index in range(5)] for arc in arcs]
    assert_reading_order(np.random.default_rng(0), rotate_words([lines], degrees))


def test_closed_circle_is_one_line():
    circle = create_arc_ribbon((0, 0), 200, 30, 2 * np.pi)
    line = [ribbons.get_section(circle, index / 6, index / 6 + (0.145 if index == 5 else 0.16)) for index in range(6)]
    assert_reading_order(np.random.default_rng(0), [[line]])


@pytest.mark.parametrize(
    ("scripts", "positions"),
    [
        ("Arab Latn Zyyy Latn Arab Zyyy Arab", [6, 3, 4, 5, 2, 1, 0]),
        ("Latn Hebr Hebr Latn Latn", [0, 2, 1, 3, 4]),
    ],
)
def test_run_in_opposite_direction_keeps_its_order(scripts, positions):
    line = [create_box_ribbon(60 * position, 0, 60 * position + 50, 20) for position in positions]
    assert_reading_order(np.random.default_rng(0), [[line]], scripts.split())


def test_form_is_read_row_by_row():
    fields = [[[create_box_ribbon(left, top, left + 80, top + 20)]] for top in (0, 70, 140) for left in (0, 300)]
    assert_reading_order(np.random.default_rng(0), fields)


@pytest.mark.parametrize("word_count", [0, 1, 2, 60])
def test_any_words_are_permuted_into_consecutive_lines(word_count):
    for rng in map(np.random.default_rng, SEEDS):
        polygons = [create_random_ribbon(rng) * rng.choice([0, 1, 1, 1]) for _ in range(word_count)]
        texts = [
            Text(polygon, index, rng.choice(["Arab", "Hani", "Zyyy"]), 1) for index, polygon in enumerate(polygons)
        ]
        with np.errstate(all="raise"):
            result = group_lines(Result.from_texts(1000, 1000, texts))
        assert sorted(result.scores) == list(range(word_count))
        for ids in (result.line_ids, result.block_ids):
            assert set(np.diff(ids, prepend=-1)) <= {0, 1}
