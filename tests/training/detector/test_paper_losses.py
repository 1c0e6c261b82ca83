"""The papers' losses, ablations, augmentation and optimizers."""

from itertools import permutations

import numpy as np
import pytest
import torch

from glyphspot.geometry.overlaps import to_shapes
from glyphspot.networks.ca_std.decoder import Proposals
from glyphspot.networks.ca_std.model import CaStd
from glyphspot.networks.fas_res2net.model import FasRes2Net
from glyphspot_training.classifier.edge_flow import compute_edge_flow, edge_flow_picture
from glyphspot_training.detector.augment import CropLabels
from glyphspot_training.detector.losses import compute_detector_losses
from glyphspot_training.detector.matcher import FAST_COST, PAPER_COST, match, paper_box_loss
from glyphspot_training.detector.paper_losses import copy_move_negatives, hungarian_loss
from glyphspot_training.detector.targets import collate_crops
from glyphspot_training.loop import Task
from glyphspot_training.metrics import compute_coverage
from glyphspot_training.optimizer import make_optimizers
from glyphspot_training.recipes import RECIPES
from helpers import create_arc_ribbon, create_box_ribbon
from networks.small_configs import create_classifier_config, create_detector_config

DETECTOR_ROWS = [
    {"frm": frm, "conditional_attention": conditional, "clm": clm}
    for conditional, clm in (("false", "false"), ("true", "false"), ("true", "true"))
    for frm in ("false", "true")
]
MIXED_WITH_FAST = [{"ribbon_frame": "true", "contour_points": "24"}, {"learned_queries": "0", "encoder_layers": "0"}]
CLASSIFIER_ROWS = [
    {"fpn": "false", "asff": "false", "swin_blocks": "0", "gmp": "false", "embedding": "false"},
    {"asff": "false", "swin_blocks": "0", "gmp": "false"},
    *({"swin_blocks": str(blocks), "gmp": "false"} for blocks in range(5)),
    {},
]


def create_crop(*words):
    return CropLabels((128, 96), np.float32(words).reshape(-1, 24, 2), [])


def create_batch(crops):
    pixels = np.random.default_rng(0).integers(256, size=(96, 128, 3), dtype=np.uint8)
    return collate_crops((pixels, crop) for crop in crops)


@pytest.mark.parametrize("cost", [FAST_COST, PAPER_COST])
@pytest.mark.parametrize("seed", range(10))
def test_matcher_matches_brute_force(seed, cost):
    torch.manual_seed(seed)
    logits, boxes, targets = torch.randn(5), torch.rand(5, 4) + 0.1, torch.rand(3, 4) + 0.1

    def compute_total_cost(queries, words):
        return (cost.boxes(boxes[queries], targets[words]) - cost.class_weight * logits[queries].sigmoid()).sum().item()

    min_cost = min(compute_total_cost(list(queries), [0, 1, 2]) for queries in permutations(range(5), 3))
    assert compute_total_cost(*match(logits, boxes, targets, cost)) == pytest.approx(min_cost, abs=1e-5)


def test_box_loss_implements_equation_20():
    # The gap is one box width: L1 is 0.4, IoU is 0, and a third of the enclosing box is empty.
    loss = paper_box_loss(torch.tensor([0.2, 0.5, 0.2, 0.2]), torch.tensor([0.6, 0.5, 0.2, 0.2]))
    assert loss.item() == pytest.approx(5 * 0.4 + 2 * (1 + 1 / 3))


def test_hungarian_loss_is_order_invariant_and_penalizes_duplicates():
    words = torch.tensor([[0.2, 0.2, 0.2, 0.1], [0.7, 0.6, 0.3, 0.1]])

    def compute_loss(logits, is_valid=(True,) * 3):
        proposals = Proposals(torch.tensor([logits]), words[[1, 0, 0]][None])
        return hungarian_loss(proposals, [words], torch.tensor([is_valid]))[0].item()

    assert compute_loss([20.0, 20, -20]) == compute_loss([20.0, -20, 20]) == pytest.approx(0, abs=1e-5)
    assert compute_loss([20.0, 20, 10]) > 0.4
    assert compute_loss([20.0, 20, 10], is_valid=(True, True, False)) == pytest.approx(0, abs=1e-5)


