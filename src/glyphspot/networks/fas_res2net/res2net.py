"""A small Res2Net (section 3.2) for grayscale input. The paper's full-size ones come from timm."""

from timm.models.res2net import Bottle2neck
from torch import Tensor, nn

from glyphspot.networks.layers import conv_norm

_SCALE = 4


def _create_block(width: int) -> nn.Module:
    block = Bottle2neck(width, width // Bottle2neck.expansion, base_width=64, scale=_SCALE, norm_layer=nn.BatchNorm2d)
    nn.init.constant_(block.get_parameter("bn3.weight"), 0.3)
    return block


class Res2Net(nn.Module):
    def __init__(self, widths: tuple[int, ...], depths: tuple[int, ...], plain_convs: tuple[int, ...]) -> None:
        super().__init__()
        self.channels = list(widths)
        self.levels = nn.ModuleList(
            nn.Sequential(
                conv_norm(in_channels, width, 5 if in_channels == 1 else 3, 2),
                *(conv_norm(width, width, 3) for _ in range(plain_count)),
                *(_create_block(width) for _ in range(depth)),
            )
            for in_channels, width, depth, plain_count in zip(
                (1, *widths[:-1]), widths, depths, plain_convs, strict=True
            )
        )

    def forward(self, features: Tensor) -> list[Tensor]:
        """The feature map of each level, finest first. Every level has stride 2."""
        outputs = []
        for level in self.levels:
            features = level(features)
            outputs.append(features)
        return outputs
