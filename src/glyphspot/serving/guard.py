"""The parent of Triton and the front end, which cleans up even when the launcher is killed.

    python guard.py RUNTIME_DIRECTORY SHARED_MEMORY_PREFIX FRONTEND_SETTINGS VARIABLES COMMAND...

VARIABLES is a JSON object of environment variables for COMMAND alone. A byte on standard input means that the server
is ready; end of file, or SIGTERM, stops the server. It runs as a script and imports nothing of Glyphspot, so that it
uses little memory.
"""

import ctypes
import fcntl
import json
import os
import select
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

_PR_SET_PDEATHSIG = 1


def remove_server_resources(runtime_directory: Path, shared_memory_prefix: str) -> None:
    shutil.rmtree(runtime_directory, ignore_errors=True)
    for region in Path("/dev/shm").glob(f"{shared_memory_prefix}*"):
        region.unlink(missing_ok=True)


def _is_dead(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def _monitor_server(
    server: psutil.Popen, frontend: psutil.Popen, step_processes: list[psutil.Process], received_signals: list[int]
) -> bool:
    """Wait for a failure, or for the front end to drain after a stop request. Return whether nothing was lost."""
    exited_at_startup: set[psutil.Process] = set()
    is_stopping = False
    while frontend.poll() is None:
        if is_stopping:
            time.sleep(0.05)
        elif received_signals or select.select([0], [], [], 0.2)[0]:
            if not received_signals and os.read(0, 1):
                step_processes += server.children()
            else:
                is_stopping = True
                frontend.terminate()
        if server.poll() is not None:
            print(f"glyphspot: tritonserver exited with status {server.returncode}", file=sys.stderr)
            return False
        if not step_processes:
            # Triton waits forever for a step whose interpreter crashes, and does not reap it as it does other exits.
            previously_exited, exited_at_startup = exited_at_startup, set(filter(_is_dead, server.children()))
            if previously_exited & exited_at_startup:
                print("glyphspot: a stage's process died during startup; stopping", file=sys.stderr)
                return False
        # Triton would keep accepting requests that never get a response.
        if any(map(_is_dead, step_processes)):
            print("glyphspot: a stage's process died, possibly out of memory; stopping", file=sys.stderr)
            return False
    # SIGTERM kills the front end only before it listens.
    if has_failed := frontend.returncode not in (0, -signal.SIGTERM):
        print(f"glyphspot: the front end exited with status {frontend.returncode}", file=sys.stderr)
    return not has_failed


def main(runtime_directory: str, shared_memory_prefix: str, settings: str, variables: str, *command: str) -> int:
    received_signals: list[int] = []
    signal.signal(signal.SIGTERM, lambda number, _: received_signals.append(number))
    # systemd-tmpfiles skips a locked directory.
    fcntl.flock(os.open(runtime_directory, os.O_RDONLY), fcntl.LOCK_SH)
    libc = ctypes.CDLL(None)

    def prepare_child(*blocked_signals: int) -> None:
        libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        signal.pthread_sigmask(signal.SIG_BLOCK, blocked_signals)

    step_processes: list[psutil.Process] = []
    try:
        server = psutil.Popen(
            command,
            stdin=subprocess.DEVNULL,
            env=os.environ | json.loads(variables),
            cwd=runtime_directory,  # the Python backend puts its working directory first on sys.path
            # systemd sends SIGTERM to every process, and Triton would fail the requests that are between two steps.
            preexec_fn=lambda: prepare_child(signal.SIGTERM),
        )
        frontend_command = [sys.executable, "-P", "-m", "glyphspot.serving.frontend", settings]
        frontend = psutil.Popen(frontend_command, stdin=subprocess.DEVNULL, preexec_fn=prepare_child)
        # After draining, a graceful exit of Triton would save no state.
        return 0 if _monitor_server(server, frontend, step_processes, received_signals) else 1
    finally:
        processes = [*psutil.Process().children(recursive=True), *step_processes]
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        psutil.wait_procs(processes, timeout=1)
        remove_server_resources(Path(runtime_directory), shared_memory_prefix)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
