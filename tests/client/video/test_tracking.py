"""`track` and `summarize` with an embedded pipeline."""

import os
from collections import Counter

import cv2
import pytest

from clips import (
    WORD_FRAME,
    get_frame_numbers,
    read_frames,
    render_frame,
    render_sliding_frames,
    write_clip,
)
from glyphspot import InputError
from glyphspot_client.video import Frame, summarize, track


@pytest.mark.parametrize("every", [1, 2, 4])
@pytest.mark.parametrize("last", [6, 7])
def test_track_ends_with_last_frame_that_shows_word(tmp_path, pipeline, every, last):
    clip = write_clip(tmp_path / "a.mp4", [WORD_FRAME if 3 <= index <= last else render_frame() for index in range(12)])
    frames = list(track(clip, pipeline, every=every))
    first = 3 if every == 1 else 4
    assert get_frame_numbers(frames) == [[1] if first <= index <= last else [] for index in range(12)]
    [word] = summarize(frames)
    assert (word.start, word.end) == pytest.approx((first * 0.04, (last + 1) * 0.04))


def test_best_crop_is_unclipped_and_sharp(pipeline):
    images = [render_frame(("Bakery", x, 40)) for x in range(-12, 30, 6)]
    images = [
        pixels if index in (0, 4) else cv2.GaussianBlur(pixels, (0, 0), 1.5) for index, pixels in enumerate(images)
    ]
    [word] = summarize(track((Frame(index, index, index + 1, one) for index, one in enumerate(images)), pipeline))
    assert (word.best_time, word.frames, word.script) == (4, len(images), "Latn")


@pytest.mark.parametrize("name", ["cut.mp4", "cut.mkv", "cut.flv"])
def test_truncated_file_yields_frames_then_raises(tmp_path, pipeline, name):
    clip = write_clip(tmp_path / name, (frame.pixels for frame in render_sliding_frames(40)), movflags="faststart")
    assert len(read_frames(clip)) == 40
    os.truncate(clip, clip.stat().st_size * 2 // 3)
    frames = []
    with pytest.raises(InputError, match=f"{name}: the video is truncated"):
        frames.extend(track(clip, pipeline, every=3))
    assert 15 < len(frames) < 40
    assert [frame.index for frame in frames] == list(range(len(frames)))


@pytest.mark.parametrize(("name", "stable_count"), [("highway.mp4", 5), ("pull-back.mp4", 1)])
def test_real_clips_have_stable_tracks(data, pipeline, name, stable_count):
    frames = get_frame_numbers(track(data / "video" / name, pipeline, size=640, every=3))
    lengths = Counter(number for frame in frames for number in frame)
    assert sum(length >= 0.6 * len(frames) for length in lengths.values()) >= stable_count
    assert len(lengths) <= 2 * max(map(len, frames)) + 2
