"""The video ensemble on the real server."""

import os
import queue
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice

import numpy as np
import pytest
import tritonclient.grpc as grpc
from PIL import Image
from tritonclient.utils import InferenceServerException

from clips import (
    get_frame_numbers,
    get_resident_megabytes,
    list_child_processes,
    read_metric,
    render_frame,
    render_sliding_frames,
    write_clip,
)
from glyphspot import InputError
from glyphspot_client.video import summarize, track
from helpers import (
    WORDS,
    assert_same_words,
    encode_image,
    render_text_image,
)

STREAM_COUNT_METRIC = "glyphspot_video_streams"


def build_inputs(image, time, **flags):
    arrays = {"image": np.array([image], object)} if isinstance(image, bytes) else {"pixels": image}
    arrays |= {"time": np.float64([time])} | {name: np.array([value]) for name, value in flags.items()}
    return [
        grpc.InferInput(name, array.shape, grpc.np_to_triton_dtype(array.dtype)).set_data_from_numpy(array)
        for name, array in arrays.items()
    ]


def test_tritonclient_may_pipeline_frames(server, pipeline):
    frames, responses = list(render_sliding_frames(24)), queue.SimpleQueue()
    # Frames that skip the detector would overtake the others if they could.
    with grpc.InferenceServerClient(server.address) as triton_client:
        triton_client.start_stream(lambda result, error: responses.put(result or error))
        for frame in frames:
            flags = {"sequence_start": frame is frames[0], "sequence_end": frame is frames[-1]}
            tensors = build_inputs(encode_image(Image.fromarray(frame.pixels)), frame.time, detect=frame.index % 2 == 0)
            triton_client.async_stream_infer("glyphspot_video", tensors, sequence_id=41, **flags)
        tracks = [responses.get(timeout=120).as_numpy("tracks").tolist() for _ in frames]
    assert tracks == get_frame_numbers(track(frames, pipeline, every=2))
    assert tracks[-1] == [1, 4]


def test_invalid_frame_fails_alone_with_cause(server):
    word = render_frame(("Bakery", 30, 20))
    with grpc.InferenceServerClient(server.address) as triton_client:

        def send_frame(tensors, **flags):
            return triton_client.infer("glyphspot_video", tensors, sequence_id=42, **flags)

        assert send_frame(build_inputs(word, 1), sequence_start=True).as_numpy("tracks").tolist() == [1]
        for bad, cause in (
            (build_inputs(b"junk", 2), "in a known format"),
            (build_inputs(word, 0.5), "later than the last"),
            (build_inputs(word, 2, size=np.int32(5)), "size must be"),
            (build_inputs(word, 2)[1:], "exactly one of"),
        ):
            with pytest.raises(InferenceServerException, match=f"INVALID_ARGUMENT.*{cause}"):
                send_frame(bad)
        last = send_frame(build_inputs(word, 2, want_crops=True), sequence_end=True)
    assert (last.as_numpy("tracks").tolist(), len(last.as_numpy("crops"))) == ([1], 1)


def test_invalid_option_is_not_retried(client):
    with pytest.raises(InputError, match=r"^allowed scripts"):
        next(track(render_sliding_frames(3), client, allowed_scripts=["Klingon"]))


@pytest.mark.parametrize("length", [14, pytest.param(150, marks=pytest.mark.soak)])
def test_concurrent_streams_match_embedded_tracks(server, client, pipeline, length):
    def track_stream(seed, predictor=client):
        return list(track(render_sliding_frames(length, seed), predictor, every=1 + seed % 2))

    before = read_metric(server, STREAM_COUNT_METRIC)
    with ThreadPoolExecutor(8) as pool:
        concurrent_results = list(pool.map(track_stream, range(8)))
    assert read_metric(server, STREAM_COUNT_METRIC) <= before, "a stream that has ended is freed at once"
    for seed, frames in enumerate(concurrent_results):
        embedded = track_stream(seed, pipeline)
        assert get_frame_numbers(frames) == get_frame_numbers(embedded)
        assert [frame.ended for frame in frames] == [frame.ended for frame in embedded]
        assert max(get_frame_numbers(frames)[-1]) >= 3
        for frame, expected in zip(frames, embedded, strict=True):
            assert_same_words(frame.result, expected.result)


@pytest.mark.soak
@pytest.mark.parametrize("use_server", [False, True])
def test_memory_is_constant_over_20000_frames(use_server, request, tmp_path):
    predictor = request.getfixturevalue("client" if use_server else "pipeline")
    images = [np.asarray(render_text_image((96, 48), [(word, 6, 10)], 20)[0]) for word in WORDS]
    # A new word, and so a new track, every four frames.
    clip = write_clip(tmp_path / "long.mp4", islice(cycle(np.repeat(images, 4, axis=0)), 20_000))
    sizes = []

    def record_memory(frames):
        for frame in frames:
            if frame.index % 2000 == 1999:
                sizes.append(
                    sum(map(get_resident_megabytes, list_child_processes(os.getpid()) if use_server else [os.getpid()]))
                )
            yield frame

    tracks = sum(1 for _ in summarize(record_memory(track(clip, predictor, size="native", every=4))))
    print(f"{tracks} tracks; megabytes at each 2,000 frames: {np.round(sizes, 1)}")
    assert len(sizes) == 10
    assert tracks > 4000
    assert sizes[-1] - sizes[1] < 10
