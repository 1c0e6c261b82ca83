"""Names for output files that collide with no input, and with no other image's outputs from any run."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from functools import cache
from itertools import chain
from pathlib import Path

from glyphspot_client.exports.manifest import Manifest, fold_name
from glyphspot_client.exports.registry import NAME_PATTERNS
from glyphspot_client.identity import FileIdentity

_MAX_STEM_BYTES = 180  # file systems allow 255, and a temporary file's name is longer


def _parse_output_name(path: str) -> tuple[str, str] | None:
    """Return the export and the folded stem, if `path` is named like an output."""
    name = fold_name(os.path.basename(path))
    matches = ((export, pattern.fullmatch(name)) for export, pattern in NAME_PATTERNS.items())
    return next(((export, match[1]) for export, match in matches if match), None)


class OutputNamer:
    """Gives each input one stem in all of `directories`, which maps an export's name to its output directory."""

    def __init__(self, directories: Mapping[str, Path]) -> None:
        self._directories = {export: Path(os.path.realpath(path)) for export, path in directories.items()}
        self._get_manifest = cache(Manifest)
        self._resolve_directory = cache(lambda *parts: Path(os.path.realpath(os.path.join(*parts))))
        self._input_stems: set[str] = set()
        # For this run, by subdirectory and folded stem.
        self._used_stems: set[tuple[str, str]] = set()
        self._suffix_counts = Counter[tuple[str, str]]()

    def protect_input(self, path: str) -> None:
        """An input that is named like an output, such as `a.drawn.jpg`, rules out the stem that would overwrite it."""
        for name in (path, os.path.realpath(path)) if os.path.islink(path) else (path,):
            if (parsed := _parse_output_name(name)) and parsed[0] in self._directories:
                self._input_stems.add(parsed[1])

    def is_output(self, path: str, input_directory: str | None, is_resumed: bool = False) -> bool:
        """Return whether a file found under `input_directory`, or else in a list, is an output and so not an input."""
        if not (parsed := _parse_output_name(path)):
            return False
        directory, output_directory = self._resolve_directory(os.path.dirname(path)), self._directories.get(parsed[0])
        manifest = self._get_manifest(directory)
        manifest.read_new_claims()
        owner = manifest.get_owner(*parsed)
        if input_directory is None:
            return bool(owner) and directory == output_directory
        root = self._resolve_directory(input_directory)
        if owner and Path(owner.path).is_relative_to(root):
            return True
        if output_directory and output_directory.is_relative_to(root) and directory.is_relative_to(output_directory):
            # Without a claim, the name alone decides, except among the inputs of a new job.
            return bool(owner) or is_resumed or output_directory != root
        return False

    def _generate_stems(self, name: str, subdirectory: str) -> Iterator[str]:
        """Yield NAME, NAME-2 and so on, continuing after the last one that this run tried."""
        stem = name.encode(errors="replace")[:_MAX_STEM_BYTES].decode(errors="ignore")
        key = subdirectory, fold_name(stem)
        while True:
            self._suffix_counts[key] += 1
            yield stem if self._suffix_counts[key] == 1 else f"{stem}-{self._suffix_counts[key]}"

    def claim_stem(self, owner: FileIdentity, name: str, subdirectory: str = "") -> str:
        """Return the stem that `owner` had in an earlier run, or else the first available one based on `name`."""
        directories = {
            export: self._resolve_directory(path, subdirectory) for export, path in self._directories.items()
        }
        manifests = {export: self._get_manifest(directory) for export, directory in directories.items()}

        def is_available(stem: str) -> bool:
            if fold_name(stem) in self._input_stems or (subdirectory, fold_name(stem)) in self._used_stems:
                return False
            return all(
                manifests[export].is_available(export, NAME_PATTERNS[export], stem, owner) for export in manifests
            )

        with ExitStack() as stack:
            # A fixed order prevents deadlock between jobs.
            for directory in sorted(set(directories.values())):
                stack.enter_context(self._get_manifest(directory).lock())
            earlier_stems = [stem for manifest in manifests.values() for stem in manifest.get_stems(owner)]
            stem = next(filter(is_available, chain(earlier_stems, self._generate_stems(name, subdirectory))))
            for export, manifest in manifests.items():
                manifest.add_claim(export, stem, owner)
        self._used_stems.add((subdirectory, fold_name(stem)))
        return stem
