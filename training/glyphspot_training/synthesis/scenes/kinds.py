"""Every kind of scene, with its percentage of the training data and its generator."""

from collections.abc import Callable

from glyphspot_training.synthesis.scenes import displays, documents, screens, streets
from glyphspot_training.synthesis.scenes.canvas import Canvas
from glyphspot_training.synthesis.scenes.context import Context

SCENE_KINDS: dict[str, tuple[float, Callable[[Context], Canvas]]] = {
    "street": (44, streets.generate_street),
    "displays": (12, displays.generate_displays),
    "form": (11, documents.generate_form),
    "prose": (6, documents.generate_prose),
    "receipt": (4, documents.generate_receipt),
    "vertical_page": (2, documents.generate_vertical_page),
    "sparse_page": (1.5, documents.generate_sparse_page),
    "seals": (1.5, documents.generate_seals),
    "tight_crop": (1, documents.generate_tight_crop),
    "interface": (5, screens.generate_interface),
    "banners": (3, screens.generate_banners),
    "video_frame": (2, screens.generate_video_frame),
    "map": (1, screens.generate_map),
    "negative": (6, streets.generate_negative),
}
