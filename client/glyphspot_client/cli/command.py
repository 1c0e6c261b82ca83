"""What every subcommand adds to Typer: option groups, multi-value options, fast parsing and exit statuses."""

import inspect
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import partial
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from glyphspot import GlyphspotError
from glyphspot_client.cli.console import log_message


def expand_option_groups(run: Callable[..., int]) -> Callable[..., int]:
    """Show Typer each dataclass parameter of `run` as its fields, so that commands can share a group of options."""
    parameters = inspect.signature(run).parameters
    groups: dict[str, Any] = {
        name: parameter.annotation for name, parameter in parameters.items() if is_dataclass(parameter.annotation)
    }

    def run_with_groups(**values: Any) -> int:
        for name, group in groups.items():
            values[name] = group(**{field.name: values.pop(field.name) for field in fields(group)})
        return run(**values)

    expanded = [
        member.replace(kind=inspect.Parameter.KEYWORD_ONLY)
        for name, parameter in parameters.items()
        for member in (inspect.signature(groups[name]).parameters.values() if name in groups else [parameter])
    ]
    run_with_groups.__signature__ = inspect.Signature(expanded)  # type: ignore[attr-defined]
    run_with_groups.__doc__ = run.__doc__
    return run_with_groups


class _ValueParser:
    """Converts a value with the parameter's `parser=`, or else its type. Constraints such as `min=` do not apply.

    It replaces Typer's own conversion, which imports Pydantic and adds over 100 ms to every start.
    """

    def coerce(self, value: Any, param: Any, ctx: Any) -> Any:
        if isinstance(value, list | tuple):
            return list(map(partial(self.coerce, param=param, ctx=ctx), value))
        parse = param.type_descriptor.parameter_info.parser or param.type_descriptor.item_type
        try:
            return parse(value) if isinstance(value, str) else value
        except ValueError as error:
            raise typer.BadParameter(str(error), ctx, param) from error


def _install_value_parsers(parameters: list[Any]) -> list[Any]:
    for parameter in parameters:
        parameter.get_runtime_param = _ValueParser
    return parameters


class Group(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _install_value_parsers(super().get_params(ctx))


class Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _install_value_parsers(super().get_params(ctx))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Rewrite `--concurrency 1 2` as `--concurrency 1 --concurrency 2`, which is the form that Typer parses."""
        list_flags = {flag for parameter in self.params if parameter.multiple for flag in parameter.opts}
        end = args.index("--") if "--" in args else len(args)
        rewritten: list[str] = []
        current_flag = None
        for argument in args[:end]:
            if argument.startswith("-"):
                current_flag = argument if argument in list_flags else None
            elif current_flag and rewritten[-1] != current_flag:
                rewritten.append(current_flag)
            rewritten.append(argument)
        return super().parse_args(ctx, rewritten + args[end:])

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            return 141
        except (GlyphspotError, OSError) as error:
            log_message(str(error))
            return 1
        except MemoryError:
            log_message("out of memory")
            return 1
