"""`make demo`: one image through a real Triton server, drawn and cropped."""

import sys
from pathlib import Path

from glyphspot import GlyphspotError, InputError, Pipeline, Result
from glyphspot.serving.installation import TritonUnavailableError
from glyphspot.serving.server import Server
from glyphspot_client.client import Client
from glyphspot_client.exports.images import write_crops, write_drawing

SAMPLE = Path(__file__).with_name("sample.jpg")


def _detect_words(image_path: Path) -> Result:
    try:
        print("Starting Triton. Without a GPU it logs a few CUDA errors, and runs on the CPU.", flush=True)
        with Server() as server, Client(server.address) as client:
            print(f"Sending {image_path} over gRPC to {server.address}", flush=True)
            return client.detect(image_path, want_crops=True)
    except TritonUnavailableError as error:
        print(f"{error}\nRunning embedded instead.")
        return Pipeline().detect(image_path, want_crops=True)


def main(image_path: Path, output_directory: Path = Path("out")) -> int:
    try:
        result = _detect_words(image_path)
    except GlyphspotError as error:
        subject = image_path if isinstance(error, InputError) else "glyphspot"
        print(f"{subject}: {error}", file=sys.stderr)
        return 1
    crop_directory = output_directory / "crops"
    crop_directory.mkdir(parents=True, exist_ok=True)
    write_crops(result, crop_directory, image_path.stem)
    drawing_path = write_drawing(image_path, result, output_directory, image_path.stem)
    print(f"{len(result)} words; scripts: {', '.join(sorted(set(result.scripts))) or 'none'}")
    print(f"Wrote {drawing_path} and the crops in {crop_directory}")
    return 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else SAMPLE))
