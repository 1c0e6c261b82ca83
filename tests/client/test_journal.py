import json

import pytest

from glyphspot import InputError
from glyphspot_client.journal import open_journal, read_records


def test_journal_truncated_at_any_byte_keeps_complete_lines(tmp_path):
    lines = [{"source": "a", "error": "é"}, {"source": "b", "texts": []}]
    text = "".join(json.dumps(line) + "\n" for line in lines)
    for length in range(len(text) + 1):
        (tmp_path / "a").write_text(text[:length])
        assert list(read_records(tmp_path / "a")) == lines[: text[:length].count("\n")]
        assert (tmp_path / "a").read_text() == text[: text.rfind("\n", 0, length) + 1]


def test_two_jobs_cannot_share_journal(tmp_path):
    with open_journal(tmp_path / "a"), pytest.raises(InputError, match="another job"), open_journal(tmp_path / "a"):
        pass


def test_failed_page_stays_an_error_until_it_is_retried(tmp_path):
    path, source = tmp_path / "job.jsonl", str(tmp_path / "a.pdf")
    with open_journal(path) as journal:
        journal.append_record({"source": source, "page": 1, "error": "damaged"}, "digest", "stamp")
        journal.append_record({"source": source, "page": 2, "texts": []}, "digest", "stamp")
        assert journal.has_errors
    with open_journal(path) as journal:
        journal.append_record({"source": source, "page": 1, "texts": []}, "digest", "stamp")
        assert not journal.has_errors
    assert [record["page"] for record in read_records(path)] == [2, 1]
