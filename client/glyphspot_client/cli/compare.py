"""`glyphspot compare`."""

import sys
from collections import Counter

from glyphspot import GlyphspotError, InputError, Pipeline
from glyphspot.images import list_pages
from glyphspot_client.agreement import MIN_AGREEMENT, compute_agreement, count_agreement
from glyphspot_client.cli.options import PredictorFlags, SamplePathsArgument, SizeOption
from glyphspot_client.demo import SAMPLE
from glyphspot_client.jsonl import write_record
from glyphspot_client.sources import list_source_paths

EXAMPLES = ["photos/ --server 127.0.0.1:8001", "photos/ --device cuda"]


def run(paths: SamplePathsArgument = None, *, size: SizeOption = None, predictor_flags: PredictorFlags) -> int:
    """Check that a server or a GPU agrees with the CPU in FP32."""
    pages = [(path, page) for path in list_source_paths(paths or [str(SAMPLE)]) for page in list_pages(path)]
    sources, images, counts = [path for path, _ in pages], [page for _, page in pages], Counter[str]()
    with predictor_flags.open_predictor(uses_local_models=True) as predictor:
        results = predictor.map(images, size=size)
        references = Pipeline(predictor_flags.models, "float").map(images, size=size)
        for source, result, reference in zip(sources, results, references, strict=True):
            if isinstance(result, InputError):
                raise InputError(f"{source}: {result}")
            if isinstance(reference, InputError):
                raise InputError(f"{source}: {reference}")
            counts.update(count_agreement(result, reference))
    agreement = compute_agreement(counts)
    write_record(sys.stdout, {"images": len(sources), **counts, "agreement": round(agreement, 4)})
    if agreement < MIN_AGREEMENT:
        raise GlyphspotError(f"fewer than {MIN_AGREEMENT:.0%} of the words agree with the CPU's, or there are none")
    return 0
