"""Reading, lines and `min_score` through the real Triton server."""

import numpy as np
import pytest

from clips import render_sliding_frames
from glyphspot import InputError
from glyphspot_client import Client
from glyphspot_client.video import track
from helpers import render_sign, start_serve_command


def test_server_reads_images_and_video(triton, pipeline):
    image = render_sign()[0]
    with start_serve_command("--read") as (_, address), Client(address, timeout=120) as client:
        result, expected = client.detect(image, read=True), pipeline.detect(image, read=True)
        assert result.text == "Bakery\nmarket\nStation"
        np.testing.assert_allclose(result.text_scores, expected.text_scores, atol=0.01)
        assert client.detect(image).texts is None
        assert len(client.detect(np.zeros((64, 64), np.uint8), read=True).texts) == 0
        assert client.detect(image, allowed_scripts=["Mong"], read=True).texts.tolist() == [None] * 3
        frames = track(render_sliding_frames(3), client, read=True, every=2)
        assert [frame.result.text for frame in frames] == ["market\nBakery"] * 3


def test_server_without_read_names_the_flag(client):
    with pytest.raises(InputError, match="serve --read"):
        client.detect(render_sign()[0], read=True)


def test_server_gives_lines_and_applies_min_score(client, pipeline):
    image = render_sign()[0]
    result, expected = client.detect(image), pipeline.detect(image)
    assert (result.line_ids.tolist(), result.block_ids.tolist()) == ([0, 1, 2], expected.block_ids.tolist())
    assert len(client.detect(image, min_score=1)) == 0
