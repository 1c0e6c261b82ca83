"""`glyphspot classify`."""

import sys
from collections.abc import Iterator, Sized
from itertools import tee

from glyphspot import Pipeline
from glyphspot.models import SHIPPED_MODELS
from glyphspot.parallel import map_in_order
from glyphspot_client.cli.console import show_progress
from glyphspot_client.cli.options import ModelsOption, PathsArgument, ScriptsOption, check_options
from glyphspot_client.cli.records import create_record
from glyphspot_client.jsonl import Record, write_record
from glyphspot_client.sources import Source, expand_paths, split_at_stalls

EXAMPLES = ["word.png --scripts Latn,Cyrl", "@crops.txt"]


def run(paths: PathsArgument, scripts: ScriptsOption = None, models: ModelsOption = SHIPPED_MODELS) -> int:
    """Print the script of each word crop."""
    sources, pipeline = expand_paths(paths), Pipeline(models)
    check_options(pipeline, scripts)

    def classify_crop(source: Source) -> Record:
        script, score = pipeline.classify(source.load_image(), allowed_scripts=scripts)
        return {"script": script, "script_score": round(score, 4)}

    def generate_records() -> Iterator[Record]:
        for batch in split_at_stalls(sources):
            batch, submitted = tee(batch)
            yield from map(create_record, batch, map_in_order(classify_crop, submitted, pipeline.cores))

    has_errors, total = False, len(sources) if isinstance(sources, Sized) else None
    for record in show_progress(generate_records(), total, "image", sys.stdout):
        write_record(sys.stdout, record)
        has_errors |= "error" in record
    return int(has_errors)
