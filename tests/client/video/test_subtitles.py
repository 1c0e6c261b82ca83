import re

import av
import pytest

from glyphspot import Result
from glyphspot_client.video import TrackedFrame
from glyphspot_client.video.cues import CueBuilder
from glyphspot_client.video.subtitles import Cue, to_srt, to_webvtt
from helpers import create_box_ribbon


def test_cues_are_sorted_and_escaped(tmp_path):
    injection = "a <b>&\n\n00:00:09.000 --> 00:00:10.000\nname.mp4"
    (tmp_path / "a.vtt").write_text(to_webvtt([Cue(3599.9996, 3601.5, "late"), Cue(-0.1, 1, injection)]))
    with av.open(tmp_path / "a.vtt") as container:
        cues = [(packet.pts, packet.duration, bytes(packet)) for packet in container.demux() if packet.size]
    assert [cue[:2] for cue in cues] == [(0, 1000), (3_600_000, 1500)]
    assert not re.search(rb"[<>]|\n\n", cues[0][2])


def test_srt_text_is_not_parsed_as_markup_or_timing(tmp_path):
    text = "<i>a</i> {\\an8}\n\n2\n00:00:09,000 --> 00:00:10,000\nb"
    (tmp_path / "a.srt").write_text(to_srt([Cue(61.5, 62, "late"), Cue(0, 1, text)]), "utf-8")
    with av.open(tmp_path / "a.srt") as container:
        packets = [packet for packet in container.demux() if packet.size]
        assert [(packet.pts, packet.duration) for packet in packets] == [(0, 1000), (61_500, 500)]
        [decoded] = packets[0].decode()
    # FFmpeg's decoder converts tags to ASS overrides, and line breaks to \N.
    assert decoded.ass.decode().replace("\u2060", "").endswith(text.replace("\n\n", "\n").replace("\n", "\\N"))


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        ([("Gate 14", 10), ("Gate 17", 10)], [(0, 1, "Gate 14"), (1, 2, "Gate 17")]),
        (
            [("Take the", 1), ("Take the road", 4), ("", 2), ("Take road", 1), ("Take the road", 2)],
            [(0, 1, "Take the road")],
        ),
        (
            [("Gate 14 now", 6), ("Gate now", 1), ("Gate 17 now x", 1), ("Gate 17 now", 6)],
            [(0, 0.7, "Gate 14 now"), (0.7, 1.4, "Gate 17 now")],
        ),
        ([("the road", 5), ("theroad", 4)], [(0, 0.9, "the road")]),
        ([("Yes", 5), ("", 5), ("Yes", 5)], [(0, 0.5, "Yes"), (1, 1.5, "Yes")]),
        ([("", 3), ("xq", 1), ("", 3)], []),
    ],
    ids=["changed word", "missed words", "errors at a change", "joined words", "repeated", "false detection"],
)
def test_cues_follow_the_text(shown, expected):
    builder, track_ids = CueBuilder(), {}
    for index, text in enumerate(text for text, frame_count in shown for _ in range(frame_count)):
        fields = {"polygon": create_box_ribbon(0, 0, 99, 20), "score": 1, "script": "Latn", "script_score": 1}
        fields |= {"line": 0, "block": 0, "text_score": 0.9}
        words = [fields | {"text": word, "track": track_ids.setdefault(word, len(track_ids))} for word in text.split()]
        result = Result.from_dict({"width": 99, "height": 20, "texts": words})
        builder.add_frame(TrackedFrame(index, index / 10, (index + 1) / 10, None, result, []))
    assert builder.build_cues() == expected
