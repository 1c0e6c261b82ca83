"""The Feature Refinement Module (section 3.1): an upsampling pathway, then a downsampling one."""

from torch import Tensor, nn

from glyphspot.networks.ca_std.config import DetectorConfig
from glyphspot.networks.layers import conv_norm, upsample


def _create_separable_conv(width: int, kernel_size: int, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(
        conv_norm(width, width, kernel_size, stride, groups=width, relu=False), conv_norm(width, width)
    )


class Reduction(nn.Module):
    """The 1x1 convolutions that reduce the backbone's channels. Alone, they are the ablation's baseline."""

    def __init__(self, channels: list[int], width: int, fine_width: int, last_stride: int) -> None:
        super().__init__()
        self.reduce4 = conv_norm(channels[0], fine_width, relu=False)
        self.reduce8, self.reduce16, self.reduce32 = (conv_norm(count, width, relu=False) for count in channels[1:])
        self.last_stride = last_stride

    def forward(self, levels: list[Tensor]) -> tuple[Tensor, Tensor, Tensor]:
        """The backbone's four levels to maps at strides 4, 8 and `last_stride` (16 or 32)."""
        last = self.reduce16(levels[2]) if self.last_stride == 16 else self.reduce32(levels[3])
        return self.reduce4(levels[0]), self.reduce8(levels[1]), last


class FeatureRefinementModule(Reduction):
    """The downsampling pathway runs from stride 4 to 32, or with `last_stride=16` only from 8 to 16."""

    def __init__(self, channels: list[int], width: int, fine_width: int, last_stride: int) -> None:
        super().__init__(channels, width, fine_width, last_stride)
        self.context32 = _create_separable_conv(width, 5)
        self.up16 = conv_norm(width, width, 3)
        self.up8 = conv_norm(width, width, 3)
        self.narrow8 = conv_norm(width, fine_width, relu=False)
        self.up4 = conv_norm(fine_width, fine_width, 3)
        self.down8 = _create_separable_conv(width, 3, stride=2)
        self.down16 = conv_norm(width, width, 3)
        if last_stride == 32:
            self.from4 = nn.Sequential(
                _create_separable_conv(fine_width, 3, stride=2), conv_norm(fine_width, width, relu=False)
            )
            self.from16 = _create_separable_conv(width, 3, stride=2)
            self.merge8, self.merge32 = _create_separable_conv(width, 3), _create_separable_conv(width, 3)

    def forward(self, levels: list[Tensor]) -> tuple[Tensor, Tensor, Tensor]:
        stride32 = self.context32(self.reduce32(levels[3]))
        stride16 = self.up16(self.reduce16(levels[2]) + upsample(stride32))
        stride8 = self.up8(self.reduce8(levels[1]) + upsample(stride16))
        stride4 = self.up4(self.reduce4(levels[0]) + upsample(self.narrow8(stride8)))
        if self.last_stride == 32:
            stride8 = self.merge8(stride8 + self.from4(stride4))
        stride16 = self.down16(stride16 + self.down8(stride8))
        return stride4, stride8, stride16 if self.last_stride == 16 else self.merge32(stride32 + self.from16(stride16))


def create_frm(config: DetectorConfig, channels: list[int], last_stride: int) -> Reduction:
    module_class = FeatureRefinementModule if config.frm else Reduction
    return module_class(channels, config.width, config.fine_width, last_stride)
