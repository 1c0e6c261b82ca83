"""The behavior of each CA-STD module."""

import numpy as np
import pytest
import torch

from glyphspot import GlyphspotError
from glyphspot.geometry import ribbons
from glyphspot.networks.ca_std.attention import Attention, ConditionalCrossAttention
from glyphspot.networks.ca_std.boxes import cxcywh_to_xyxy, iou_and_giou
from glyphspot.networks.ca_std.cia import CircularConvolution, ContourInformationAggregation
from glyphspot.networks.ca_std.clm import ContourLocalizationMechanism
from glyphspot.networks.ca_std.config import PRESETS
from glyphspot.networks.ca_std.frm import create_frm
from glyphspot.networks.ca_std.model import CaStd
from glyphspot.networks.ca_std.position_encoding import NORMALIZED_WAVELENGTHS, positional_encoding, sinusoidal
from glyphspot.networks.ca_std.rclm import ContourScoringNetwork
from glyphspot.networks.ca_std.refiner import ContourRefiner, sample_box_perimeters
from glyphspot.networks.ca_std.transformer import EncoderLayer, LearnedQueryDecoder
from networks.small_configs import create_detector_config


@pytest.fixture(autouse=True)
def seed_torch():
    torch.manual_seed(0)


def test_paper_preset_matches_published_architecture():
    model = CaStd(PRESETS["paper"])
    trunk, clm = model.detector.trunk, model.refiner.orient
    assert trunk.backbone.channels == [256, 512, 1024, 2048]
    assert (len(trunk.encoder), len(model.detector.decoder.layers), len(clm.cia.units)) == (6, 6, 7)
    assert [layer.out_features for layer in clm.offset_head[::2]] == [256, 64, 2]
    with torch.no_grad():
        proposals, maps = model.eval().detector(torch.zeros(1, 64, 96, 3))
        assert model.refiner(proposals.boxes[0, :2], maps.coarse, maps.fine).ribbons.shape == (
            2,
            ribbons.POINT_COUNT,
            2,
        )


@pytest.mark.parametrize("frm", [True, False])
def test_frm_preserves_sizes_and_connects_all_levels(frm):
    levels = [torch.randn(2, 4, side, side, requires_grad=True) for side in (16, 8, 4, 2)]
    outputs = create_frm(create_detector_config(frm=str(frm)), [4] * 4, 32)(levels)
    assert [output.shape[2] for output in outputs] == [16, 8, 2]
    for output in outputs:
        sources = torch.autograd.grad(output.square().sum(), levels, retain_graph=True, allow_unused=True)
        assert sum(source is not None for source in sources) == (4 if frm else 1)


def test_cells_and_reference_points_share_one_encoding():
    encoding = positional_encoding(torch.zeros(1, 32, 4, 8))
    assert len(encoding.unique(dim=0)) == 32
    for row, column in np.ndindex(4, 8):
        point = torch.tensor([(column + 0.5) / 8, (row + 0.5) / 4])
        assert (encoding @ sinusoidal(point, 32, NORMALIZED_WAVELENGTHS)).argmax() == row * 8 + column


def test_attention_matches_pytorch():
    actual_module, reference_module = Attention(16, 4), torch.nn.MultiheadAttention(16, 4, batch_first=True)
    for kind in ("weight", "bias"):
        getattr(reference_module, f"in_proj_{kind}").data = torch.cat(
            [getattr(part, kind) for part in actual_module.children()][:3]
        )
    reference_module.out_proj.load_state_dict(actual_module.output.state_dict())
    inputs = torch.randn(2, 3, 16), torch.randn(2, 5, 16), torch.randn(2, 5, 16)
    torch.testing.assert_close(actual_module(*inputs), reference_module(*inputs)[0])


def test_encoder_layer_is_permutation_equivariant():
    layer, tokens, order = EncoderLayer(create_detector_config()), torch.randn(1, 6, 32), torch.randperm(6)
    torch.testing.assert_close(layer(tokens[:, order]), layer(tokens)[:, order])


def test_conditional_attention_implements_equations_5_and_8():
    attention = ConditionalCrossAttention(8, 1)
    for name in ("content_query", "content_key", "value", "spatial_query", "spatial_key", "output"):
        setattr(attention, name, torch.nn.Identity())
    (c_q, f, p_s), (c_k, p_k) = torch.randn(3, 1, 3, 8), torch.randn(2, 1, 5, 8)
    p_q = attention.diagonal(f) * p_s
    weights = ((c_q @ c_k.mT + p_q @ p_k.mT) / 4).softmax(-1)
    torch.testing.assert_close(attention(c_q, f, p_s, c_k, p_k), weights @ c_k)


