"""The tracker as a Triton model. This module imports only inside Triton.

The sequence batcher delivers each stream's frames in order. The step calls the image ensemble on several frames
concurrently, then tracks and responds in order. With that ensemble as an upstream step, frames would be reordered.
"""

import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from typing import Any

import triton_python_backend_utils as pb_utils

from glyphspot.errors import InputError
from glyphspot.images import read_image
from glyphspot.parallel import count_usable_cores
from glyphspot.recognition.serving import get_server_recognizer
from glyphspot.result import Result
from glyphspot.serving.error_codes import ErrorCode, StepError
from glyphspot.serving.python_backend import call_model, create_response, get_request_inputs
from glyphspot.serving.step import Step
from glyphspot.serving.tensors import ENSEMBLE, Tensors, unpack_image, unpack_options, unpack_result
from glyphspot.serving.video_tensors import pack_tracked, unpack_frame
from glyphspot.stages.crop import rectify_words
from glyphspot.tracking import Tracked, Tracker

# All other inputs are forwarded to the image ensemble.
_TRACKER_INPUTS = ("time", "detect", "want_crops", "read")
_DETECTION_OUTPUTS = ["polygons", "scores", "scripts", "script_scores", "image_size"]


@dataclass
class _Stream:
    tracker: Tracker = field(default_factory=Tracker)
    serial_executor: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(1))
    last_active_time: float = field(default_factory=time.monotonic)


def _has_image(inputs: Tensors) -> bool:
    return "image" in inputs or "pixels" in inputs


def _track_frame(tracker: Tracker, inputs: Tensors, detection: Future[Result] | None) -> Tensors:
    if not _has_image(inputs):
        return pack_tracked(Tracked(Result.from_texts(0, 0, []), []))
    detections = detection.result() if detection else None
    pixels = read_image(unpack_image(inputs))
    options = unpack_options(inputs)
    recognizer = get_server_recognizer() if options.read else None
    result, ended = tracker.update(pixels, unpack_frame(inputs)[0], detections, recognizer)
    if options.want_crops:
        result = replace(result, crops=list(rectify_words(pixels, result.polygons)))
    return pack_tracked(Tracked(result, ended))


def _send_response(sender: Any, outcome: Tensors | Exception) -> None:
    sender.send(create_response(outcome), flags=pb_utils.TRITONSERVER_RESPONSE_COMPLETE_FINAL)


class TrackerStep(Step):
    def initialize(self, arguments: dict[str, str]) -> None:
        super().initialize(arguments)
        self._idle_timeout_seconds = int(self.config["sequence_batching"]["max_sequence_idle_microseconds"]) / 1e6
        self._streams: dict[int | str, _Stream] = {}
        self._lock, self._closing = threading.Lock(), threading.Event()
        self._detection_executor = ThreadPoolExecutor(2 * count_usable_cores())
        self._metric_family = pb_utils.MetricFamily(
            name="glyphspot_video_streams", description="Streams being tracked", kind=pb_utils.MetricFamily.GAUGE
        )
        self._stream_gauge = self._metric_family.Metric(labels={})
        self._eviction_thread = threading.Thread(target=self._evict_idle_streams)
        self._eviction_thread.start()

    def finalize(self) -> None:
        self._closing.set()
        self._eviction_thread.join()
        for stream in self._streams.values():
            stream.serial_executor.shutdown()

    def _evict_idle_streams(self) -> None:
        """Triton drops an idle sequence without notifying the model."""
        while not self._closing.wait(self._idle_timeout_seconds / 4):
            with self._lock:
                cutoff = time.monotonic() - self._idle_timeout_seconds
                self._streams = {key: each for key, each in self._streams.items() if each.last_active_time > cutoff}
                self._stream_gauge.set(len(self._streams))

    def execute(self, requests: list[Any]) -> Any:
        """Return None: each response is sent asynchronously."""
        for request in requests:
            with self._lock:
                self._enqueue_request(request)

    def _enqueue_request(self, request: Any) -> None:
        key, flags, sender = request.correlation_id(), request.flags(), request.get_response_sender()
        stream_count = len(self._streams)
        if flags & pb_utils.TRITONSERVER_REQUEST_FLAG_SEQUENCE_START:
            self._streams[key] = _Stream()
        is_last = flags & pb_utils.TRITONSERVER_REQUEST_FLAG_SEQUENCE_END
        stream = self._streams.pop(key, None) if is_last else self._streams.get(key)
        if len(self._streams) != stream_count:
            self._stream_gauge.set(len(self._streams))

        inputs = {name: array.copy() for name, array in get_request_inputs(request).items()}
        if stream is None:
            message = "the sequence exceeded its idle timeout; the next request must specify the START flag"
            _send_response(sender, StepError(ErrorCode.SEQUENCE_EXPIRED, message))
        elif not _has_image(inputs) and not is_last:
            _send_response(sender, InputError("expected exactly one of the inputs 'image' and 'pixels'"))
        else:
            stream.last_active_time = time.monotonic()
            should_detect = _has_image(inputs) and unpack_frame(inputs)[1]
            detection = self._detection_executor.submit(self._detect_words, inputs) if should_detect else None
            stream.serial_executor.submit(self._process_frame, stream, inputs, detection, sender)

    def _detect_words(self, inputs: Tensors) -> Result:
        inputs = {name: array for name, array in inputs.items() if name not in _TRACKER_INPUTS}
        return unpack_result(call_model(ENSEMBLE, inputs, _DETECTION_OUTPUTS), want_crops=False)

    def _process_frame(self, stream: _Stream, inputs: Tensors, detection: Future[Result] | None, sender: Any) -> None:
        outcome: Tensors | Exception
        try:
            outcome = _track_frame(stream.tracker, inputs, detection)
        except Exception as error:
            outcome = error
        with self._lock:
            stream.last_active_time = time.monotonic()
        _send_response(sender, outcome)