@pytest.mark.parametrize("seed", range(10))
def test_negatives_are_translated_copies_inside_crop_and_off_text(seed):
    torch.manual_seed(seed)
    crop = create_crop(create_box_ribbon(5, 5, 70, 25), create_arc_ribbon((90, 70), 20, 10))
    negatives = copy_move_negatives(crop.words, crop)
    np.testing.assert_allclose(np.ptp(negatives - crop.words, axis=1), 0, atol=1e-3)
    assert ((negatives >= 0) & (negatives <= (128, 96))).all()
    assert compute_coverage(to_shapes(negatives), to_shapes(crop.words)).max() <= 0.1


@pytest.mark.parametrize("row", DETECTOR_ROWS + MIXED_WITH_FAST, ids=str)
def test_every_detector_ablation_has_finite_gradients(row):
    torch.manual_seed(0)
    model = CaStd(create_detector_config(**row))
    losses = compute_detector_losses(
        model,
        create_batch(
            [create_crop(create_box_ribbon(5, 5, 70, 25), create_arc_ribbon((90, 70), 20, 10)), create_crop()]
        ),
    )
    assert ({"corner", "evolution", "contour_score"} <= losses.keys()) == model.config.clm
    sum(losses.values()).backward()
    trained = [*model.detector.decoder.parameters(), *model.refiner.parameters()]
    assert all(weight.grad.isfinite().all() for weight in trained)
    assert sum(compute_detector_losses(model, create_batch([create_crop()] * 2)).values()).isfinite()


def test_classifier_ablations_are_distinct_and_use_all_parameters():
    sizes = set()
    for row in CLASSIFIER_ROWS:
        model = FasRes2Net(create_classifier_config(**row))
        torch.cat(model(torch.rand(2, 32, 64, 3) * 255), 1).square().sum().backward()
        assert [name for name, weight in model.named_parameters() if weight.grad is None] == []
        sizes.add(sum(weight.numel() for weight in model.parameters()))
    assert len(sizes) == len(CLASSIFIER_ROWS)


def test_hungarian_loss_is_unweighted_sum_over_queries():
    words = torch.tensor([[0.2, 0.2, 0.2, 0.1], [0.7, 0.6, 0.3, 0.1]])
    proposals = Proposals(torch.zeros(1, 3), words[[1, 0, 0]][None])
    loss, _ = hungarian_loss(proposals, [words], torch.ones(1, 3, dtype=torch.bool))
    assert loss.item() == pytest.approx(3 * np.log(2), abs=1e-5)


def test_evolution_loss_supervises_only_last_contour():
    torch.manual_seed(0)
    model, outputs = CaStd(create_detector_config()), []
    model.refiner.register_forward_hook(lambda _module, _inputs, output: outputs.append(output))
    loss = compute_detector_losses(model, create_batch([create_crop(create_arc_ribbon((90, 70), 20, 10))] * 2))[
        "evolution"
    ]
    first, last = torch.autograd.grad(loss, outputs[0].contours[1:])
    # An untrained step is the identity, so a loss term on the first contour would make its gradient differ.
    assert last.any()
    torch.testing.assert_close(first, last)


def test_paper_optimizers_and_schedule():
    model = CaStd(create_detector_config())
    [adamw], [sgd] = (make_optimizers(model, RECIPES[name, "paper"]) for name in ("detector", "classifier"))
    assert (type(adamw), adamw.defaults["weight_decay"]) == (torch.optim.AdamW, 1e-4)
    assert (type(sgd), sgd.defaults["momentum"], sgd.defaults["weight_decay"]) == (torch.optim.SGD, 0.9, 1e-4)
    assert [RECIPES[name, "paper"].gradient_limit for name in ("detector", "classifier")] == [np.inf] * 2
    assert RECIPES["classifier", "paper"].class_balance == 0
    ten_batches = Task("detector", model, RECIPES["detector", "paper"], None, None, sample_count=80).create_schedule(0)
    assert ten_batches.steps == 500
    assert [ten_batches.get_learning_rate(step) for step in (0, 399, 400, 499)] == pytest.approx(
        [2e-4, 2e-4, 2e-5, 2e-5]
    )


@pytest.mark.parametrize("shape", [(48, 64), (48, 64, 3)])
def test_edge_flow_points_toward_edge_from_both_sides(shape):
    crop = np.zeros(shape, np.uint8)
    crop[:, 32:] = 200
    horizontal_flow = compute_edge_flow(crop)[24].real
    assert (horizontal_flow[30:32] > 1).all() and (horizontal_flow[32:34] < -1).all()
    image = edge_flow_picture(crop)
    assert (image.shape, image[:, 31].min() > 200, image[:, :20].max()) == (shape, True, 0)
