from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from glyphspot_client.exports.manifest import MANIFEST_NAME
from glyphspot_client.exports.naming import OutputNamer
from glyphspot_client.exports.registry import EXPORTERS
from glyphspot_client.identity import FileIdentity, resolve_path


def claim_stems(output_directory, paths, fingerprint="0"):
    """One run of all the exports over `paths`."""
    namer = OutputNamer(dict.fromkeys(EXPORTERS, output_directory))
    for path in paths:
        namer.protect_input(str(path))
    return [namer.claim_stem(FileIdentity(resolve_path(str(path)), fingerprint), Path(path).stem) for path in paths]


def test_output_never_takes_input_name(tmp_path):
    assert claim_stems(tmp_path, ["a.jpg", "a.drawn.jpg", "A.png"]) == ["a-2", "a.drawn", "A-3"]


def test_output_never_overwrites_input_through_symlink_or_normalization(tmp_path):
    (tmp_path / "a.png").symlink_to(tmp_path / "a.word000.png")
    paths = [tmp_path / "a.png", "b.png", "res_b.txt", "caf\u00e9.png", "cafe\u0301.png"]
    assert claim_stems(tmp_path, paths) == ["a-2", "b-2", "res_b", "caf\u00e9", "cafe\u0301-2"]


def test_image_keeps_its_stem_across_runs_in_any_order(tmp_path):
    assert claim_stems(tmp_path, ["x/a.jpg", "y/a.jpg"]) == ["a", "a-2"]
    assert claim_stems(tmp_path, ["z/a.jpg", "./y/a.jpg", "x/a.jpg", "x/a.jpg"]) == ["a-3", "a-2", "a", "a-4"]
    assert claim_stems(tmp_path, ["x/a.jpg"], fingerprint="another image") == ["a-5"]


def test_file_without_valid_claim_is_never_overwritten(tmp_path):
    (tmp_path / "A.word007.png").touch()
    (tmp_path / MANIFEST_NAME).write_text('[]\n{"export": "crops", "stem": "a", "pa\n')
    assert claim_stems(tmp_path, ["a.jpg"]) == ["a-2"]


def test_concurrent_jobs_get_distinct_stems(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        runs = pool.map(lambda job: claim_stems(tmp_path, [f"{job}/{index}/a.jpg" for index in range(20)]), range(4))
        assert len({stem for stems in runs for stem in stems}) == 80
