"""Installs a Python interpreter, its `libpython` and pip from conda-forge.

    python install_python.py VERSION PREFIX FINAL_PREFIX CACHE_DIRECTORY

A script, so that the caller gets neither rattler's threads nor an event loop.
"""

import asyncio
import sys
from pathlib import Path

import rattler


async def install_python(version: str, prefix: str, final_prefix: str, cache_directory: str) -> None:
    """Install into `prefix`, with embedded paths that are valid once it is renamed to `final_prefix`."""
    client = rattler.Client.default_client()
    records = await rattler.solve(
        ["conda-forge"],
        [f"python {version}.*", "pip"],
        gateway=rattler.Gateway(Path(cache_directory, "repodata"), client=client),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(
        records, prefix, Path(cache_directory, "packages"), client=client, alternative_target_prefix=final_prefix
    )


if __name__ == "__main__":
    try:
        asyncio.run(install_python(*sys.argv[1:]))
    except Exception as error:  # rattler's exceptions have no common base class
        sys.exit(f"{type(error).__name__}: {error}")
