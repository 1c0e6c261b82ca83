"""`glyphspot detect`."""

import sys
from collections.abc import Callable, Iterator, Sized
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

from glyphspot import InputError, Result
from glyphspot_client.cli.console import log_message, show_progress
from glyphspot_client.cli.options import DetectFlags, PathsArgument, PredictorFlags, check_options, path_option
from glyphspot_client.cli.records import create_record
from glyphspot_client.detection import ImageJob, export_jobs, load_jobs, predict_jobs
from glyphspot_client.exports.coco import writing_coco
from glyphspot_client.exports.coco_results import GroundTruthIds, open_coco_results
from glyphspot_client.exports.naming import OutputNamer
from glyphspot_client.exports.paths import check_not_overwritten, prepare_output_files
from glyphspot_client.identity import resolve_path, to_stored_path
from glyphspot_client.journal import open_journal
from glyphspot_client.jsonl import Record, write_record
from glyphspot_client.path_lists import is_path_list
from glyphspot_client.sources import Source, SourceStream, expand_pages, expand_paths, split_at_stalls

EXAMPLES = [
    "photos/ --draw drawn --crops crops > words.jsonl",
    "scan.pdf --read --hocr pages",
    "photos/ --coco words.json --icdar results --geojson shapes",
    "@paths.txt --server gpu1:8001,gpu2:8001 --resume words.jsonl",
]

# Takes an image's resolved path and its result.
DataSetWriter = Callable[[str, Result], None]


@dataclass(frozen=True)
class ExportFlags:
    """An output directory for each row of `EXPORTERS`."""

    draw: Annotated[Path | None, path_option("DIR", "Write NAME.drawn.jpg for each image.")] = None
    crops: Annotated[Path | None, path_option("DIR", "Write NAME.word000.png, … for each image.")] = None
    icdar: Annotated[Path | None, path_option("DIR", "Write res_NAME.txt for each image.")] = None
    geojson: Annotated[Path | None, path_option("DIR", "Write NAME.geojson for each image.")] = None
    hocr: Annotated[Path | None, path_option("DIR", "Write NAME.hocr for each image.")] = None


@dataclass(frozen=True)
class DataSetFlags:
    """The exports that write one file for the whole job."""

    coco: Annotated[Path | None, path_option("FILE", "Write all the words as one COCO data set.")] = None
    coco_results: Annotated[Path | None, path_option("FILE", "Write COCO's results list, for loadRes.")] = None
    coco_ids: Annotated[Path | None, path_option("FILE", "With --coco-results: use this data set's IDs.")] = None

    def __post_init__(self) -> None:
        if self.coco_ids and not self.coco_results:
            raise InputError("--coco-ids needs --coco-results")

    @property
    def output_paths(self) -> list[Path | None]:
        return [self.coco, self.coco_results]

    def open_writers(self, resolved_paths: list[Path | None], stack: ExitStack) -> list[DataSetWriter]:
        coco, coco_results = resolved_paths
        writers: list[DataSetWriter] = []
        if coco:
            add_to_coco = stack.enter_context(writing_coco(coco))
            writers.append(lambda path, result: add_to_coco(to_stored_path(path, coco.parent), result))
        if coco_results:
            ground_truth = GroundTruthIds(self.coco_ids) if self.coco_ids else None
            writers.append(stack.enter_context(open_coco_results(coco_results, ground_truth)))
        return writers


def _add_to_data_sets(writers: list[DataSetWriter], path: str, record: Record) -> bool:
    """Return whether every writer accepted the image."""
    is_accepted, result = True, Result.from_dict(record)
    for add_result in writers:
        try:
            add_result(path, result)
        except InputError as error:
            log_message(f"{record['source']}: {error}")
            is_accepted = False
    return is_accepted


def _filter_sources(sources: SourceStream, keep: Callable[[Source], bool]) -> SourceStream:
    """A list is filtered at once, so that it keeps a length for the progress bar."""
    kept = (source for source in sources if source is None or keep(source))
    return list(kept) if isinstance(sources, Sized) else kept


def run(
    paths: PathsArgument,
    detect_flags: DetectFlags,
    export_flags: ExportFlags,
    data_set_flags: DataSetFlags,
    *,
    resume: Annotated[Path | None, path_option("FILE", "Append the lines to FILE, and skip finished images.")] = None,
    predictor_flags: PredictorFlags,
) -> int:
    """Print one JSON line of words for each image or page."""
    directories = {export: directory for export, directory in vars(export_flags).items() if directory}
    namer = OutputNamer(directories)
    sources = expand_paths(paths, partial(namer.is_output, is_resumed=bool(resume and resume.exists())))
    # The sources of a list are not known yet; `accept_source` checks them as they arrive.
    input_paths = [path[1:] if is_path_list(path) else path for path in paths] + [str(data_set_flags.coco_ids or "")]
    input_paths += [source.path for source in sources if source] if isinstance(sources, Sized) else []
    resume, *data_set_paths = prepare_output_files([resume, *data_set_flags.output_paths], input_paths)
    for directory in directories.values():
        directory.mkdir(parents=True, exist_ok=True)

    with ExitStack() as stack:
        journal = stack.enter_context(open_journal(resume)) if resume else None
        writers = data_set_flags.open_writers(data_set_paths, stack)

        def accept_source(source: Source) -> bool:
            check_not_overwritten(source.path, data_set_paths)
            if directories:
                namer.protect_input(source.path)
            return not (journal and journal.claim_result(source.path, source.page_number))

        sources = _filter_sources(expand_pages(sources), accept_source)
        predictor = stack.enter_context(predictor_flags.open_predictor())
        check_options(predictor, detect_flags.scripts, detect_flags.read)
        options = detect_flags.to_options(want_crops="crops" in directories)

        def process_sources() -> Iterator[tuple[ImageJob, Record | InputError]]:
            for batch in split_at_stalls(sources):
                jobs = (job for source in batch for job in load_jobs(source, bool(directories or journal)))
                yield from export_jobs(predict_jobs(jobs, predictor, options), directories, namer)

        has_errors, total = False, len(sources) if isinstance(sources, Sized) else None
        # An image's line is written after its files, so a resumed job needs to check only the lines.
        for job, fields in show_progress(process_sources(), total, "image", journal.file if journal else sys.stdout):
            record = create_record(job.source, fields)
            has_errors |= "error" in record
            if journal:
                journal.append_record(record, job.fingerprint, job.stamp)
            else:
                write_record(sys.stdout, record)
                if writers and "texts" in record:
                    has_errors |= not _add_to_data_sets(writers, resolve_path(job.source.path), record)
        if journal:
            has_errors |= journal.has_errors
            for path, record in journal.read_latest_results() if writers else ():
                has_errors |= not _add_to_data_sets(writers, path, record)
    return int(has_errors)
