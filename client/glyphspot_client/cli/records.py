"""The JSON line that a command prints for each image."""

from glyphspot import InputError
from glyphspot_client.cli.console import log_message
from glyphspot_client.jsonl import Record
from glyphspot_client.sources import Source


def create_record(source: Source, fields: Record | InputError) -> Record:
    """An error is also logged."""
    if isinstance(fields, InputError):
        log_message(f"{source.display_name}: {fields}")
        fields = {"error": str(fields)}
    return {"source": source.path} | ({"page": source.page_number} if source.page else {}) | fields
