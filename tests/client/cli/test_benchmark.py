from PIL import Image

from helpers import (
    run_command,
)


def test_sweep_reports_percentiles_stage_shares_baseline_and_plot(server, tmp_path):
    options = ["--size=320", "--seconds=0.3", "--concurrency", 1, 3, "--baseline=cpu", "--plot", tmp_path / "a.png"]
    process, rows = run_command("benchmark", "--server", server.address, *options)
    assert process.returncode == 0, process.stderr
    assert [(row["engine"], row["concurrency"]) for row in rows] == [("Triton", 1), ("Triton", 3), ("eager FP32", 1)]
    assert all(0 < row["p50_ms"] <= row["p95_ms"] <= row["p99_ms"] and row["images"] for row in rows)
    stages = rows[1]["stages"]
    assert set(stages) == {"detector", "contour_refiner", "crop", "script_classifier", "assemble"}
    assert abs(sum(stage["share"] for stage in stages.values()) - 1) < 0.01
    assert Image.open(tmp_path / "a.png").size == (640, 400)
