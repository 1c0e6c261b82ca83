"""The two classifiers that section 3.5 compares.

Each maps `[N, C, H, W]` features to `[N, class_count]` logits, and also returns the last hidden feature map.
"""

from torch import Tensor, nn

from glyphspot.networks.layers import conv_norm


class ConvolutionalClassifier(nn.Module):
    """Table 1 and equation 7: a score map per class, then global max pooling."""

    def __init__(self, in_channels: int, width: int, depth: int, class_count: int) -> None:
        super().__init__()
        hidden = (conv_norm(width if layer else in_channels, width, 3) for layer in range(depth))
        self.maps = nn.Sequential(*hidden, nn.Conv2d(width, class_count, 1))

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        for layer in self.maps:
            hidden_features, features = features, layer(features)
        return features.flatten(2).max(2).values, hidden_features


class LinearClassifier(nn.Module):
    """Fully connected layers on the flattened map. With `hidden_width=0`, one layer on its global average."""

    def __init__(self, in_channels: int, cell_count: int, hidden_width: int, class_count: int) -> None:
        super().__init__()
        self.hidden = nn.Linear(in_channels * cell_count, hidden_width) if hidden_width else None
        self.linear = nn.Linear(hidden_width or in_channels, class_count)

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        vector = self.hidden(features.flatten(1)).relu() if self.hidden else features.mean((2, 3))
        return self.linear(vector), features
