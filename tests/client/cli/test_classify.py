from helpers import (
    render_text_image,
    run_command,
)


def test_classify_prints_script_or_error(tmp_path):
    for name, text in (("word.png", "Bakery"), ("number.png", "40721")):
        image, [outline] = render_text_image((300, 100), [(text, 20, 20)], 48)
        image.crop(outline[[0, 2]].ravel().tolist()).save(tmp_path / name)
    process, lines = run_command("classify", "word.png", "number.png", "missing.png", cwd=tmp_path)
    assert process.returncode == 1
    assert [line.get("script") for line in lines] == ["Latn", "Zyyy", None]
    assert 0.5 < lines[0]["script_score"] <= 1
