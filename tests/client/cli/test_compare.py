from PIL import Image

from helpers import (
    run_command,
)


def test_compare_fails_on_images_without_words(tmp_path):
    Image.new("RGB", (64, 64)).save(tmp_path / "blank.png")
    process, [line] = run_command("compare", tmp_path)
    assert (process.returncode, line["words"]) == (1, 0)
