import json

import numpy as np
import pytest
import torch
from safetensors.torch import save_file

from glyphspot import GlyphspotError
from glyphspot.models import SHIPPED_MODELS
from glyphspot.networks.ca_std.model import CaStd
from glyphspot.networks.fas_res2net.model import FasRes2Net
from glyphspot.networks.prediction import FinderGraph
from glyphspot.networks.weights import load_weights, save_weights
from networks.small_configs import FORMAT_2_DIRECTORY, create_classifier_config, create_detector_config


@pytest.mark.parametrize(
    ("network", "config"), [(CaStd, create_detector_config()), (FasRes2Net, create_classifier_config())]
)
def test_weights_file_stores_its_config(tmp_path, network, config):
    model = network(config)
    save_weights(model, tmp_path / "weights")
    loaded = load_weights(tmp_path / "weights", network)
    assert loaded.config == config
    torch.testing.assert_close(loaded.state_dict(), model.state_dict(), rtol=1e-3, atol=1e-4)


@pytest.mark.parametrize(
    ("version", "message"),
    [(1, "export of Glyphspot 0.3.0"), (2, "unsupported FasRes2Net config"), (99, "newer Glyphspot")],
)
def test_unsupported_header_is_rejected(tmp_path, version, message):
    header = {"format": version, "network": "FasRes2Net", "config": {"swin_blocks": 1}}
    save_file({}, tmp_path / "weights", {"glyphspot": json.dumps(header)})
    with pytest.raises(GlyphspotError, match=message):
        load_weights(tmp_path / "weights", FasRes2Net)


def create_test_images(*shape):
    return torch.from_numpy((np.arange(np.prod(shape)) ** 2 % 251).astype(np.uint8).reshape(shape))


@pytest.mark.parametrize(("name", "network"), [("detector-fast", CaStd), ("classifier-swin", FasRes2Net)])
def test_format_2_weights_reproduce_stored_outputs(name, network):
    model = load_weights(FORMAT_2_DIRECTORY / f"{name}.safetensors", network)
    with torch.no_grad():
        if network is CaStd:
            outputs = FinderGraph(model).eval()(create_test_images(1, 64, 96, 3), torch.zeros(1, 4))[:4]
        else:
            outputs = model(create_test_images(2, 32, 96))
    with np.load(FORMAT_2_DIRECTORY / f"{name}.npz") as expected_outputs:
        for output, expected in zip(outputs, expected_outputs.values(), strict=True):
            np.testing.assert_allclose(output, expected, rtol=1e-4, atol=1e-4)


def test_wrong_network_or_file_type_is_rejected():
    with pytest.raises(GlyphspotError, match="holds a CaStd"):
        load_weights(SHIPPED_MODELS / "detector.safetensors", FasRes2Net)
    with pytest.raises(GlyphspotError, match="not a Glyphspot weights file"):
        load_weights(SHIPPED_MODELS / "models.json", CaStd)
