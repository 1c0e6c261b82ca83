"""CA-STD's config and presets."""

from dataclasses import dataclass

from glyphspot.geometry.ribbons import POINT_COUNT
from glyphspot.networks.validation import require, require_positive


@dataclass(frozen=True, kw_only=True)
class DetectorConfig:
    backbone: str
    # The last stage of some backbones only widens the features for ImageNet's classifier.
    drop_last_backbone_stage: bool
    # Residual blocks of the backbone to leave out, by their names in timm.
    dropped_blocks: tuple[str, ...]
    width: int
    fine_width: int
    frm: bool
    # If 0, the queries are the peaks of a center heatmap.
    learned_queries: int
    encoder_layers: int
    decoder_layers: int
    # Without learned queries: the stride of the decoder's memory tokens, 16 or 32.
    token_stride: int
    # Without learned queries: whether query content is gathered from the coarse map, which saves a map copy.
    queries_from_coarse: bool
    conditional_attention: bool
    heads: int
    feed_forward_width: int
    # Channels of the two maps that the refiner samples. They cross a process boundary in Triton.
    coarse_channels: int
    fine_channels: int
    # Without CLM and RCLM, a word's outline is its horizontal box.
    clm: bool
    # Whether CLM samples and regresses along each point's normal and tangent, instead of x and y.
    ribbon_frame: bool
    contour_points: int
    contour_width: int
    contour_kernel: int
    contour_dilations: tuple[int, ...]
    contour_steps: int
    # Without ribbon_frame: whether the initial points are uniform along the box's perimeter, instead of a quarter
    # on each side. A weights file may omit this field.
    uniform_sampling: bool = False

    def __post_init__(self) -> None:
        require_positive(self, allow_zero=("learned_queries", "encoder_layers"))
        require(self.width % 4 == self.width % self.heads == 0, "width must be a multiple of 4 and of heads")
        require(self.token_stride in (16, 32), "token_stride is 16 or 32")
        require(self.contour_points % 4 == 0, "contour_points must be a multiple of 4")
        require(
            not self.ribbon_frame or self.contour_points == POINT_COUNT,
            f"ribbon_frame needs contour_points={POINT_COUNT}",
        )
        require(
            self.learned_queries or (self.conditional_attention and not self.encoder_layers and self.fine_channels > 1),
            "without learned_queries there is no encoder, attention is conditional, and fine_channels is 2 or more",
        )


PRESETS = {
    "fast": DetectorConfig(
        backbone="mobilenetv4_conv_small.e2400_r224_in1k",
        drop_last_backbone_stage=True,
        dropped_blocks=("blocks.2.1", "blocks.2.3", "blocks.3.1", "blocks.3.3"),
        width=64,
        fine_width=16,
        frm=True,
        learned_queries=0,
        encoder_layers=0,
        decoder_layers=1,
        token_stride=32,
        queries_from_coarse=True,
        conditional_attention=True,
        heads=4,
        feed_forward_width=192,
        coarse_channels=48,
        fine_channels=8,
        clm=True,
        ribbon_frame=True,
        contour_points=POINT_COUNT,
        contour_width=64,
        contour_kernel=3,
        contour_dilations=(1, 2, 4),
        contour_steps=1,
    ),
    "paper": DetectorConfig(
        backbone="resnet50.a1_in1k",
        drop_last_backbone_stage=False,
        dropped_blocks=(),
        width=256,
        fine_width=256,
        frm=True,
        learned_queries=300,
        encoder_layers=6,
        decoder_layers=6,
        token_stride=32,
        queries_from_coarse=False,
        conditional_attention=True,
        heads=8,
        feed_forward_width=2048,
        coarse_channels=64,
        fine_channels=32,
        clm=True,
        ribbon_frame=False,
        contour_points=64,
        contour_width=128,
        contour_kernel=9,
        contour_dilations=(1, 1, 1, 2, 2, 4, 4),
        contour_steps=2,
        uniform_sampling=True,
    ),
}
