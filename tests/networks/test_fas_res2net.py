"""The behavior of each FAS-Res2Net module."""

from dataclasses import replace

import pytest
import torch
from timm.models.res2net import Bottle2neck

from glyphspot.networks.fas_res2net.asff import AdaptiveSpatialFeatureFusion
from glyphspot.networks.fas_res2net.classifiers import ConvolutionalClassifier
from glyphspot.networks.fas_res2net.config import PRESETS
from glyphspot.networks.fas_res2net.fpn import FeaturePyramid
from glyphspot.networks.fas_res2net.model import FasRes2Net
from glyphspot.networks.fas_res2net.swin import swin_blocks
from networks.small_configs import create_classifier_config


@pytest.fixture(autouse=True)
def seed_torch():
    torch.manual_seed(0)


@pytest.mark.parametrize(("depth", "blocks"), [(50, 16), (101, 33)])
def test_paper_preset_matches_published_architecture(depth, blocks):
    model = FasRes2Net(replace(PRESETS["paper"], backbone=f"res2net{depth}_26w_4s.in1k")).eval()
    assert sum(isinstance(part, Bottle2neck) for part in model.modules()) == blocks
    assert (len(model.asff), len(model.branch.blocks)) == (4, 2)
    table_1 = [tuple(part.weight.shape) for part in model.classifier.modules() if isinstance(part, torch.nn.Conv2d)]
    assert table_1 == [(384, 512, 3, 3), (384, 384, 3, 3), (29 + 4, 384, 1, 1)]
    with torch.no_grad():
        assert [output.shape for output in model(torch.zeros(1, 384, 384, 3))] == [(1, 29), (1, 4)]


def test_linear_classifier_has_more_parameters_than_convolutional():
    linear, convolutional = (
        FasRes2Net(replace(PRESETS["paper"], backbone="test_resnet", gmp=gmp)).classifier for gmp in (False, True)
    )
    assert sum(map(torch.numel, linear.parameters())) > sum(map(torch.numel, convolutional.parameters()))


def test_table_3_baseline_has_only_backbone_and_classifier():
    config = create_classifier_config(fpn="false", asff="false", swin_blocks="0", gmp="false", embedding="false")
    assert {name.split(".")[0] for name in FasRes2Net(config).state_dict()} == {"res2net", "classifier"}


def test_pyramid_propagates_only_from_coarse_to_fine():
    levels = [torch.randn(1, 3, side, side, requires_grad=True) for side in (8, 4, 2, 1)]
    for index, output in enumerate(FeaturePyramid([3] * 4, 4)(levels)):
        sources = torch.autograd.grad(output.sum(), levels, retain_graph=True, allow_unused=True)
        assert [source is not None for source in sources] == [level >= index for level in range(4)]


@pytest.mark.parametrize("target", range(4))
def test_asff_weights_sum_to_one(target):
    asff = AdaptiveSpatialFeatureFusion(8, 4, target)
    levels = [torch.randn(2, 8, side, side) for side in (16, 8, 4, 2)]
    assert asff(levels).shape == levels[target].shape
    asff.resizers = torch.nn.ModuleList(torch.nn.Identity() for _ in range(4))
    torch.testing.assert_close(asff([levels[target]] * 4), levels[target])


@pytest.mark.parametrize(("blocks", "receptive_field"), [(1, 4), (2, 8), (3, 8), (4, 12)])
def test_only_shifted_swin_blocks_attend_across_windows(blocks, receptive_field):
    tokens = torch.randn(1, 8, 16, 8, requires_grad=True)
    swin = swin_blocks(create_classifier_config(swin_blocks=str(blocks)), 4, 4, torch.nn.GELU)
    swin(tokens)[0, 3, 3].square().sum().backward()
    assert tokens.grad[0, 3].any(-1).tolist() == [column < receptive_field for column in range(16)]


def test_global_max_pooling_is_translation_invariant():
    def classify(features):
        return network(features)[0]

    network, features = ConvolutionalClassifier(4, 8, 2, 5).eval(), torch.zeros(1, 4, 12, 24)
    features[..., 6, 6] = 10 * torch.randn(4)
    torch.testing.assert_close(classify(features.roll(10, 3)), classify(features))
    torch.testing.assert_close(classify(features + features.roll(10, 3)), classify(features))
    assert not torch.allclose(classify(features), classify(0 * features))


@pytest.mark.parametrize("gmp", ["true", "false"])
def test_adding_scripts_preserves_existing_logits(gmp):
    model, windows = FasRes2Net(create_classifier_config(gmp=gmp)).eval(), torch.rand(3, 32, 64, 3) * 255
    (scripts, orientations), (extended_scripts, extended_orientations) = (
        model(windows),
        model.add_scripts(("Cher", "Tfng")).eval()(windows),
    )
    assert extended_scripts.shape == (3, 31)
    torch.testing.assert_close((extended_scripts[:, :29], extended_orientations), (scripts, orientations))
    assert extended_scripts.argmax(1).tolist() == scripts.argmax(1).tolist()
