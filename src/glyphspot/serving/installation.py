"""The Triton to run: the one in NVIDIA's `nvidia-pytriton` wheel, or an installed one such as /opt/tritonserver."""

import platform
import re
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path

from glyphspot.errors import ServerError
from glyphspot.serving.environment import (
    PYTHON_VERSION,
    PrivateEnvironment,
    get_requirements,
    prepare_environment,
    prepend_search_path,
)

_STUB_NAME = "triton_python_backend_stub"
_MIN_GLIBC_VERSION = (2, 35)


class TritonUnavailableError(ServerError):
    """Triton has no build for this operating system or CPU architecture."""


@dataclass(frozen=True)
class Installation:
    """A Triton with its backends in place. Without an `environment`, its steps use the caller's packages."""

    root: Path
    environment: PrivateEnvironment | None

    @property
    def executable(self) -> Path:
        return self.root / "bin" / "tritonserver"

    def link_backends(self, backend_directory: Path) -> None:
        backend_directory.symlink_to((self.root / "backends").resolve())

    def activate_environment(self, runtime_directory: Path) -> dict[str, str]:
        """Return the environment variables that select the steps' interpreter and packages."""
        if self.environment:
            return self.environment.activate(runtime_directory)
        # The stub takes its packages from the first Python on PATH.
        return {"PATH": prepend_search_path("PATH", Path(sys.executable).parent)}


class WheelInstallation(Installation):
    def link_backends(self, backend_directory: Path) -> None:
        """The wheel has a stub for each Python version, and the backend expects one of them in its own directory."""
        (backend_directory / "python").mkdir(parents=True)
        stub = self.root / "python_backend_stubs" / PYTHON_VERSION / _STUB_NAME
        for path in (*(self.root / "backends" / "python").glob("*.*"), stub):
            (backend_directory / "python" / path.name).symlink_to(path)


def prepare_installation(device: str = "cpu", triton: Path | None = None) -> Installation:
    """Return the Triton in the directory `triton`, or the wheel's, with an environment for steps on `device`."""
    if triton is None:
        _check_wheel_platform()
    elif (version := _read_stub_python_version(triton)) != PYTHON_VERSION:
        if version != sysconfig.get_python_version():
            raise ServerError(
                f"the Python backend in {triton} embeds Python {version}; "
                f"expected {PYTHON_VERSION}, or the running {sysconfig.get_python_version()}"
            )
        return Installation(triton.absolute(), None)
    environment = prepare_environment(get_requirements(with_torch=device != "cpu"))
    if triton:
        return Installation(triton.absolute(), environment)
    return WheelInstallation(environment.site_packages / "pytriton" / "tritonserver", environment)


def _check_wheel_platform() -> None:
    system, machine = platform.system(), platform.machine()
    if system != "Linux" or machine not in ("x86_64", "aarch64"):
        raise TritonUnavailableError(f"Triton has no build for {system} on {machine}")
    library, version = platform.libc_ver()
    if library != "glibc" or tuple(map(int, version.split(".")[:2])) < _MIN_GLIBC_VERSION:
        raise ServerError(
            f"Triton's wheel needs glibc {'.'.join(map(str, _MIN_GLIBC_VERSION))} or later, "
            f"got {library or 'another C library'} {version}".strip()
        )


def _read_stub_python_version(root: Path) -> str:
    stub = root / "backends" / "python" / _STUB_NAME
    for path in (root / "bin" / "tritonserver", stub):
        if not path.is_file():
            raise ServerError(f"{root} is not a Triton installation: it has no {path.relative_to(root)}")
    if not (match := re.search(rb"libpython(3\.\d+)\.so", stub.read_bytes())):
        raise ServerError(f"{stub} does not link to libpython")
    return match[1].decode()
