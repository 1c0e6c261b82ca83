"""Video: frames a second beside the peer's detector on the same frames, and IDF1 under a moving camera."""

import argparse
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from glyphspot import Pipeline
from glyphspot.parallel import count_usable_cores
from glyphspot.serving.server import Server
from glyphspot_client import Client
from glyphspot_client.benchmark import describe_cpu
from glyphspot_client.video import Video, track
from glyphspot_training.dataset import read_labeled_images
from moving_camera import compute_idf1
from peer import start_peer
from timing import measure_median_seconds

_PEER = "peer, from file to boxes"


def _track_all(clips: list[Path], predictor: Pipeline | Client, size: int) -> None:
    for clip in clips:
        deque(track(clip, predictor, size=size), maxlen=0)


def measure_speed(options: argparse.Namespace) -> None:
    print(f"At size {options.size}, on {describe_cpu()}; median of {options.rounds} rounds\n")
    print("| clip | tool | frames/s | against the peer |\n" + "| --- " * 4 + "|")
    with ExitStack() as stack:
        pipeline, client = Pipeline(), stack.enter_context(Client(stack.enter_context(Server()).address))
        detect_lines = stack.enter_context(start_peer(options.size, count_usable_cores()))
        for clip in options.clips:
            # Once for each core: the peer is at its best with a whole clip in each of its processes.
            clips = [clip] * count_usable_cores()
            with Video(clip) as video:
                frames = len(clips) * sum(1 for _ in video)
            jobs: dict[str, Callable[[], object]] = {
                "Glyphspot, embedded, from file to tracks": partial(_track_all, clips, pipeline, options.size),
                "Glyphspot, Triton over gRPC": partial(_track_all, clips, client, options.size),
                _PEER: partial(detect_lines, clips),
            }
            measure_median_seconds(jobs, 1)  # to warm up
            seconds = measure_median_seconds(jobs, options.rounds)
            for name, duration in seconds.items():
                print(f"| {clip.name} | {name} | {frames / duration:.1f} | {seconds[_PEER] / duration:.2f}x |")


def measure_idf1(options: argparse.Namespace) -> None:
    print("| photos | clips | every | detections | IDF1 |\n" + "| --- " * 5 + "|")
    pipeline = Pipeline()
    for directory in options.photos:
        photos = [photo for photo in read_labeled_images(directory) if photo.words]
        photos = photos[:: max(len(photos) // options.clips, 1)][: options.clips]
        for every in options.every:
            score, detection_count = compute_idf1(photos, options.frames, pipeline, every)
            name = "/".join(directory.parts[-2:])
            print(f"| {name} | {len(photos)} | {every} | {detection_count} | {score:.3f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    subparsers = parser.add_subparsers(required=True)
    speed_parser, idf1_parser = subparsers.add_parser("speed"), subparsers.add_parser("idf1")
    speed_parser.set_defaults(run=measure_speed)
    speed_parser.add_argument("clips", type=Path, nargs="+")
    speed_parser.add_argument("--size", type=int, default=640)
    speed_parser.add_argument("--rounds", type=int, default=3)
    idf1_parser.set_defaults(run=measure_idf1)
    idf1_parser.add_argument("photos", type=Path, nargs="+", help="directories of labeled photos")
    idf1_parser.add_argument("--clips", type=int, default=16, help="per directory")
    idf1_parser.add_argument("--frames", type=int, default=40)
    idf1_parser.add_argument("--every", type=int, nargs="+", default=[1, 3])
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
