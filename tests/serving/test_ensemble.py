"""The real Triton server, called through `tritonclient` and `Client`."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import tritonclient.grpc as grpc
from PIL import Image
from tritonclient.utils import InferenceServerException

from glyphspot import InputError
from glyphspot_client.demo import SAMPLE
from helpers import assert_same_words, encode_image, render_page, render_sign

BLANK = encode_image(Image.new("RGB", (640, 480), "white"))


@pytest.fixture
def triton_client(server):
    with grpc.InferenceServerClient(server.address) as connection:
        yield connection


def infer_file(triton_client, file):
    image = grpc.InferInput("image", [1], "BYTES").set_data_from_numpy(np.array([file], dtype=object))
    return triton_client.infer("glyphspot", [image])


@pytest.mark.parametrize(
    "file",
    [SAMPLE.read_bytes(), BLANK, encode_image(render_page((1280, 1280), 10, 30, 16)[0])],
    ids=["sample", "blank", "page"],
)
def test_tritonclient_gets_pipeline_result(triton_client, pipeline, file):
    response, expected = infer_file(triton_client, file), pipeline.detect(file)
    assert response.as_numpy("polygons").shape == expected.polygons.shape
    np.testing.assert_allclose(response.as_numpy("polygons"), expected.polygons, atol=0.1)
    np.testing.assert_allclose(response.as_numpy("scores"), expected.scores, atol=0.01)
    np.testing.assert_allclose(response.as_numpy("script_scores"), expected.script_scores, atol=0.05)
    assert [script.decode() for script in response.as_numpy("scripts")] == expected.scripts.tolist()
    assert response.as_numpy("image_size").tolist() == [expected.width, expected.height]


@pytest.mark.parametrize("options", [{"size": 480}, {"size": "native"}, {"allowed_scripts": ["Latn", "Thai"]}])
def test_pixels_and_options(client, pipeline, options):
    pixels = np.asarray(Image.open(SAMPLE).resize((1650, 960)))
    assert_same_words(client.detect(pixels, **options), pipeline.detect(pixels, **options))


def test_crops_over_four_megabytes(client, pipeline):
    pixels = np.asarray(Image.open(SAMPLE).resize((5500, 3200)))
    pixels = pixels ^ np.random.default_rng(0).integers(0, 16, pixels.shape, np.uint8)
    crops, expected = (predictor.detect(pixels, want_crops=True).crops for predictor in (client, pipeline))
    assert sum(len(encode_image(Image.fromarray(crop), compress_level=1)) for crop in crops) > 4 * 2**20
    for crop, other in zip(crops, expected, strict=True):
        assert np.abs(crop.astype(int) - other).mean() < 1


def test_request_requires_one_image_and_cannot_name_path(triton_client):
    size = grpc.InferInput("size", [1], "INT32").set_data_from_numpy(np.int32([640]))
    with pytest.raises(InferenceServerException, match="exactly one of"):
        triton_client.infer("glyphspot", [size])
    with pytest.raises(InferenceServerException, match="not an image"):
        infer_file(triton_client, bytes(SAMPLE))


def test_control_apis_are_restricted(triton_client):
    for control in (
        triton_client.get_system_shared_memory_status,
        triton_client.get_log_settings,
        triton_client.get_trace_settings,
        triton_client.get_model_repository_index,
    ):
        with pytest.raises(InferenceServerException, match="restricted"):
            control()


@pytest.mark.parametrize("requests", [60, pytest.param(2000, marks=pytest.mark.soak)])
def test_concurrent_valid_blank_and_invalid_requests_get_their_own_responses(client, pipeline, requests):
    files = [SAMPLE.read_bytes(), BLANK, encode_image(render_sign()[0]), SAMPLE.read_bytes()[:3000]]
    expected = list(pipeline.map(files))
    order = np.random.default_rng(0).integers(len(files), size=requests)
    for index, response in zip(order, client.map(files[index] for index in order), strict=True):
        if isinstance(expected[index], InputError):
            assert isinstance(response, InputError)
            assert str(response) == str(expected[index])
        else:
            assert_same_words(response, expected[index])


def test_queued_requests_share_classifier_batch(triton_client, pipeline):
    def classify(windows):
        arrays = {
            "windows": (windows.ravel(), "UINT8"),
            "window_counts": (np.ones(len(windows), np.int32), "INT32"),
        }
        inputs = [
            grpc.InferInput(name, [1, *array.shape], data_type).set_data_from_numpy(array[None])
            for name, (array, data_type) in arrays.items()
        ]
        return triton_client.infer("script_classifier", inputs).as_numpy("script_logits")

    def get_execution_count():
        return triton_client.get_inference_statistics("script_classifier").model_stats[0].execution_count

    rng = np.random.default_rng(0)
    images = [rng.integers(0, 256, (words, 32, 96), np.uint8) for words in (400, 0, 3, 70, 1, 200, 0, 9) * 2]
    separate = [classify(windows) for windows in images]
    before = get_execution_count()
    with ThreadPoolExecutor(len(images)) as pool:
        batched = list(pool.map(classify, images))
    assert get_execution_count() - before < len(images)
    for logits, expected in zip(batched, separate, strict=True):
        np.testing.assert_allclose(logits, expected, atol=0.05)
