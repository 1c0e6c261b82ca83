"""The `paper` presets with every module present, but small enough for quick tests."""

from pathlib import Path

from glyphspot.networks.ca_std import config as detector
from glyphspot.networks.fas_res2net import config as classifier
from glyphspot_training.settings import apply_overrides

# Small weights files, checkpoints and network outputs, all written by Glyphspot 0.3.0.
FORMAT_2_DIRECTORY = Path(__file__).parent / "format_2"

SMALL_SETTINGS = {
    "detector": {
        "backbone": "test_resnet",
        "width": "32",
        "fine_width": "16",
        "learned_queries": "12",
        "encoder_layers": "1",
        "decoder_layers": "2",
        "heads": "2",
        "feed_forward_width": "32",
        "coarse_channels": "8",
        "fine_channels": "8",
        "contour_points": "16",
        "contour_width": "8",
        "contour_dilations": "1,2",
    },
    "classifier": {
        "backbone": "test_resnet",
        "window_height": "32",
        "window_width": "64",
        "pyramid_width": "8",
        "swin_width": "8",
        "swin_window": "4",
        "classifier_width": "16",
    },
}


def create_detector_config(**overrides):
    return apply_overrides(detector.PRESETS["paper"], SMALL_SETTINGS["detector"] | overrides)


def create_classifier_config(**overrides):
    return apply_overrides(classifier.PRESETS["paper"], SMALL_SETTINGS["classifier"] | overrides)
