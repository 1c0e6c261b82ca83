"""Expanding the command's PATH arguments, which are files, directories and lists, into images."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from itertools import chain, takewhile
from pathlib import Path
from typing import NamedTuple

from glyphspot import InputError
from glyphspot.images import Page, list_images, list_pages, read_file
from glyphspot_client.path_lists import is_path_list, read_path_list
from glyphspot_client.sanitizing import is_url, strip_url_secrets

# Takes a file's path and the directory argument that it was found under, or None if it came from a list.
ExcludeFilter = Callable[[str, str | None], bool]


class Source(NamedTuple):
    path: str  # starts with the argument as it was typed
    subdirectory: str = ""  # relative to the directory argument; the outputs mirror it
    error: str | None = None  # why a directory or a list could not be read
    page: Page | None = None

    @property
    def page_number(self) -> int | None:
        return self.page.number if self.page else None

    @property
    def display_name(self) -> str:
        return f"{self.path}, page {self.page.number}" if self.page else self.path

    def load_image(self) -> str | bytes | Page:
        """Return the page, the path of a regular file, or else the content: a pipe can be read only once."""
        if self.error:
            raise InputError(self.error)
        return self.page or (self.path if os.path.isfile(self.path) else read_file(self.path))

    def split_pages(self, file: str | bytes) -> "list[Source]":
        """Return a source for each page of `file`, which is this source's path or content."""
        return [self._replace(page=page) if isinstance(page, Page) else self for page in list_pages(file)]


# None marks a stalled list: the sources before it must be finished without waiting for more.
SourceStream = Iterable[Source | None]


def _walk_directory(root: str, subdirectory: str, ancestors: frozenset[str]) -> Iterator[Source]:
    """Yield images and dangling symlinks, depth first in name order. Hidden entries are skipped."""
    directory = os.path.join(root, subdirectory) if subdirectory else root
    if (real_directory := os.path.realpath(directory)) in ancestors:  # a symlink cycle
        return
    try:
        image_names = {path.name for path in list_images(Path(directory))}
        names = sorted(name for name in os.listdir(directory) if not name.startswith("."))
    except OSError as error:
        yield Source(directory, subdirectory, f"cannot read the directory: {error.strerror}")
        return
    for name in names:
        path = os.path.join(directory, name)
        if name in image_names or not os.path.exists(path):
            yield Source(path, subdirectory)
        elif os.path.isdir(path):
            yield from _walk_directory(root, os.path.join(subdirectory, name), ancestors | {real_directory})


def expand_path(path: str, is_excluded: ExcludeFilter = lambda *_: False) -> Iterator[Source]:
    if not os.path.isdir(path):
        yield Source(strip_url_secrets(path) if is_url(path) and not os.path.exists(path) else path)
        return
    sources = (source for source in _walk_directory(path, "", frozenset()) if not is_excluded(source.path, path))
    yield next(sources, Source(path, error="the directory and its subdirectories contain no images"))
    yield from sources


def _expand_list(argument: str, is_excluded: ExcludeFilter) -> Iterator[Source | None]:
    try:
        for path in read_path_list(argument):
            if path is None:
                yield None
            elif not is_excluded(path, None):
                yield from expand_path(path, is_excluded)
    except InputError as error:
        yield Source(strip_url_secrets(argument), error=str(error))


def expand_paths(arguments: Sequence[str], is_excluded: ExcludeFilter = lambda *_: False) -> SourceStream:
    """Return a list, or a lazy iterator if an argument is `@FILE` or `@-`."""
    sources = chain.from_iterable(
        (_expand_list if is_path_list(argument) else expand_path)(argument, is_excluded) for argument in arguments
    )
    return sources if any(map(is_path_list, arguments)) else list(sources)


def expand_pages(sources: SourceStream) -> SourceStream:
    """Replace each regular file of several pages by its pages. A list stays a list."""
    pages = chain.from_iterable([None] if source is None else source.split_pages(source.path) for source in sources)
    return list(pages) if isinstance(sources, Sized) else pages


def list_source_paths(arguments: Sequence[str]) -> list[str]:
    """Return every image's path, for a command that stops at the first error."""
    sources = [source for source in expand_paths(arguments) if source]
    for source in sources:
        if source.error:
            raise InputError(f"{source.path}: {source.error}")
    return [source.path for source in sources]


def split_at_stalls(sources: SourceStream) -> Iterator[Iterator[Source]]:
    """Yield lazy batches. Mapping over one batch at a time flushes the results that prefetching would hold back."""
    remaining = iter(sources)
    for first_source in filter(None, remaining):
        yield chain([first_source], filter(None, takewhile(lambda source: source is not None, remaining)))
