"""The Swin transformer encoding blocks (section 3.4, equations 3 to 6)."""

from timm.models.swin_transformer import PatchMerging, SwinTransformerBlock
from torch import Tensor, nn

from glyphspot.networks.fas_res2net.config import ClassifierConfig

_PATCH_SIZE = 4


def swin_blocks(config: ClassifierConfig, stride: int, mlp_ratio: int, activation: type[nn.Module]) -> nn.Sequential:
    """Blocks on `[N, H, W, C]` tokens. Every second one shifts its windows by half their side."""
    return nn.Sequential(
        *(
            SwinTransformerBlock(
                config.swin_width,
                (config.window_height // stride, config.window_width // stride),
                config.swin_heads,
                window_size=config.swin_window,
                shift_size=index % 2 * (config.swin_window // 2),
                mlp_ratio=mlp_ratio,
                act_layer=activation,
            )
            for index in range(config.swin_blocks)
        )
    )


class SwinBranch(nn.Module):
    """Patch partition, linear embedding, the blocks, and patch merging."""

    STRIDE = 2 * _PATCH_SIZE

    def __init__(self, config: ClassifierConfig) -> None:
        super().__init__()
        self.patches = nn.Conv2d(3, config.swin_width, _PATCH_SIZE, _PATCH_SIZE)
        self.norm = nn.LayerNorm(config.swin_width)
        self.blocks = swin_blocks(config, _PATCH_SIZE, 4, nn.GELU)
        self.merge = PatchMerging(config.swin_width)

    def forward(self, image: Tensor) -> Tensor:
        """`[N, 3, H, W]` to `[N, 2 * swin_width, H/8, W/8]`."""
        tokens = self.norm(self.patches(image).permute(0, 2, 3, 1))
        return self.merge(self.blocks(tokens)).permute(0, 3, 1, 2)
