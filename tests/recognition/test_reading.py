import json
import subprocess
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from clips import render_frame, require_program, skip_or_fail_in_ci
from glyphspot import GlyphspotError, Pipeline, Result, Text
from glyphspot.geometry import ribbons
from glyphspot.recognition import default, rapidocr
from glyphspot.recognition.default import DefaultRecognizer
from glyphspot.recognition.reading import read_words
from glyphspot.stages.lines import group_lines
from glyphspot.tracking import Tracker
from helpers import create_box_ribbon, render_sign, render_text_image


class RecordingRecognizer:
    """Has a model for Latin and Arabic, whose text is the script and the number of the call."""

    def __init__(self):
        self.calls = []

    def recognize_crops(self, crops, script):
        self.calls.append((script, len(crops)))
        return [(f"{script}{len(self.calls)}", 0.5)] * len(crops) if script in ("Latn", "Arab") else None


def create_result(size, polygons, scripts):
    texts = [Text(polygon, 0.9, script, 0.9) for polygon, script in zip(polygons, scripts, strict=True)]
    return group_lines(Result.from_texts(*size, texts))


def render_crop(text, font, color="black", background="white"):
    image = Image.new("RGB", (600, 600), background)
    draw = ImageDraw.Draw(image)
    draw.text((20, 20), text, color, font, align="center")
    return np.asarray(image.crop(np.add(draw.textbbox((20, 20), text, font, align="center"), (-6, -6, 6, 6)).tolist()))


@pytest.mark.parametrize("quarter_turns", [0, 2])
def test_pipeline_reads_in_order(pipeline, quarter_turns):
    result = pipeline.detect(np.rot90(render_sign()[0], quarter_turns), read=True)
    assert result.text == "Bakery\nmarket\nStation"
    assert (result.text_scores > 0.9).all()
    assert Result.from_dict(json.loads(result.to_json())).to_dict() == result.to_dict()


def test_words_of_a_line_get_their_own_parts(pipeline):
    words, font = ["Pay", "12.50", "by", "Friday,", "all", "told"], ImageFont.load_default(22)
    placements = [(word, 10 + font.getlength(" ".join([*words[:index], ""])), 10) for index, word in enumerate(words)]
    image, outlines = render_text_image((320, 50), placements, 22)
    result = create_result(image.size, ribbons.from_quads(outlines), ["Latn", "Zyyy", *["Latn"] * 4])
    assert read_words(pipeline.recognizer, np.asarray(image), result).texts.tolist() == words


def test_stacked_letters_are_read(pipeline):
    crop = render_crop("\n".join("HOTEL"), ImageFont.load_default(40))
    assert pipeline.recognizer.recognize_crops([crop], "Latn")[0].text == "HOTEL"


@pytest.mark.parametrize(
    ("script", "model", "font_name", "words"),
    [
        ("Arab", "ara", "NotoSansArabic-Regular.ttf", ["مدرسة", "القاهرة"]),
        ("Cyrl", "Cyrillic", "NotoSans-Regular.ttf", ["улица", "Магазин"]),
    ],
)
def test_tesseract_reads_other_scripts(pipeline, font_directory, script, model, font_name, words):
    tesseract = require_program("tesseract", "install tesseract-ocr")
    if model not in subprocess.check_output([tesseract, "--list-langs"], text=True).split():
        skip_or_fail_in_ci(f"Tesseract has no model {model}; see .ci/run")
    font = ImageFont.truetype(next(font_directory.rglob(font_name)), 40)
    crops = [render_crop(words[0], font), render_crop(words[1], font, "yellow", "navy")]
    recognitions = pipeline.recognizer.recognize_crops(crops, script)
    assert [text for text, _ in recognitions] == words
    assert all(0.5 < score <= 1 for _, score in recognitions)


