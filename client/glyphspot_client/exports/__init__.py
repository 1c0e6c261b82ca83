"""Results in other tools' formats. `registry.py` lists the formats that have one file for each image."""

from glyphspot_client.exports.coco import writing_coco
from glyphspot_client.exports.geojson import to_geojson
from glyphspot_client.exports.hocr import to_hocr
from glyphspot_client.exports.icdar import to_icdar

__all__ = ["to_geojson", "to_hocr", "to_icdar", "writing_coco"]
