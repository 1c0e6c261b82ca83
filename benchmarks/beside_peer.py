"""Speed and accuracy: Glyphspot's whole pipeline beside the peer's detector alone, in one run."""

import argparse
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

from matplotlib.figure import Figure

from glyphspot import Pipeline
from glyphspot.parallel import count_usable_cores
from glyphspot.serving.server import Server
from glyphspot_client import Client
from glyphspot_client.benchmark import describe_cpu
from glyphspot_training.dataset import LabeledImage, read_labeled_images
from glyphspot_training.metrics import score_images
from peer import start_peer
from timing import create_batch_detector, create_sequential_detector, measure_median_seconds

_EMBEDDED, _SERVED, _PEER = "Glyphspot, embedded", "Glyphspot, Triton over gRPC", "peer, detector alone"


class Point(NamedTuple):
    size: int | None
    tool: str
    rate: float
    cover_f: float


def _measure_throughput(photos: list[LabeledImage], size: int | None, client: Client, rounds: int) -> list[Point]:
    paths = [photo.path for photo in photos]
    with start_peer(size, count_usable_cores()) as detect_lines:
        detectors = {
            _EMBEDDED: create_batch_detector(Pipeline(), size),
            _SERVED: create_batch_detector(client, size),
            _PEER: detect_lines,
        }
        # This pass also warms each one up.
        scores = {name: score_images(photos, detect_polygons(paths)) for name, detect_polygons in detectors.items()}
        seconds = measure_median_seconds(
            {name: partial(detect_polygons, paths) for name, detect_polygons in detectors.items()}, rounds
        )
    for name, duration in seconds.items():
        speed = f"{len(paths) / duration:.1f} | {seconds[_PEER] / duration:.2f}x"
        accuracy = f"{scores[name]['word_f']:.1f} | {scores[name]['cover_f']:.1f}"
        print(f"| {size or 'default'} | {name} | {speed} | {accuracy} |", flush=True)
    return [Point(size, name, len(paths) / seconds[name], scores[name]["cover_f"]) for name in (_EMBEDDED, _PEER)]


def _measure_latency(paths: list[Path], client: Client, rounds: int) -> None:
    """One image at a time, with every core on it."""
    with start_peer(640, 1, count_usable_cores()) as detect_lines:
        detectors = {
            _EMBEDDED: create_sequential_detector(Pipeline(), 640),
            _SERVED: create_sequential_detector(client, 640),
            _PEER: detect_lines,
        }
        jobs = {name: partial(detect_polygons, paths) for name, detect_polygons in detectors.items()}
        measure_median_seconds(jobs, 1)
        seconds = measure_median_seconds(jobs, rounds)
    print("\n| one image at 640 | ms | against the peer |\n" + "| --- " * 3 + "|")
    for name, duration in seconds.items():
        print(f"| {name} | {1000 * duration / len(paths):.1f} | {seconds[_PEER] / duration:.2f}x lower |")


def _plot_accuracy_against_speed(points: list[Point], path: Path) -> None:
    figure = Figure((6.4, 4), layout="constrained")
    axes = figure.subplots()
    for tool in (_EMBEDDED, _PEER):
        tool_points = sorted((point for point in points if point.tool == tool), key=lambda point: point.size or 800)
        axes.plot([point.rate for point in tool_points], [point.cover_f for point in tool_points], "o-", label=tool)
        for point in tool_points:
            axes.annotate(str(point.size or "default"), point[2:], (4, 4), textcoords="offset points")
    axes.set(xlabel="images/s (labels are the detector's long side)", ylabel="cover F")
    axes.set_xlim(left=0)
    axes.margins(0.08)
    axes.grid(alpha=0.3)
    axes.legend(loc="lower left")
    figure.savefig(path, dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, nargs="+", help="directories of labeled photos")
    parser.add_argument("--sizes", type=int, nargs="+", default=[640, 0], help="long sides; 0 is each tool's default")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--latency", action="store_true", help="also time one image at a time")
    parser.add_argument("--plot", type=Path, metavar="PNG", help="draw accuracy against speed")
    options = parser.parse_args()
    with ExitStack() as stack:
        client = stack.enter_context(Client(stack.enter_context(Server()).address))
        for directory in options.photos:
            photos = read_labeled_images(directory)
            print(f"\n{len(photos)} photos of {directory}, on {describe_cpu()}; median of {options.rounds} rounds\n")
            print("| size | tool | images/s | against the peer | word F | cover F |\n" + "| --- " * 6 + "|")
            points = [
                point
                for size in options.sizes
                for point in _measure_throughput(photos, size or None, client, options.rounds)
            ]
            if options.latency:
                _measure_latency([photo.path for photo in photos], client, options.rounds)
    if options.plot:
        _plot_accuracy_against_speed(points, options.plot)


if __name__ == "__main__":
    main()
