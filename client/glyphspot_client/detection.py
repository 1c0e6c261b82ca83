"""The work of `glyphspot detect` on a stream of sources: load, predict, name the outputs and write them."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from glyphspot import InputError, Result
from glyphspot.images import Page
from glyphspot.options import DetectOptions
from glyphspot.parallel import count_usable_cores, map_in_order
from glyphspot.predictor import Predictor
from glyphspot_client.exports.images import get_crop_path
from glyphspot_client.exports.naming import OutputNamer
from glyphspot_client.exports.registry import EXPORTERS
from glyphspot_client.identity import (
    FileIdentity,
    compute_fingerprint,
    get_cached_fingerprint,
    read_file_stamp,
    resolve_path,
)
from glyphspot_client.jsonl import Record
from glyphspot_client.sources import Source


@dataclass
class ImageJob:
    """One source on its way through the steps below. Once it has an `error`, they pass it on unchanged."""

    source: Source
    error: InputError | None = None
    image: str | bytes | Page = b""
    fingerprint: str = ""
    stamp: str = ""
    result: Result | None = None
    stem: str = ""


def load_jobs(source: Source, needs_identity: bool) -> list[ImageJob]:
    """Return one job, or one for each page in a pipe, whose pages are unknown until it is read."""
    try:
        image, stamp, fingerprint = source.load_image(), "", ""
        if needs_identity:
            stamp = read_file_stamp(source.path)
            fingerprint = (
                get_cached_fingerprint(source.path, stamp) if isinstance(image, Page) else compute_fingerprint(image)
            )
    except InputError as error:
        return [ImageJob(source, InputError(*error.args))]  # without the traceback, which holds the file's content
    except OSError as error:
        return [ImageJob(source, InputError(f"cannot read the file: {error.strerror}"))]
    sources = source.split_pages(image) if isinstance(image, bytes) else [source]
    return [ImageJob(each, None, each.page or image, fingerprint, stamp) for each in sources]


def predict_jobs(jobs: Iterable[ImageJob], predictor: Predictor, options: DetectOptions) -> Iterator[ImageJob]:
    pending: deque[ImageJob] = deque()

    def iterate_images() -> Iterator[str | bytes | Page]:
        for job in jobs:
            pending.append(job)
            if not job.error:
                yield job.image

    for result in predictor.predict_images(iterate_images(), options):
        while (job := pending.popleft()).error:
            yield job
        job.result, job.error = (None, result) if isinstance(result, InputError) else (result, None)
        yield job
    yield from pending


def export_jobs(
    jobs: Iterable[ImageJob], directories: Mapping[str, Path], namer: OutputNamer
) -> Iterator[tuple[ImageJob, Record | InputError]]:
    """Write each image's files, and then yield it with the fields of its line, in input order."""

    def assign_stem(job: ImageJob) -> ImageJob:
        if not job.error:
            page_suffix = f".page{job.source.page_number:03}" if job.source.page else ""
            identity = FileIdentity(resolve_path(job.source.path), job.fingerprint + page_suffix)
            job.stem = namer.claim_stem(identity, Path(job.source.path).stem + page_suffix, job.source.subdirectory)
        return job

    def export_job(job: ImageJob) -> tuple[ImageJob, Record | InputError]:
        if job.error:
            return job, job.error
        assert job.result is not None
        try:
            for export, directory in directories.items():
                EXPORTERS[export].write(job.image, job.result, directory / job.source.subdirectory, job.stem)
        except InputError as error:
            return job, InputError(*error.args)
        fields = job.result.to_dict()
        for index, text in enumerate(fields["texts"] if "crops" in directories else []):
            text["crop_path"] = str(get_crop_path(directories["crops"] / job.source.subdirectory, job.stem, index))
        return job, fields

    if not directories:
        return map(export_job, jobs)
    # `export_job` returns its errors, so `map_in_order` yields none of its own.
    return map_in_order(export_job, map(assign_stem, jobs), count_usable_cores())  # type: ignore[return-value]
