"""The peer: PP-OCRv6 small, detection only, through `rapidocr` on OpenVINO."""

import logging
import multiprocessing
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from glyphspot.telemetry import import_without_telemetry
from timing import PolygonDetector

_detector: Any = None


def _initialize_worker(size: int | None, threads: int) -> None:
    global _detector
    import_without_telemetry("openvino")
    import rapidocr
    from omegaconf import OmegaConf
    from rapidocr.ch_ppocr_det import TextDetector

    logging.disable(logging.INFO)
    cv2.setNumThreads(threads)
    package = Path(rapidocr.__file__).parent
    settings = OmegaConf.to_container(OmegaConf.load(package / "config.yaml").Det)
    assert isinstance(settings, dict)
    settings |= {
        "engine_type": rapidocr.EngineType.OPENVINO,
        "model_path": str(package / "models" / "PP-OCRv6_det_small.onnx"),
        "engine_cfg": {"inference_num_threads": threads, "enable_cpu_pinning": False},
    }
    if size:
        settings |= {"limit_type": "max", "limit_side_len": size}
    _detector = TextDetector(OmegaConf.create(settings))  # type: ignore[arg-type]


def _detect_boxes(path: Path) -> np.ndarray:
    """Return an image's boxes. For a video, detect on every frame and return the last frame's boxes."""
    if path.suffix == ".mp4":
        import av

        with av.open(path) as clip:
            clip.streams.video[0].thread_count = 1
            for frame in clip.decode(video=0):
                boxes = _detector(frame.to_ndarray(format="bgr24", threads=1)).boxes
    else:
        boxes = _detector(cv2.imread(str(path))).boxes
    return np.zeros((0, 4, 2), np.float32) if boxes is None else np.asarray(boxes, np.float32)


@contextmanager
def start_peer(size: int | None, processes: int, threads: int = 1) -> Iterator[PolygonDetector]:
    """For throughput its fastest configuration is a single-thread process for each core, without pinning."""
    with multiprocessing.get_context("spawn").Pool(processes, _initialize_worker, (size, threads)) as pool:

        def detect_polygons(paths: Sequence[Path]) -> list[np.ndarray]:
            return pool.map(_detect_boxes, paths, chunksize=min(4, max(len(paths) // processes, 1)))

        yield detect_polygons
