"""The private Python environment of Triton's Python backend, which embeds Python 3.12 and needs NumPy 1."""

import hashlib
import importlib.util
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from glyphspot.errors import ServerError
from glyphspot.files import get_cache_directory

PYTHON_VERSION = "3.12"
_TRITON_WHEEL = "nvidia-pytriton==0.7.0"
# Under NumPy 2 the backend returns empty tensors and no error. These are the last releases for NumPy 1.
_NUMPY_1_REQUIREMENTS = ("numpy==1.26.4", "scipy==1.17.1")
# These follow the caller's versions, so that served results equal embedded ones.
_STEP_PACKAGES = ("opencv-python-headless", "openvino", "pillow", "pillow-heif", "shapely")
_TORCH_PACKAGES = ("safetensors", "timm", "torch", "torchvision")
# Only the binaries of Triton's wheel are used. OpenCV declares NumPy 2, but an extension built against that also runs
# on 1.26, whereas OpenCV 4.11, the last to declare NumPy 1, interpolates differently and would change results.
_WITHOUT_DEPENDENCIES = ("nvidia-pytriton", "opencv-python-headless")
# PyTorch's CUDA libraries and kernel compiler: three quarters of its size, in wheels for any Python version.
_CUDA_PACKAGE_PATTERN = re.compile(r"nvidia[-_].*|triton")
_PORTABLE_TAG_PATTERN = re.compile(r"^Tag: (py3-none|cp312-abi3)-", re.MULTILINE)
_SITE_PACKAGES = Path("lib", f"python{PYTHON_VERSION}", "site-packages")


@dataclass(frozen=True)
class PrivateEnvironment:
    """A relocatable conda prefix. It is renamed into place when complete, so one that exists is usable."""

    prefix: Path

    @property
    def python(self) -> Path:
        return self.prefix / "bin" / f"python{PYTHON_VERSION}"

    @property
    def site_packages(self) -> Path:
        return self.prefix / _SITE_PACKAGES

    def activate(self, runtime_directory: Path) -> dict[str, str]:
        """Return the environment variables under which the backend imports this prefix's packages and Glyphspot.

        The backend's interpreter ignores PYTHONPATH and takes its packages from the first `python3` on PATH. So each
        server gets a virtual environment on top of the prefix, whose only package is a symlink to this source.
        """
        venv = runtime_directory / "venv"
        # The backend's locale is ASCII, so it cannot load extension modules by a path with other characters.
        base = venv / "base"
        # The prefix's own lib directory would also replace the system's OpenSSL and zlib.
        libpython = Path("lib", f"libpython{PYTHON_VERSION}.so.1.0")
        symlinks = {
            base: self.prefix,
            venv / "bin" / "python3": PrivateEnvironment(base).python,
            venv / libpython: self.prefix / libpython,
            venv / _SITE_PACKAGES / "glyphspot": Path(__file__).resolve().parents[1],
        }
        for path, target in symlinks.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.symlink_to(target)
        (venv / "pyvenv.cfg").write_text(f"home = {base / 'bin'}\ninclude-system-site-packages = true\n", "utf-8")
        return {
            "PATH": prepend_search_path("PATH", venv / "bin"),
            "LD_LIBRARY_PATH": prepend_search_path("LD_LIBRARY_PATH", venv / "lib"),
            # For builds of the backend that do read these.
            "PYTHONHOME": "",
            "PYTHONPATH": "",
            "PYTHONNOUSERSITE": "1",
        }


def prepend_search_path(variable: str, directory: Path) -> str:
    return os.pathsep.join(filter(None, [str(directory), os.environ.get(variable)]))


def get_requirements(with_torch: bool = False) -> list[str]:
    """`<=` selects the caller's version of a package, or else the newest one that supports Python 3.12 and NumPy 1."""
    names = _STEP_PACKAGES + (_TORCH_PACKAGES if with_torch else ())
    try:
        # A local version label, as in 2.16.0+cpu, is invalid after `<=`.
        bounded = [f"{name}<={metadata.version(name).partition('+')[0]}" for name in names]
    except metadata.PackageNotFoundError as error:
        hint = ": pip install 'glyphspot[cuda]'" if error.name in _TORCH_PACKAGES else ""
        raise ServerError(f"the server's steps need {error.name}, which is not installed{hint}") from error
    return [_TRITON_WHEEL, *_NUMPY_1_REQUIREMENTS, *bounded]