def test_script_without_recognizer_has_null_text_and_one_warning(monkeypatch, caplog):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(default, "_reported_scripts", {})
    recognizer, result = DefaultRecognizer(), create_result((99, 99), [create_box_ribbon(5, 5, 80, 30)], ["Thai"])
    for _ in range(2):
        [word] = read_words(recognizer, np.zeros((99, 99, 3), np.uint8), result).to_dict()["texts"]
        assert (word["text"], word["text_score"]) == (None, None)
    [message] = caplog.messages
    assert "tesseract-ocr-script-thai" in message


def test_downloaded_rapidocr_model_is_used_for_its_script_alone(tmp_path):
    bundled = rapidocr.find_model_directory() / f"{rapidocr.BUNDLED_MODEL}.onnx"
    Path(tmp_path, f"{rapidocr.MODEL_NAMES['Kore']}.onnx").symlink_to(bundled)
    recognizer, crops = rapidocr.RapidOcrRecognizer(tmp_path), [render_crop("2024", ImageFont.load_default(40))]
    assert recognizer.recognize_crops(crops, "Kore")[0].text == "2024"
    assert recognizer.recognize_crops(crops, "Thai") is None


def test_visual_order_is_reversed_except_in_numbers():
    assert rapidocr.reverse_visual_order("12.50 " + "شارع"[::-1]) == "شارع 12.50"


def test_custom_recognizer_gets_one_batch_for_each_script():
    recognizer, scripts = RecordingRecognizer(), ["Latn", "Arab", "Latn", "Mong"]
    result = create_result((99, 400), [create_box_ribbon(5, y, 80, y + 20) for y in (0, 100, 200, 300)], scripts)
    result = read_words(recognizer, np.zeros((400, 99, 3), np.uint8), result)
    assert recognizer.calls == [("Latn", 2), ("Arab", 1), ("Mong", 1)]
    assert result.texts.tolist() == ["Latn1", "Arab2", "Latn1", None]
    assert Pipeline(recognizer=recognizer).recognizer is recognizer


def test_text_needs_read_and_has_no_spaces_inside_chinese():
    boxes = [create_box_ribbon(x, 0, x + 40, 20) for x in (0, 50, 100)]
    result = create_result((200, 20), boxes, ["Hani", "Hani", "Latn"])
    with pytest.raises(GlyphspotError, match="read=True"):
        _ = result.text
    assert replace(result, texts=np.array(["北京", "大学", "Gate"], object)).text == "北京大学 Gate"


def test_track_is_read_when_it_appears_and_when_it_is_clearly_sharper():
    sharp = render_frame(("Bakery", 30, 20))
    detections = create_result((256, 128), [create_box_ribbon(28, 22, 136, 62)], ["Latn"])
    frames = [cv2.GaussianBlur(sharp, None, 1.6)] * 3 + [sharp] * 3 + [cv2.GaussianBlur(sharp, None, 1.6)]
    tracker, recognizer = Tracker(), RecordingRecognizer()
    results = [tracker.update(pixels, index, detections, recognizer).result for index, pixels in enumerate(frames)]
    assert [result.text for result in results] == ["Latn1"] * 3 + ["Latn2"] * 4
    assert tracker.update(frames[-1], 7, None, recognizer).result.text == "Latn2"
    assert tracker.update(frames[-1], 8, detections[:0], recognizer).result.text == ""
    assert len(recognizer.calls) == 2
    # After a gap, it may be another word.
    assert tracker.update(frames[-1], 8.1, detections, recognizer).result.text == "Latn3"


def test_word_that_changes_in_place_is_read_again(pipeline):
    detections = create_result((256, 128), [create_box_ribbon(28, 22, 108, 58)], ["Zyyy"])
    tracker, texts = Tracker(), ["2014", "2014", "2017", "2017"]
    results = [
        tracker.update(render_frame((text, 30, 20)), index, detections, pipeline.recognizer).result
        for index, text in enumerate(texts)
    ]
    assert [result.text for result in results] == texts
