"""Keepalive and channel replacement, through a TCP proxy in front of the real server."""

import asyncio
import select
import socket
import socketserver
import subprocess
import threading
from contextlib import contextmanager, suppress

import pytest

from clips import WORD_FRAME, create_image_directory, get_frame_numbers, render_sliding_frames, wait_until, write_clip
from glyphspot import ServerError
from glyphspot_client import Client
from glyphspot_client.aio import AsyncClient
from glyphspot_client.rpc import connection
from glyphspot_client.video import track
from helpers import COMMAND


class ProxyHandler(socketserver.BaseRequestHandler):
    def handle(self):
        self.server.accepted.append(self.request)
        with socket.create_connection(self.server.upstream_address) as upstream, suppress(OSError):
            peers = {self.request: upstream, upstream: self.request}
            while data := (source := select.select(list(peers), [], [])[0][0]).recv(2**16):
                if self.server.is_dropping:
                    self.server.dropped_byte_count += len(data)
                else:
                    self.server.forwarded_byte_count += len(data)
                    peers[source].sendall(data)


@contextmanager
def start_proxy(server):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), ProxyHandler) as proxy:
        proxy.daemon_threads, proxy.upstream_address = True, ("127.0.0.1", server.ports.grpc)
        proxy.accepted, proxy.is_dropping, proxy.dropped_byte_count, proxy.forwarded_byte_count = [], False, 0, 0
        proxy.address = f"127.0.0.1:{proxy.server_address[1]}"
        threading.Thread(target=proxy.serve_forever, args=[0.02]).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()


def count_open_connections(proxy):
    return sum(accepted.fileno() >= 0 for accepted in proxy.accepted)


def test_calls_fail_over_when_replica_stops_responding(server):
    with start_proxy(server) as proxy, Client(f"{proxy.address},{server.address}", timeout=12) as client:
        wait_until(lambda: len(client.detect(WORD_FRAME)) and proxy.forwarded_byte_count > WORD_FRAME.nbytes)
        proxy.is_dropping = True
        assert [len(client.detect(WORD_FRAME)) for _ in range(6)] == [1] * 6
        assert proxy.dropped_byte_count > WORD_FRAME.nbytes, "a request went to the unresponsive replica"


def test_expired_channel_is_replaced_without_interrupting_calls(server, pipeline, monkeypatch):
    """A TCP load balancer can send only a new connection to a new replica."""
    monkeypatch.setattr(connection, "MAX_CHANNEL_AGE_SECONDS", 0)
    with start_proxy(server) as proxy, Client(proxy.address, in_flight=2) as client:
        frames = []
        for frame in track(render_sliding_frames(4), client):
            frames.append(frame)
            assert [len(result) for result in client.map([WORD_FRAME] * 2)] == [1, 1]
        assert len(proxy.accepted) == 1 + 4 * 2, "the stream kept its connection, and no call was retried"
        wait_until(lambda: count_open_connections(proxy) == 1)
    assert get_frame_numbers(frames) == get_frame_numbers(track(render_sliding_frames(4), pipeline))


def test_asyncio_replaces_and_closes_expired_channels(server, monkeypatch):
    monkeypatch.setattr(connection, "MAX_CHANNEL_AGE_SECONDS", 0)

    async def count_words(address):
        async with AsyncClient(address) as client:
            return [len(result) async for result in client.map([WORD_FRAME] * 4)]

    with start_proxy(server) as proxy:
        assert asyncio.run(count_words(proxy.address)) == [1] * 4
        assert len(proxy.accepted) == 4
        wait_until(lambda: count_open_connections(proxy) == 0)


def test_closed_client_raises_server_error(server):
    client = Client(server.address)
    client.close()
    with pytest.raises(ServerError, match="closed"):
        client.detect(WORD_FRAME)


@pytest.mark.parametrize("command", ["detect", "track"])
def test_interrupt_cancels_pending_requests(server, tmp_path, command):
    create_image_directory(tmp_path / "detect", [f"{index}.png" for index in range(200)])
    write_clip(tmp_path / "clip.mp4", [WORD_FRAME] * 200)
    with start_proxy(server) as proxy:
        arguments = [command, "detect" if command == "detect" else "clip.mp4", "--server", proxy.address]
        with subprocess.Popen(
            [*COMMAND, *arguments], cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        ) as process:
            assert process.stdout.readline()
            proxy.is_dropping = True
            wait_until(lambda: proxy.dropped_byte_count)
            process.terminate()
            stderr = process.communicate(timeout=60)[1]
    assert process.returncode == 130 and b"Traceback" not in stderr, stderr