def get_prefix(requirements: list[str]) -> Path:
    key = "\n".join([platform.machine(), PYTHON_VERSION, *requirements])
    cache_directory = Path(os.environ.get("GLYPHSPOT_TRITON_CACHE") or get_cache_directory() / "triton")
    return cache_directory.absolute() / hashlib.sha256(key.encode()).hexdigest()[:16]


def prepare_environment(requirements: list[str]) -> PrivateEnvironment:
    """Return the cached environment, building it on first use. A cache hit needs no network and no write access."""
    prefix = get_prefix(requirements)
    if not prefix.exists():
        try:
            _build_under_lock(prefix, requirements)
        except OSError as error:
            raise ServerError(
                f"cannot create Triton's environment in {prefix} ({error}); "
                "set GLYPHSPOT_TRITON_CACHE to a writable directory"
            ) from error
    return PrivateEnvironment(prefix)


def _build_under_lock(prefix: Path, requirements: list[str]) -> None:
    from filelock import FileLock  # slow to import, and unused on a cache hit

    prefix.parent.mkdir(parents=True, exist_ok=True)
    _log_progress(f"preparing Triton's Python environment in {prefix} (first start only)")
    with FileLock(prefix.with_suffix(".lock")):
        if prefix.exists():
            return
        build_name = f"{prefix.name}.build-"
        for stale_directory in prefix.parent.glob(f"{build_name}*"):
            shutil.rmtree(stale_directory, ignore_errors=True)
        # A unique name, because the pip of a killed build can still be writing to its own directory.
        with tempfile.TemporaryDirectory(prefix=build_name, dir=prefix.parent, ignore_cleanup_errors=True) as directory:
            _install_packages(Path(directory), prefix, requirements).prefix.rename(prefix)


def _install_packages(build_directory: Path, final_prefix: Path, requirements: list[str]) -> PrivateEnvironment:
    if importlib.util.find_spec("rattler") is None:
        raise ServerError("installing Triton needs py-rattler: pip install 'glyphspot[serve]'")
    environment = PrivateEnvironment(build_directory / "prefix")
    script = Path(__file__).with_name("install_python.py")
    _run_installer(
        f"Python {PYTHON_VERSION} from conda-forge",
        [sys.executable, "-P", script, PYTHON_VERSION, environment.prefix, final_prefix, build_directory / "cache"],
    )
    if any(requirement.startswith(_TORCH_PACKAGES) for requirement in requirements):
        link_cuda_packages(environment.site_packages)
    # -I hides the caller's packages. pip still reads the caller's index, proxy and certificate settings.
    pip: list[str | Path] = [environment.python, "-I", "-m", "pip", "install", "--only-binary=:all:", "--no-compile"]
    pip += ["--no-user", "--no-warn-script-location", "--root-user-action=ignore", "--disable-pip-version-check"]
    standalone = [requirement for requirement in requirements if requirement.startswith(_WITHOUT_DEPENDENCIES)]
    resolved = [requirement for requirement in requirements if requirement not in standalone]
    _run_installer(", ".join(resolved), [*pip, *resolved])
    _run_installer(", ".join(standalone), [*pip, "--no-deps", *standalone])
    if not (environment.site_packages / "pytriton").is_dir():
        raise ServerError("pip installed outside Triton's environment; unset its options target, prefix and root")
    return environment


def link_cuda_packages(site_packages: Path) -> None:
    """Hard-link the caller's CUDA packages into `site_packages`, so that pip finds them installed."""
    for name in {distribution.name for distribution in metadata.distributions()}:
        if not _CUDA_PACKAGE_PATTERN.fullmatch(name or ""):
            continue
        distribution = metadata.distribution(name)
        if not _PORTABLE_TAG_PATTERN.search(distribution.read_text("WHEEL") or ""):
            continue
        for file in distribution.files or []:
            target = site_packages / file
            if ".." in file.parts or file.suffix == ".pyc" or target.exists():
                continue
            target.parent.mkdir(parents=True, exist_ok=True)
            try:
                target.hardlink_to(file.locate())
            except OSError:  # another file system, or another user's file
                shutil.copy(file.locate(), target)


def _run_installer(description: str, command: list[str | Path]) -> None:
    _log_progress(f"installing {description}")
    # Standard output is reserved for the caller's results.
    process = subprocess.run(command, stdout=sys.__stderr__, env=os.environ | {"PIP_REQUIRE_VIRTUALENV": "0"})
    if process.returncode:
        raise ServerError(
            f"installing {description} failed with status {process.returncode}; the cause is above. "
            "For a machine without a network, see `glyphspot serve --prepare` in docs/install.md"
        )


def _log_progress(message: str) -> None:
    print(f"glyphspot: {message}", file=sys.stderr, flush=True)
