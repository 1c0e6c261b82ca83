from urllib.parse import quote

import numpy as np
import pytest

from glyphspot_client.sanitizing import strip_url_secrets


@pytest.mark.parametrize("seed", range(5))
def test_no_part_of_password_is_shown(seed):
    rng = np.random.default_rng(seed)
    for _ in range(200):
        secret = "".join(rng.choice([*"@:/?#&=;%[] .", "QQ", "QQ", "77"], rng.integers(1, 8)))
        for url in (
            "rtsp://me:{}@cam:554/a",
            "http://cam/a?pwd={}",
            "RTSP://cam/user=me&password={}",
            "srt://cam:9?k={}",
        ):
            for written in (secret, quote(secret)):
                shown = strip_url_secrets(url.format(written))
                assert "QQ" not in shown and "77" not in shown, url.format(written)
    assert strip_url_secrets("rtsp://me:p@ss@[::1]:554/a?b") == "rtsp://[::1]:554"