def test_boxes_start_at_their_learned_reference_points():
    decoder = LearnedQueryDecoder(create_detector_config())
    boxes = decoder(torch.randn(1, 6, 32), torch.randn(1, 6, 32))[-1].boxes[0]
    torch.testing.assert_close(boxes[:, :2], decoder.reference(decoder.queries.weight).sigmoid())
    boxes.sum().backward()
    assert decoder.queries.weight.grad.abs().sum(1).min() > 0


def test_giou_matches_torchvision():
    from torchvision.ops import generalized_box_iou

    boxes = torch.rand(20, 4) * 50 + 1
    corners = cxcywh_to_xyxy(boxes)
    torch.testing.assert_close(iou_and_giou(boxes[:, None], boxes[None])[1], generalized_box_iou(corners, corners))


@pytest.mark.parametrize(("kernel", "dilations"), [(3, (1, 2, 4)), (9, (1, 1, 1, 2, 2, 4, 4))])
def test_cia_is_equivariant_to_rolling_the_contour(kernel, dilations):
    cia, features = ContourInformationAggregation(6, 8, 16, 24, kernel, dilations).eval(), torch.randn(2, 24, 6)
    torch.testing.assert_close(cia(features.roll(5, 1)), cia(features).roll(5, 1))
    point_features, pooled = cia(features).chunk(2, -1)
    torch.testing.assert_close(pooled, point_features.amax(1, keepdim=True).expand_as(point_features))


def test_circular_convolution_matches_pytorch():
    actual_module, features = CircularConvolution(3, 5, 40, 9, 4).eval(), torch.randn(2, 40, 3)
    reference_module = torch.nn.Conv1d(3, 5, 9, padding=16, dilation=4, padding_mode="circular")
    reference_module.load_state_dict(
        {"weight": actual_module.linear.weight.view(5, 9, 3).mT, "bias": actual_module.linear.bias}
    )
    torch.testing.assert_close(actual_module(features), actual_module.norm(reference_module(features.mT).relu()).mT)


def test_clm_is_translation_equivariant():
    clm, map_size = ContourLocalizationMechanism(create_detector_config()).eval(), torch.tensor([128.0, 64])
    torch.nn.init.normal_(clm.offset_head[-1].weight)
    contours, coarse, fine = torch.rand(2, 16, 2) * 40 + 8, torch.randn(1, 8, 8, 16), torch.randn(1, 8, 16, 32)
    shift = torch.tensor([32.0, 0])
    original, _ = clm(contours, coarse, fine, map_size)
    shifted, _ = clm(contours + shift, coarse.roll(4, 3), fine.roll(8, 3), map_size)
    assert (original - contours).abs().max() > 0.5
    torch.testing.assert_close(shifted, original + shift, atol=1e-3, rtol=0)


@pytest.mark.parametrize("clm", ["true", "false"])
def test_untrained_refiner_returns_ribbon_of_input_box(clm):
    refiner = ContourRefiner(create_detector_config(clm=clm, contour_points="64", uniform_sampling="false")).eval()
    refined = refiner(torch.tensor([[40.0, 20, 60, 10]]), torch.randn(1, 8, 8, 16), torch.randn(1, 8, 16, 32))
    expected = ribbons.from_quads(ribbons.get_box_corners(np.float32([[10, 15, 70, 25]])))
    np.testing.assert_allclose(refined.ribbons.detach(), expected, atol=1e-4)
    assert refiner.corner_indices.tolist() == [0, 16, 32, 48]


@pytest.mark.parametrize("box", [(10, 15, 70, 25), (0, 0, 8, 90), (5, 5, 25, 25)])
def test_initial_points_are_uniform_along_box_perimeter(box):
    quad = ribbons.get_box_corners(np.float32(box))
    expected = ribbons.resample(np.concatenate([quad, quad[:1]]), 65)[:-1]
    np.testing.assert_allclose(sample_box_perimeters(torch.tensor(quad)[None], 64)[0], expected, atol=1e-4)


def test_contour_score_is_permutation_invariant():
    score, features = ContourScoringNetwork(create_detector_config()).eval(), torch.randn(3, 16, 512)
    torch.testing.assert_close(score(features[:, torch.randperm(16)]), score(features))
    assert len(score(features).unique()) == 3


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"heads": "5"}, "multiple of 4 and of heads"),
        ({"heads": "0"}, "heads must be 1 or more"),
        ({"learned_queries": "0"}, "no encoder"),
        ({"frm": "maybe"}, "true or false"),
        ({"backbone": "resnet51x"}, "no backbone named"),
        ({"backbone": "test_vit"}, "test_vit"),
    ],
)
def test_invalid_config_is_rejected(overrides, message):
    with pytest.raises(GlyphspotError, match=message):
        CaStd(create_detector_config(**overrides))
