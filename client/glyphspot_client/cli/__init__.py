"""The `glyphspot` command. A subcommand is a name in `COMMAND_NAMES` and a module with `run` and `EXAMPLES`."""

import logging
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, Any

import cv2
import typer

from glyphspot_client.cli.command import Command, Group, expand_option_groups
from glyphspot_client.sanitizing import escape_control_characters, strip_url_secrets

COMMAND_NAMES = ("detect", "classify", "track", "redact", "serve", "build-engines", "benchmark", "compare")


def _print_version(is_requested: bool) -> None:
    if is_requested:
        from importlib.metadata import PackageNotFoundError, version

        try:
            print(f"glyphspot {version('glyphspot')}")
        except PackageNotFoundError as error:
            raise typer.TyperException("the version is unknown, because the package is not installed") from error
        raise typer.Exit


def _run_group(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    """Find text of any shape in images and video, rectify it, and identify each word's script."""


def _format_examples(examples: Sequence[str]) -> str:
    # A paragraph that starts with \b is not rewrapped.
    return "\b\nExamples:" + "".join(f"\n  glyphspot {example}" for example in examples)


def _build_group(arguments: Sequence[str]) -> Any:
    """Import only the subcommand that `arguments` names, so that the others cost no start-up time."""
    names = [name for name in arguments[:1] if name in COMMAND_NAMES] or COMMAND_NAMES
    modules = {name: import_module(f"{__name__}.{name.replace('-', '_')}") for name in names}
    app = typer.Typer(cls=Group, rich_markup_mode=None, context_settings={"help_option_names": ["-h", "--help"]})
    first_examples = [f"{name} {module.EXAMPLES[0]}" for name, module in modules.items()]
    app.callback(epilog=_format_examples(first_examples))(_run_group)
    for name, module in modules.items():
        epilog = _format_examples([f"{name} {example}" for example in module.EXAMPLES])
        app.command(name, cls=Command, epilog=epilog)(expand_option_groups(module.run))
    return typer.main.get_command(app)


def parse_arguments(arguments: Sequence[str]) -> dict[str, Any]:
    """Return a subcommand's parameters by name, without running it."""
    name, *command_arguments = arguments
    return dict(_build_group(arguments).commands[name].make_context(name, command_arguments).params)


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    logging.basicConfig(format="glyphspot: %(message)s")
    # Images are already processed in parallel, so OpenCV's own threads would only oversubscribe the cores.
    cv2.setNumThreads(0)
    # SIGTERM must unwind the stack too, so that temporary files are removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return int(_build_group(arguments).main(arguments, "glyphspot", standalone_mode=False) or 0)
    except typer.TyperException as error:
        # Typer's own output would repeat a URL's password.
        message = escape_control_characters(strip_url_secrets(error.format_message()))
        context = getattr(error, "ctx", None)
        print(f"glyphspot: {message}", file=sys.stderr)
        print(f"Try '{context.command_path if context else 'glyphspot'} --help'.", file=sys.stderr)
        return error.exit_code
    except KeyboardInterrupt:
        return 130
