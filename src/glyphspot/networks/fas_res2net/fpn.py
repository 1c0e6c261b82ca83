"""The feature pyramid (section 3.3)."""

from torch import Tensor, nn

from glyphspot.networks.layers import upsample


class FeaturePyramid(nn.Module):
    def __init__(self, widths: list[int], width: int) -> None:
        super().__init__()
        self.laterals = nn.ModuleList(nn.Conv2d(in_channels, width, 1) for in_channels in widths)

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        """The top-down pathway: add the upsampled coarser output to each level. Levels are ordered finest first."""
        outputs = [lateral(level) for lateral, level in zip(self.laterals, levels, strict=True)]
        for index in reversed(range(len(outputs) - 1)):
            outputs[index] = outputs[index] + upsample(outputs[index + 1])
        return outputs
