"""The tracker alone, with ground-truth polygons as its detections."""

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from glyphspot import InputError, Result, Text
from glyphspot.geometry import ribbons
from glyphspot.tracking import Tracker
from glyphspot.tracking.camera import ImagePyramid, estimate_camera_motion, transform_points
from helpers import ROOT, WORDS, create_box_ribbon

WIDTH, HEIGHT = 480, 270


def create_background(seed=0):
    noise = np.random.default_rng(seed).integers(90, 200, (60, 150, 3), np.uint8)
    return cv2.resize(noise, (1500, 600), interpolation=cv2.INTER_CUBIC)


def render_frame(placements, left=0, background=create_background(), script="Latn"):  # noqa: B008
    """Return a crop of the background with each `(text, x, y)` drawn on it, and a result that holds their outlines."""
    image = Image.fromarray(background[:HEIGHT, left : left + WIDTH])
    draw, font, texts = ImageDraw.Draw(image), ImageFont.load_default(22), []
    for text, x, y in placements:
        draw.text((x, y), text, "black", font)
        texts.append(
            Text(create_box_ribbon(*np.add(draw.textbbox((x, y), text, font), (-2, -2, 2, 2))), 0.9, script, 0.8)
        )
    return np.asarray(image), Result.from_texts(WIDTH, HEIGHT, texts)


def track_frames(frames):
    tracker = Tracker()
    return [tracker.update(pixels, index / 25, detections) for index, (pixels, detections) in enumerate(frames)]


def get_track_ids(frames):
    return [result.tracks.tolist() for result, _ in track_frames(frames)]


@pytest.mark.parametrize("seed", range(10))
def test_camera_motion_is_recovered(seed):
    rng, before = np.random.default_rng(seed), create_background(seed)[:540, :960]
    motion = cv2.getRotationMatrix2D((480, 270), rng.uniform(-3, 3), rng.uniform(0.96, 1.04))
    motion[:, 2] += rng.uniform(-20, 20, 2)
    after = ImagePyramid(cv2.warpAffine(before, motion, (960, 540), borderMode=cv2.BORDER_REFLECT))
    estimated = estimate_camera_motion(ImagePyramid(before)[after.flow_level], after, np.zeros((0, 2), np.float32))
    points = rng.uniform(100, 440, (20, 2))
    np.testing.assert_allclose(transform_points(points, estimated), transform_points(points, motion), atol=2)


def test_fast_pan_keeps_identical_words_apart():
    # Each step puts a word nearer to its neighbor's last position than to its own.
    frames = [
        render_frame([("on", 250 + 40 * column - left, 100) for column in range(4)], left) for left in range(0, 200, 26)
    ]
    assert get_track_ids(frames) == [[1, 2, 3, 4]] * len(frames)


def test_caption_sign_and_moving_word_keep_track_ids():
    frames = [
        render_frame(
            [("Station", 200, 230), ("market", 380 - 14 * index, 30), ("bus", 20 + 30 * index, 130)], 14 * index
        )
        for index in range(12)
    ]
    assert get_track_ids(frames) == [[2, 3, 1]] * 12  # in reading order


def test_track_survives_missed_detections_during_pan():
    frames = [render_frame([("garden", 300 - 12 * index, 100)], 12 * index) for index in range(10)]
    frames[3:8] = [(pixels, detections[:0]) for pixels, detections in frames[3:8]]
    assert get_track_ids(frames) == [[1]] * 3 + [[]] * 5 + [[1]] * 2


@pytest.mark.parametrize(("occluded_frame_count", "track_id"), [(5, 1), (40, 2)])
def test_occluded_word_keeps_track_id_until_timeout(occluded_frame_count, track_id):
    word = render_frame([("garden", 100, 100)])
    tracked = track_frames([word] + [render_frame([])] * occluded_frame_count + [word])
    assert tracked[-1].result.tracks.tolist() == [track_id]
    assert [ended_id for _, ended in tracked for ended_id in ended] == [1] * (track_id - 1)


@pytest.mark.parametrize("pan", [0, 6])
def test_new_caption_at_same_position_starts_new_track(pan):
    frames = [render_frame([(WORDS[index // 3], 200, 220)], pan * index) for index in range(3 * len(WORDS))]
    assert get_track_ids(frames) == [[1 + index // 3] for index in range(len(frames))]


def test_scene_cut_during_pan_ends_track():
    frames = [render_frame([("garden", 200 - 8 * index, 100)], 8 * index) for index in range(4)]
    assert get_track_ids([*frames, render_frame([("coffee", 172, 100)], 0, create_background(1))]) == [[1]] * 4 + [[2]]


def test_script_and_orientation_are_voted():
    frames = [render_frame([("HOTEL", 100, 100)], script=script) for script in ("Cyrl", "Latn", "Latn", "Latn", "Grek")]
    upright = frames[0][1].polygons
    frames[3][1].polygons[:] = ribbons.rotate_start(upright, 2)
    results = [result for result, _ in track_frames(frames)]
    assert [result.scripts[0] for result in results[2:]] == ["Latn"] * 3
    assert results[-1].script_scores[0] == pytest.approx(3 * 0.8 / 5)
    np.testing.assert_array_equal(results[3].polygons, upright)


def test_propagated_words_follow_motion_until_they_disappear():
    frames = [render_frame([("garden", 300 - 9 * index, 100 + 2 * index)], 9 * index) for index in range(6)]
    tracked = track_frames([frames[0], *((pixels, None) for pixels, _ in frames[1:]), (render_frame([], 54)[0], None)])
    for (result, _), (_, truth) in zip(tracked[:6], frames, strict=True):
        np.testing.assert_allclose(result.polygons, truth.polygons, atol=2)
    assert not tracked[6].result


def test_propagated_word_is_clipped_to_frame():
    frames = [render_frame([("parking", 20 - 6 * index, 100)], 6 * index) for index in range(16)]
    results = [result for result, _ in track_frames([frames[0], *((pixels, None) for pixels, _ in frames[1:])])]
    assert results[5] and not results[-1]
    assert all(shape.is_valid and shape.bounds[0] >= 0 for result in results for shape in result.to_shapely())


def test_new_frame_size_ends_all_tracks():
    pixels, detections = render_frame([("garden", 100, 100)])
    _, (result, ended) = track_frames([(pixels, detections), (pixels[:200], detections)])
    assert (result.tracks.tolist(), ended) == ([2], [1])


@pytest.mark.parametrize("time", [0, -1, np.nan, np.inf])
def test_non_increasing_time_is_rejected_without_state_change(time):
    (pixels, detections), tracker = render_frame([("garden", 100, 100)]), Tracker()
    tracker.update(pixels, 0, detections)
    with pytest.raises(InputError, match="later than the last"):
        tracker.update(pixels, time, detections)
    assert tracker.update(pixels, 1, detections).result.tracks.tolist() == [1]


def test_idf1_under_a_moving_camera(data, pipeline, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    from glyphspot_training.dataset import read_labeled_images
    from moving_camera import compute_idf1

    score, detection_count = compute_idf1(read_labeled_images(data / "photos/total-text/val")[::13], 24, pipeline)
    assert detection_count > 300
    assert score >= 0.9
