"""FAS-Res2Net, with an additional output for the word's orientation."""

from dataclasses import replace

import torch
from torch import Tensor, nn
from torch.nn import functional

from glyphspot.network_specs import ORIENTATION_COUNT
from glyphspot.networks.backbone import Backbone
from glyphspot.networks.fas_res2net.asff import AdaptiveSpatialFeatureFusion
from glyphspot.networks.fas_res2net.classifiers import ConvolutionalClassifier, LinearClassifier
from glyphspot.networks.fas_res2net.config import LEVEL_COUNT, ClassifierConfig
from glyphspot.networks.fas_res2net.fpn import FeaturePyramid
from glyphspot.networks.fas_res2net.res2net import Res2Net
from glyphspot.networks.fas_res2net.swin import SwinBranch, swin_blocks
from glyphspot.networks.layers import conv_norm


def _downsample(features: Tensor, factor: int) -> Tensor:
    return features if factor == 1 else functional.avg_pool2d(features, factor)


class FasRes2Net(nn.Module):
    def __init__(self, config: ClassifierConfig, pretrained: bool = False) -> None:
        super().__init__()
        self.config = config
        self.res2net = (
            Backbone(config.backbone, pretrained)
            if config.backbone
            else Res2Net(config.widths, config.depths, config.plain_convs)
        )
        self.levels = config.fused_levels if config.fpn else (LEVEL_COUNT - 1,)
        self.stride = (4 if config.backbone else 2) * 2 ** max(self.levels)
        channels, width = self.res2net.channels[config.first_level :], config.pyramid_width
        self.fpn = FeaturePyramid(channels, width) if config.fpn else nn.Identity()
        self.asff = nn.ModuleList(
            AdaptiveSpatialFeatureFusion(width, len(channels), level - config.first_level)
            for level in self.levels
            if config.asff
        )
        # The Swin branch, where there is one, supplies half of the classifier's input.
        embedding_width = config.swin_width * (4 if config.swin_branch else 1)
        has_branch = config.swin_branch and config.swin_blocks > 0
        fused_width = width * len(self.levels) if config.fpn else channels[-1]
        embedding_width = embedding_width if config.embedding else fused_width
        self.embed = (
            conv_norm(fused_width, embedding_width // 2 if has_branch else embedding_width, relu=False)
            if config.embedding
            else nn.Identity()
        )
        self.branch = SwinBranch(config) if has_branch else None
        self.swin = nn.Identity() if config.swin_branch else swin_blocks(config, self.stride, 2, nn.ReLU)
        class_count = len(config.scripts) + ORIENTATION_COUNT
        cell_count = (config.window_height // self.stride) * (config.window_width // self.stride)
        self.classifier = (
            ConvolutionalClassifier(embedding_width, config.classifier_width, config.classifier_depth, class_count)
            if config.gmp
            else LinearClassifier(embedding_width, cell_count, config.linear_width, class_count)
        )
        self.spell = nn.Linear(config.classifier_width, config.letters) if config.letters else None

    def forward(self, windows: Tensor) -> tuple[Tensor, Tensor]:
        """`[N, *window_spec.shape]` windows in 0..255 to `[N, scripts]` and `[N, 4]` logits.

        The second output is the corner, clockwise from the window's top-left, at which the upright word starts.
        """
        logits, _ = self._classify(windows)
        return logits[:, :-ORIENTATION_COUNT], logits[:, -ORIENTATION_COUNT:]

    def forward_with_characters(self, windows: Tensor) -> list[Tensor]:
        """For training: script and orientation logits in one tensor, then any `[N, columns, classes]` logits."""
        logits, features = self._classify(windows)
        return [logits, self.spell(features.mean(2).transpose(1, 2))] if self.spell else [logits]

    def _classify(self, windows: Tensor) -> tuple[Tensor, Tensor]:
        first_level = self.config.first_level
        image = (windows.float() - 128) / 64
        image = (image if self.config.backbone else image.unsqueeze(-1)).permute(0, 3, 1, 2)
        pyramid = self.fpn(self.res2net(windows if self.config.backbone else image)[first_level:])
        fused = [fuse(pyramid) for fuse in self.asff] or [pyramid[level - first_level] for level in self.levels]
        aligned = [
            _downsample(level_features, 2 ** (max(self.levels) - level))
            for level_features, level in zip(fused, self.levels, strict=True)
        ]
        features = self.embed(torch.cat(aligned, 1))
        if self.branch:
            features = torch.cat([features, _downsample(self.branch(image), self.stride // SwinBranch.STRIDE)], 1)
        return self.classifier(self.swin(features.permute(0, 2, 3, 1)).permute(0, 3, 1, 2))

    def reset_character_head(self, class_count: int) -> None:
        """Replace the auxiliary head by one of zeros, which at first passes no gradient to the shared layers."""
        self.config = replace(self.config, letters=class_count)
        self.spell = nn.Linear(self.config.classifier_width, class_count)
        for parameter in self.spell.parameters():
            nn.init.zeros_(parameter)

    def add_scripts(self, added: tuple[str, ...]) -> "FasRes2Net":
        """A copy with outputs for `added`. Their weights are the mean over scripts, so the argmax is unchanged."""
        extended = FasRes2Net(replace(self.config, scripts=self.config.scripts + added))
        state = self.state_dict()
        for name, extended_tensor in extended.state_dict().items():
            if extended_tensor.shape != state[name].shape:
                scripts, orientations = state[name][:-ORIENTATION_COUNT], state[name][-ORIENTATION_COUNT:]
                added_rows = scripts.mean(0, keepdim=True).repeat_interleave(len(added), 0)
                state[name] = torch.cat([scripts, added_rows, orientations])
        extended.load_state_dict(state)
        return extended
