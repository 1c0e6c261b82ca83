import numpy as np
import pytest

from glyphspot import SCRIPTS
from glyphspot_training.classifier.ambiguity import get_script_target


@pytest.mark.parametrize(
    ("visible_text", "script", "expected"),
    [
        ("ТОР", "Cyrl", ["Latn", "Cyrl", "Grek"]),  # noqa: RUF001
        ("СОК", "Cyrl", ["Latn", "Cyrl"]),  # noqa: RUF001
        ("ΠΟΤ", "Grek", ["Cyrl", "Grek"]),
        ("ДОМ", "Cyrl", ["Cyrl"]),
        ("SHOP", "Latn", ["Latn"]),
        ("東京", "Jpan", ["Hani", "Jpan"]),
        ("東京へ", "Jpan", ["Jpan"]),
        ("12", "Thai", ["Zyyy", "Thai"]),
        ("12", "Zyyy", ["Zyyy"]),
        ("", "Grek", ["Grek"]),
    ],
)
def test_target_covers_scripts_that_have_every_visible_glyph(visible_text, script, expected):
    target = get_script_target(visible_text, script, SCRIPTS)
    assert target.sum() == pytest.approx(1)
    assert [SCRIPTS[index] for index in np.argsort(-target, kind="stable") if target[index]] == expected
