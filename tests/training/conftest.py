import pytest

from glyphspot_training.labels import Label
from glyphspot_training.readers.plain import write_labels
from helpers import WORDS, render_sign, render_text_image


@pytest.fixture(scope="session")
def directories(tmp_path_factory):
    """A small training dataset for each network."""
    images, crops = tmp_path_factory.mktemp("photos"), tmp_path_factory.mktemp("crops")
    image, outlines = render_sign()
    image.save(images / "sign.JPG")
    write_labels(images / "sign.txt", [Label(outline, "word") for outline in outlines])
    for script, texts in (("Latn", WORDS), ("Zyyy", [str(7**power) for power in range(3, 9)])):
        (crops / script).mkdir()
        for text in texts:
            image, [outline] = render_text_image((300, 100), [(text, 20, 20)], 40)
            image.crop(outline[[0, 2]].ravel().tolist()).save(crops / script / f"{text}.png")
    return {"detector": images, "classifier": crops}
