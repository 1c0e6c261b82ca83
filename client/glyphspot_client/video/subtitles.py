"""Cues as WebVTT and SubRip."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from typing import NamedTuple

_SRT_MARKUP = re.compile(r"<(?=\S)|[{\\]|--(?=>)")
_WORD_JOINER = "\u2060"


class Cue(NamedTuple):
    start: float
    end: float
    text: str


def _format_timestamp(milliseconds: int) -> str:
    minutes, remainder = divmod(milliseconds, 60_000)
    return f"{minutes // 60:02}:{minutes % 60:02}:{remainder / 1000:06.3f}"


def _format_cues(cues: Iterable[Cue]) -> Iterator[tuple[str, str]]:
    """Yield each cue's timing and text. The text has no blank line, which would end the cue."""
    for cue in sorted(cues, key=lambda cue: cue.start):
        start = max(round(cue.start * 1000), 0)
        end = max(round(cue.end * 1000), start + 1)
        lines = (" ".join(line.split()) for line in cue.text.splitlines())
        yield f"{_format_timestamp(start)} --> {_format_timestamp(end)}", "\n".join(filter(None, lines))


def to_webvtt(cues: Iterable[Cue]) -> str:
    blocks = (f"{timing}\n{escape(text, quote=False)}\n" for timing, text in _format_cues(cues))
    return "\n".join(["WEBVTT\n", *blocks])


def to_srt(cues: Iterable[Cue]) -> str:
    """SubRip has no escapes, so an invisible word joiner breaks up what a player would parse as markup or timing."""
    return "\n".join(
        f"{number}\n{timing.replace('.', ',')}\n{_SRT_MARKUP.sub(lambda match: match[0] + _WORD_JOINER, text)}\n"
        for number, (timing, text) in enumerate(_format_cues(cues), 1)
    )
