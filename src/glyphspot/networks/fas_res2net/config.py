"""FAS-Res2Net's config and presets."""

from dataclasses import dataclass, replace

from glyphspot.network_specs import WindowSpec
from glyphspot.networks.validation import require, require_positive
from glyphspot.scripts import SCRIPTS

LEVEL_COUNT = 4
CHARACTER_CLASS_COUNT = 1664
_MIN_CHARACTER_CLASS_COUNT = 1024


@dataclass(frozen=True, kw_only=True)
class ClassifierConfig:
    scripts: tuple[str, ...]
    window_height: int
    window_width: int
    # A timm model, which takes RGB. If empty, a small grayscale Res2Net with the following widths and depths.
    backbone: str
    widths: tuple[int, ...]
    depths: tuple[int, ...]
    # Plain 3x3 convolutions before each level's Res2Net blocks.
    plain_convs: tuple[int, ...]
    fpn: bool
    first_level: int  # the finest level in the pyramid
    pyramid_width: int
    asff: bool
    # The levels at which ASFF fuses the pyramid. The results are concatenated at the coarsest of them.
    fused_levels: tuple[int, ...]
    # True: the Swin blocks are a parallel branch on the image. False: they follow the fused features.
    swin_branch: bool
    swin_width: int
    swin_blocks: int
    swin_heads: int
    swin_window: int
    # The convolutional classifier with global max pooling; otherwise the linear one.
    gmp: bool
    classifier_width: int
    classifier_depth: int
    # Class count of an auxiliary training head that predicts the character in each column.
    letters: int
    # A weights file may omit the following fields.
    # Hidden width of the linear classifier, on the flattened map. 0: one layer after global average pooling.
    linear_width: int = 0
    # Whether a 1x1 convolution projects the features to the classifier's input width.
    embedding: bool = True

    def __post_init__(self) -> None:
        require_positive(
            self,
            allow_zero=(
                "depths",
                "plain_convs",
                "first_level",
                "fused_levels",
                "swin_blocks",
                "letters",
                "linear_width",
            ),
        )
        require(0 < len(set(self.scripts)) == len(self.scripts), "scripts must be non-empty and unique")
        require(
            len(self.widths) == len(self.depths) == len(self.plain_convs) == LEVEL_COUNT,
            f"widths, depths and plain_convs need {LEVEL_COUNT} numbers each",
        )
        require(
            self.fused_levels and self.first_level <= min(self.fused_levels) <= max(self.fused_levels) < LEVEL_COUNT,
            f"fused_levels must be from first_level to {LEVEL_COUNT - 1}",
        )
        require(
            not self.letters or (self.gmp and self.letters >= _MIN_CHARACTER_CLASS_COUNT),
            f"letters is 0 or, with gmp, {_MIN_CHARACTER_CLASS_COUNT} or more",
        )
        require(self.embedding or not self.swin_blocks, "swin_blocks needs embedding")
        require(self.fpn or not self.asff, "asff needs fpn")
        require(
            not self.swin_branch or (self.backbone and max(self.fused_levels) > 0),
            "swin_branch needs a backbone, and a fused level above 0",
        )
        require(self.swin_width % self.swin_heads == 0, "swin_width must be a multiple of swin_heads")
        require(
            self.window_height % 32 == self.window_width % 32 == 0,
            "window_height and window_width must be multiples of 32",
        )

    @property
    def window_spec(self) -> WindowSpec:
        return WindowSpec(self.window_height, self.window_width, colour=bool(self.backbone))


PRESETS = {
    "fast": ClassifierConfig(
        scripts=SCRIPTS,
        window_height=32,
        window_width=96,
        backbone="",
        widths=(24, 64, 112, 128),
        depths=(0, 0, 1, 1),
        plain_convs=(0, 1, 1, 0),
        fpn=True,
        first_level=2,
        pyramid_width=112,
        asff=True,
        fused_levels=(2,),
        swin_branch=False,
        swin_width=112,
        swin_blocks=0,
        swin_heads=2,
        swin_window=4,
        gmp=True,
        classifier_width=128,
        classifier_depth=1,
        letters=CHARACTER_CLASS_COUNT,
    ),
    "paper": ClassifierConfig(
        scripts=SCRIPTS,
        window_height=384,
        window_width=384,
        backbone="res2net50_26w_4s.in1k",
        widths=(24, 64, 96, 128),
        depths=(0, 1, 2, 1),
        plain_convs=(0, 0, 0, 0),
        fpn=True,
        first_level=0,
        pyramid_width=256,
        asff=True,
        fused_levels=(0, 1, 2, 3),
        swin_branch=True,
        swin_width=128,
        swin_blocks=2,
        swin_heads=4,
        swin_window=12,
        gmp=True,
        classifier_width=384,
        classifier_depth=2,
        letters=0,
        linear_width=128,
    ),
}
# The cascade's second stage, and a teacher for `fast`.
PRESETS["large"] = replace(
    PRESETS["fast"],
    widths=(32, 96, 144, 112),
    depths=(0, 1, 2, 1),
    plain_convs=(1, 1, 1, 0),
    first_level=1,
    swin_width=128,
    swin_blocks=2,
    swin_heads=4,
    classifier_width=160,
)
