"""Peak memory of the command over 1,000 mixed photos: the given ones, of which one in fifty is made 12 megapixels."""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from glyphspot.images import list_images


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directories", type=Path, nargs="+")
    photos = [path for directory in parser.parse_args().directories for path in list_images(directory)]
    photos = random.Random(0).choices(photos, k=1000)
    with tempfile.TemporaryDirectory() as directory:
        for index in range(0, len(photos), 50):
            image = Image.open(photos[index]).convert("RGB")
            scale = (12e6 / (image.width * image.height)) ** 0.5
            photos[index] = Path(directory, f"{index}.jpg")
            image.resize((round(image.width * scale), round(image.height * scale))).save(photos[index])
        start = time.perf_counter()
        command = subprocess.Popen(
            [sys.executable, "-m", "glyphspot_client", "detect", *photos], stdout=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(command.pid, 0)
    assert status == 0
    print(f"Peak: {usage.ru_maxrss * 1024 / 1e6:.0f} MB, at {len(photos) / (time.perf_counter() - start):.1f} images/s")


if __name__ == "__main__":
    main()
