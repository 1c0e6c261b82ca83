"""The two stages of CA-STD, which are trained and stored together and exported separately."""

from torch import nn

from glyphspot.networks.ca_std.config import DetectorConfig
from glyphspot.networks.ca_std.detector import Detector
from glyphspot.networks.ca_std.paper_detector import PaperDetector
from glyphspot.networks.ca_std.refiner import ContourRefiner


class CaStd(nn.Module):
    def __init__(self, config: DetectorConfig, pretrained: bool = False) -> None:
        super().__init__()
        self.config = config
        self.detector = PaperDetector(config, pretrained) if config.learned_queries else Detector(config, pretrained)
        self.refiner = ContourRefiner(config)
