import numpy as np
import pytest

from glyphspot_training.classifier.distortion import augment_crop


@pytest.mark.parametrize("seed", range(10))
def test_augmentation_preserves_channels_and_approximate_aspect_ratio(seed):
    rng = np.random.default_rng(seed)
    for _ in range(40):
        shape = (*np.exp(rng.uniform(0, np.log(300), 2)).astype(int), *(3,) * (seed % 2))
        crop = augment_crop(rng.integers(256, size=shape, dtype=np.uint8), rng)
        assert crop.dtype == np.uint8 and crop.shape[2:] == shape[2:] and crop.size
        if min(shape[:2]) > 8:
            assert 0.2 < (crop.shape[1] / crop.shape[0]) / (shape[1] / shape[0]) < 2.5
