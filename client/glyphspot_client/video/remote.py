"""Tracking on a server, with failover to another replica."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice

import grpc
import numpy as np

from glyphspot import Result
from glyphspot.geometry.overlaps import find_overlaps, match_pairs, to_shapes
from glyphspot.options import DetectOptions
from glyphspot.serving.tensors import pack_detect_request
from glyphspot.serving.video_tensors import pack_frame
from glyphspot.tracking import Tracked
from glyphspot_client.client import Client
from glyphspot_client.rpc.sequence import VideoSequence
from glyphspot_client.video.frames import Frame, FrameJob, TrackedFrame


class _TrackIdMap:
    """Maps the track IDs of successive server sequences to those of one continuous stream."""

    def __init__(self) -> None:
        self._client_ids: dict[int, int] = {}  # by server ID, for active tracks
        self._new_ids = count(1)
        self._lost_ids: list[int] = []

    def match_new_sequence(self, old_result: Result, new_result: Result) -> None:
        """Match a new sequence's tracks to the old ones, from a frame that both have processed."""
        assert old_result.tracks is not None and new_result.tracks is not None
        overlaps = find_overlaps(to_shapes(new_result.polygons), to_shapes(old_result.polygons))
        active_ids = set(self._client_ids.values())
        self._client_ids = {
            int(new_result.tracks[new_index]): int(old_result.tracks[old_index])
            for new_index, old_index in match_pairs(overlaps.first, overlaps.second, overlaps.iou).items()
            if old_result.tracks[old_index] in active_ids
        }
        self._lost_ids += sorted(active_ids - set(self._client_ids.values()))

    def translate_ids(self, tracked: Tracked) -> Tracked:
        assert tracked.result.tracks is not None
        server_ids, client_ids = tracked.result.tracks.tolist(), self._client_ids
        client_ids |= {server_id: next(self._new_ids) for server_id in server_ids if server_id not in client_ids}
        tracks = np.array([client_ids[server_id] for server_id in server_ids], np.int64)
        ended = self._lost_ids + [client_ids.pop(server_id) for server_id in tracked.ended if server_id in client_ids]
        self._lost_ids = []
        return Tracked(replace(tracked.result, tracks=tracks), ended)


def track_on_server(
    client: Client, jobs: Iterator[FrameJob], options: DetectOptions, in_flight: int
) -> Iterator[TrackedFrame]:
    """If the sequence fails, a new one on any replica restarts from the last frame that ran the detector."""
    pending: deque[FrameJob] = deque()
    last_detection: tuple[Frame, Result] | None = None
    id_map = _TrackIdMap()
    sequence: VideoSequence | None = None

    def send_frame(frame: Frame, run_detector: bool) -> None:
        if sequence:
            sequence.send(pack_detect_request(frame.pixels, options) | pack_frame(frame.time, run_detector))

    def receive_result(timeout_seconds: float) -> Tracked:
        nonlocal sequence
        try:
            if sequence is None:
                sequence = VideoSequence(client.connection)
                if last_detection:
                    send_frame(last_detection[0], True)
                for job in pending:
                    send_frame(*job)
                if last_detection:
                    id_map.match_new_sequence(last_detection[1], sequence.receive(timeout_seconds).result)
            return sequence.receive(timeout_seconds)
        except grpc.RpcError:
            if sequence:
                sequence.close()
            sequence = None
            raise

    try:
        while True:
            for job in islice(jobs, in_flight - len(pending)):
                pending.append(job)
                send_frame(*job)
            if not pending:
                return
            tracked = id_map.translate_ids(client.call_with_retries(receive_result))
            job = pending.popleft()
            if job.run_detector:
                last_detection = job.frame, tracked.result
            yield TrackedFrame.from_frame(job.frame, tracked)
    finally:
        if sequence:
            sequence.close()
