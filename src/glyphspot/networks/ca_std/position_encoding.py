"""Two-dimensional sinusoidal positions (section 3.2 and equation 7)."""

import math

import torch
from torch import Tensor

# Minimum and maximum wavelengths. Pixel positions do not depend on tile size; the paper's are in [0, 1].
PIXEL_WAVELENGTHS, NORMALIZED_WAVELENGTHS = (48.0, 3072.0), (1.0, 10000.0)


def sinusoidal(points: Tensor, width: int, wavelength_range: tuple[float, float]) -> Tensor:
    """`[..., 2]` to `[..., width]`."""
    wavelengths = torch.logspace(
        math.log10(wavelength_range[0]), math.log10(wavelength_range[1]), width // 4, device=points.device
    )
    angles = (points.unsqueeze(-1) * (2 * math.pi / wavelengths)).flatten(-2)
    return torch.cat([angles.sin(), angles.cos()], -1)


def get_cell_centers(features: Tensor, stride: int, cells: Tensor | None = None) -> Tensor:
    """`[..., 2]` pixel positions of a `[B, C, H, W]` map's cells: those at the row-major indices `cells`, or all."""
    height, width = features.shape[2:]
    flat_position = (torch.arange(height * width, device=features.device) if cells is None else cells).float() + 0.5
    row = (flat_position / width).floor()
    return torch.stack([flat_position - row * width, row + 0.5], -1) * stride


def get_map_size(features: Tensor, stride: int) -> Tensor:
    """The width and height in pixels that a `[B, C, H, W]` map spans. It stays dynamic in an exported graph."""
    # Created on the device, as a CUDA graph cannot capture a host-to-device copy.
    cell = torch.full((), stride, dtype=torch.float32, device=features.device)
    return torch.stack([cell * features.shape[3], cell * features.shape[2]])


def positional_encoding(features: Tensor) -> Tensor:
    """Equation 2's P for a `[B, C, H, W]` map, as `[H * W, C]`."""
    return sinusoidal(
        get_cell_centers(features, 1) / get_map_size(features, 1), int(features.shape[1]), NORMALIZED_WAVELENGTHS
    )
