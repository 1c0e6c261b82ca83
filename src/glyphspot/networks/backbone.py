"""A timm network as a source of features at strides 4, 8, 16 and 32."""

from typing import Any, cast

import timm
import torch
from torch import Tensor, nn

from glyphspot.errors import GlyphspotError

_PROBE_SIZE = 64


class Backbone(nn.Module):
    mean: Tensor
    std: Tensor

    def __init__(
        self, name: str, pretrained: bool, drop_last_stage: bool = False, dropped_blocks: tuple[str, ...] = ()
    ) -> None:
        super().__init__()
        # timm also accepts hub names, with which loading a weights file could start a download.
        if ":" in name or not timm.is_model(name):
            raise GlyphspotError(f"timm has no backbone named {name!r}")
        try:
            self.body: Any = timm.create_model(name, pretrained, features_only=True, out_indices=(-4, -3, -2, -1))
            if drop_last_stage:
                cast(nn.Sequential, self.body.blocks)[-1] = nn.Identity()
            for block in dropped_blocks:
                self.body.set_submodule(block, nn.Identity(), strict=True)
            with torch.no_grad():
                levels = self.body.eval()(torch.zeros(1, 3, _PROBE_SIZE, _PROBE_SIZE))
        except Exception as error:  # timm raises many exception types for a failed download or an unsupported model
            hint = "; --start random downloads nothing" if pretrained else ""
            raise GlyphspotError(f"cannot create the backbone {name}: {error}{hint}") from error
        if [level.shape[2:] for level in levels] != [(_PROBE_SIZE // stride,) * 2 for stride in (4, 8, 16, 32)]:
            raise GlyphspotError(f"the backbone {name} does not output feature maps at strides 4, 8, 16 and 32")
        self.channels = [level.shape[1] for level in levels]
        self.body.train()
        self.register_buffer("mean", torch.tensor(timm.data.IMAGENET_DEFAULT_MEAN).view(3, 1, 1) * 255, False)
        self.register_buffer("std", torch.tensor(timm.data.IMAGENET_DEFAULT_STD).view(3, 1, 1) * 255, False)

    def get_stem_layers(self) -> list[nn.Module]:
        """The layers up to stride 4, which hold generic edge filters and are the costliest to train."""
        names = [name for name, _ in self.body.named_modules()]
        last = names.index(self.body.feature_info.module_name()[0])
        return [self.body.get_submodule(name) for name in names[1 : last + 1] if not names[last].startswith(name + ".")]

    def forward(self, pixels: Tensor) -> list[Tensor]:
        """`pixels` is `[B, H, W, 3]` RGB in 0..255, with sides that are multiples of 32."""
        return self.body((pixels.float().permute(0, 3, 1, 2) - self.mean) / self.std)
