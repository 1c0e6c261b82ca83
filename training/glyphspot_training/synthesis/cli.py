"""The `glyphspot-train synthesize` command."""

import argparse
import sys
from pathlib import Path

from glyphspot.errors import GlyphspotError
from glyphspot.scripts import SCRIPTS


def add_synthesize_command(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    command = commands.add_parser("synthesize", help="render word crops for the classifier, or scenes for the detector")
    command.add_argument("kind", choices=["crops", "scenes"])
    command.add_argument(
        "--lettering", type=Path, required=True, metavar="DIR", help="a directory of fonts, or of fonts/ and words/"
    )
    command.add_argument("--backgrounds", type=Path, metavar="DIR", help="photos without text")
    command.add_argument("--count", type=int, required=True, metavar="N")
    command.add_argument("--out", type=Path, required=True, metavar="DIR")
    command.add_argument("--seed", type=int, default=0)
    command.add_argument(
        "--held-out-fonts", action="store_true", help="crops only: use the fonts that training never sees"
    )
    command.set_defaults(run=_run_synthesize)


def _run_synthesize(options: argparse.Namespace) -> int:
    from glyphspot_training.synthesis.synthesizer import Synthesizer
    from glyphspot_training.synthesis.write import write_crops, write_scenes

    if options.count < 1 or options.seed < 0:
        raise GlyphspotError(f"expected --count >= 1 and --seed >= 0, got {options.count} and {options.seed}")
    if options.held_out_fonts and options.kind != "crops":
        raise GlyphspotError("--held-out-fonts applies only to `synthesize crops`")
    synthesizer = Synthesizer(options.lettering, options.backgrounds, options.held_out_fonts)
    if missing_scripts := [script for script in SCRIPTS if script not in synthesizer.scripts]:
        split = "held-out font" if options.held_out_fonts else "font"
        print(f"glyphspot-train: skipping scripts without a {split}: {' '.join(missing_scripts)}", file=sys.stderr)
    if options.kind == "crops":
        write_crops(options.out, options.count, synthesizer, options.seed, is_balanced=options.held_out_fonts)
    else:
        write_scenes(options.out, options.count, synthesizer, options.seed)
    return 0
