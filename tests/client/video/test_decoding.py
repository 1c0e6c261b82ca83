"""Decoding video files."""

import av
import cv2
import numpy as np
import pytest

from clips import (
    SIZE,
    VARIABLE_TIMES_MS,
    WORD_FRAME,
    read_frames,
    render_sliding_frames,
    write_clip,
)
from glyphspot import InputError
from glyphspot_client.video import Video


def assert_similar_pixels(pixels, expected):
    assert pixels.shape == expected.shape
    assert np.abs(pixels.astype(int) - expected).mean() < 5


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_display_matrix_is_applied(tmp_path, rotation, mirrored):
    stored = np.rot90(WORD_FRAME[:, ::-1] if mirrored else WORD_FRAME, -rotation // 90)
    for frame in read_frames(write_clip(tmp_path / "phone.mp4", [stored] * 2, rotation=rotation, mirrored=mirrored)):
        assert_similar_pixels(frame.pixels, WORD_FRAME)


def test_pixel_aspect_ratio_is_applied(tmp_path):
    [frame] = read_frames(write_clip(tmp_path / "wide.mp4", [cv2.resize(WORD_FRAME, (128, 128))], pixel_aspect=2))
    assert_similar_pixels(frame.pixels, WORD_FRAME)


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".mov"])
def test_variable_frame_rate_timestamps_match_container(tmp_path, suffix):
    frames = read_frames(
        write_clip(tmp_path / f"uneven{suffix}", [WORD_FRAME] * len(VARIABLE_TIMES_MS), VARIABLE_TIMES_MS)
    )
    assert [frame.time * 1000 for frame in frames] == pytest.approx(VARIABLE_TIMES_MS)
    assert [frame.end * 1000 for frame in frames[:-1]] == pytest.approx(VARIABLE_TIMES_MS[1:])


@pytest.mark.parametrize("suffix", [".h264", ".ts"])
def test_timestamps_increase_across_concatenated_recordings(tmp_path, suffix):
    clip = write_clip(tmp_path / f"one{suffix}", [WORD_FRAME] * 40)
    clip.write_bytes(clip.read_bytes() * 2)
    times = [frame.time for frame in read_frames(clip)]
    assert np.diff(times) == pytest.approx([0.04] * 79, abs=1e-3)


def test_longer_audio_stream_is_not_truncation(tmp_path):
    with av.open(write_clip(tmp_path / "mute.mkv", [WORD_FRAME] * 5)) as mute, av.open(tmp_path / "a.mkv", "w") as both:
        image, sound = both.add_stream_from_template(mute.streams[0]), both.add_stream("flac", 8000)
        for packet in mute.demux():
            packet.stream = image
            both.mux(packet if packet.size else [])
        silence = av.AudioFrame.from_ndarray(np.zeros((1, 24000), np.int16), layout="mono")
        silence.sample_rate, silence.pts = 8000, 0
        both.mux(sound.encode(silence) + sound.encode())
    assert len(read_frames(tmp_path / "a.mkv")) == 5


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "No such file"), (b"", "not a video"), (b"some notes" * 99, "not a video")]
)
def test_invalid_video_error_names_file_and_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "a.mp4").write_bytes(content)
    with pytest.raises(InputError, match=f"a.mp4: {cause}"):
        Video(tmp_path / "a.mp4")


def test_avi_with_b_frames_has_uniform_timestamps(tmp_path):
    with av.open(tmp_path / "a.avi", "w") as container:
        stream = container.add_stream("libx264", 25)
        stream.codec_context.width, stream.codec_context.height = SIZE
        for frame in [*(av.VideoFrame.from_ndarray(frame.pixels) for frame in render_sliding_frames(20)), None]:
            container.mux(stream.encode(frame))
    with Video(tmp_path / "a.avi") as video:
        np.testing.assert_allclose(np.diff([frame.time for frame in video]), [0.04] * 19)
