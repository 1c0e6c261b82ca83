import numpy as np
import pytest

from glyphspot.geometry import tiles


@pytest.mark.parametrize("seed", range(25))
def test_tiles_cover_image_with_listed_sides(seed):
    rng = np.random.default_rng(seed)
    width, height = np.exp(rng.uniform(0, np.log(4000), 2)).astype(int).tolist()
    scale = tiles.get_scale([None, "native", 640][seed % 3], width, height)
    generated = list(tiles.generate_tiles(np.zeros((height, width, 3), np.uint8), scale))
    covered = np.zeros((height, width), bool)
    for view, tile in generated:
        assert set(tile.shape[:2]) <= set(tiles.TILE_SIDES)
        if view.scale_x == generated[0][0].scale_x:
            covered[round(view.top) : round(view.bottom), round(view.left) : round(view.right)] = True
    assert covered.all()


def test_views_map_to_image_coordinates():
    pixels = np.zeros((2001, 3003, 3), np.uint8)
    pixels[1500:1540, 2500:2540] = 255
    markers = [(view, np.argwhere(tile[..., 0] > 127)) for view, tile in tiles.generate_tiles(pixels, 0.9)]
    centers = [view.to_image_coordinates(points.mean(0)[::-1] + 0.5) for view, points in markers if len(points)]
    assert len(centers) >= 2
    np.testing.assert_allclose(centers, [[2520, 1520]] * len(centers), atol=3)


def test_size_is_the_long_side():
    [(view, tile)] = tiles.generate_tiles(np.zeros((768, 1024, 3), np.uint8), tiles.get_scale(640, 1024, 768))
    assert (tile.shape, view.scale_x) == ((480, 640, 3), 0.625)


@pytest.mark.parametrize("width", [1500, 1590, 1601, 4000])
def test_thin_strip_is_not_downscaled(width):
    assert tiles.get_default_scale(width, 30) == 1


def test_wide_12_megapixel_image_is_one_tile_and_one_overview():
    generated = tiles.generate_tiles(
        np.zeros((1300, 2310, 3), np.uint8), tiles.get_default_scale(4620, 2600), (4620, 2600)
    )
    assert [tile.shape[1] for _, tile in generated] == [1280, 480]


@pytest.mark.parametrize("seed", range(10))
def test_windows_contain_every_point_at_its_own_pixel(seed):
    rng = np.random.default_rng(seed)
    size, scale = rng.integers(200, 3000, 2), rng.uniform(0.5, 1)
    points = rng.uniform(8, size - 8, (rng.integers(1, 12), 2)).astype(np.float32)
    pixels = np.zeros((size[1] // 2, size[0] // 2, 3), np.uint8)
    for x, y in (points / 2).astype(int):
        pixels[y - 3 : y + 4, x - 3 : x + 4] = 255
    is_seen = np.zeros(len(points), bool)
    for view, tile in tiles.generate_windows(pixels, scale, tuple(size), tiles.place_windows(points, scale, 12)):
        is_inside = ((points > view[:2]) & (points < view[2:4])).all(1)
        x, y = ((points[is_inside] - view[:2]) * (view.scale_x, view.scale_y)).astype(int).T
        assert (tile[y, x] == 255).all()
        is_seen |= is_inside
    assert is_seen.all()
