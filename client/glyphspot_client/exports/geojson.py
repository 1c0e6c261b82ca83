"""GeoJSON in pixel coordinates."""

from typing import Any

from glyphspot import Result


def to_geojson(result: Result) -> dict[str, Any]:
    """Return a FeatureCollection. Clockwise on screen is GeoJSON's counterclockwise, because y points down."""
    features = []
    for text in result:
        properties = text.to_dict()
        ring = properties.pop("polygon")
        geometry = {"type": "Polygon", "coordinates": [[*ring, ring[0]]]}
        features.append({"type": "Feature", "geometry": geometry, "properties": properties})
    return {"type": "FeatureCollection", "features": features}
