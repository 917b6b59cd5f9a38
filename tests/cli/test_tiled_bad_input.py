"""A fault in one of Tiled's files exits 2 with its place and its cause."""

import base64
import json
import re

import numpy as np
import pytest
from inputs import write_towers
from tiled_files import ENCODINGS, encode, layer, tile_set, write_map

GIDS = [[1, 2], [3, 4]]


def refusal(tilewright, *args, out="out.tmx"):
    before = tilewright.files()
    message = tilewright("generate", *args, "--size", "2x2", "-o", out, code=2).stderr
    assert tilewright.files() == before
    return message


def with_data(folder, how, content):
    ground = f'<layer name="Ground" width="2" height="2"><data {how}>{content}</data></layer>'
    return write_map(folder / "a.tmx", (2, 2), tile_set(folder), ground)


def test_missing_tile_set(tilewright, tmp_path):
    write_map(tmp_path / "a.tmx", (2, 2), '<tileset firstgid="1" source="gone.tsx"/>', layer(GIDS))
    assert re.search(r"a\.tmx:3: .*tile set.*gone\.tsx.*No such file", refusal(tilewright, "a.tmx"))


def test_missing_picture_matters_only_to_a_picture(tilewright, tmp_path):
    write_map(tmp_path / "a.tmx", (2, 2), tile_set(tmp_path), layer(GIDS))
    (tmp_path / "land.png").unlink()
    assert re.search(r"a\.tmx:3: land\.png.*No such", refusal(tilewright, "a.tmx", out="b.png"))
    tilewright("generate", "a.tmx", "--size", "2x2", "-o", "b.tmx", "-o", "b.json")


def test_missing_picture_of_an_image_layer_is_a_warning(tilewright, tmp_path):
    sky = '<imagelayer name="Sky"><image source="gone.png"/></imagelayer>'
    write_map(tmp_path / "a.tmx", (2, 2), tile_set(tmp_path), sky, layer(GIDS))
    message = tilewright("generate", "a.tmx", "--size", "2x2", "-o", "b.png").stderr
    assert "gone.png" in message and "'Sky'" in message


@pytest.mark.parametrize("end", ["tmx", "tmj"])
def test_truncated_file(tilewright, tmp_path, end):
    write_map(tmp_path / "a.tmx", (2, 2), tile_set(tmp_path), layer(GIDS))
    tilewright("generate", "a.tmx", "--size", "2x2", "-o", f"b.{end}")
    whole = (tmp_path / f"b.{end}").read_bytes().rstrip()
    for length in range(45, len(whole), 61):
        (tmp_path / f"b.{end}").write_bytes(whole[:length])
        message = refusal(tilewright, f"b.{end}")
        assert re.search(rf"b\.{end}:\d.*(truncated|end of input|missing closing)", message)


@pytest.mark.parametrize("encoding", ["zlib", "gzip", "zstd"])
def test_layer_that_inflates_past_its_size(tilewright, tmp_path, encoding):
    sample = with_data(tmp_path, *encode(np.ones(1 << 20), encoding))
    assert "a.tmx:4: the compressed data inflates past its stated size" in refusal(
        tilewright, sample
    )


@pytest.mark.parametrize("encoding", ["zlib", "gzip", "zstd"])
def test_compressed_data_that_is_cut_or_damaged(tilewright, tmp_path, encoding):
    how, content = encode(GIDS, encoding)
    packed = base64.b64decode(content)
    for data, cause in (packed[:-5], "truncated"), (b"x" + packed[::-1], "damaged"):
        assert cause in refusal(
            tilewright, with_data(tmp_path, how, base64.b64encode(data).decode())
        )


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_too_few_tiles(tilewright, tmp_path, encoding):
    sample = with_data(tmp_path, *encode([1, 2, 3], encoding))
    assert "is 4 tiles, but its data holds 3" in refusal(tilewright, sample)


@pytest.mark.parametrize(
    "how, content, cause",
    [
        ('encoding="csv"', "1,2,x,4", "entry 3, not 'x'"),
        ('encoding="csv"', "1,2,3,99", "the tile 99 at 1,1, which is in no tile set"),
        ('encoding="cvs"', "1,2,3,4", "did you mean 'csv'"),
        ('encoding="base64"', "AQ!A", "not base64"),
        ('encoding="base64" compression="lzma"', "AAAA", "unknown compression 'lzma'"),
    ],
)
def test_wrong_data(tilewright, tmp_path, how, content, cause):
    assert cause in refusal(tilewright, with_data(tmp_path, how, content))


def test_wrong_json_names_its_place(tilewright, tmp_path):
    ground = {"type": "tilelayer", "width": 2, "height": 1, "data": [0, -1]}
    (tmp_path / "a.tmj").write_text(json.dumps({"layers": [ground]}))
    assert "a.tmj: layers[0].data[1]: expected a tile's id" in refusal(tilewright, "a.tmj")


def test_past_the_limits(tilewright, tmp_path):
    tiles = tile_set(tmp_path)
    write_map(tmp_path / "a.tmx", (10**6, 10**6), tiles, layer(GIDS))
    far = layer(GIDS, chunk_at=(0, 1)), layer(GIDS, chunk_at=(10**8, -(10**8)))
    write_map(tmp_path / "b.tmx", (2, 2), tiles, *far, infinite=1)
    write_map(tmp_path / "c.tmx", (2, 2), tiles, "<group>" * 5000, "</group>" * 5000)
    write_map(tmp_path / "d.tmx", (2, 2), tiles, layer(GIDS), tilewidth=10**8, tileheight=10**8)
    for name in "abcd":
        assert "past the limit" in refusal(tilewright, f"{name}.tmx", out="out.png")


def test_map_with_nothing_to_learn(tilewright, tmp_path):
    write_map(tmp_path / "a.tmx", (2, 2), tile_set(tmp_path), '<objectgroup name="Things"/>')
    assert "has no tiles" in refusal(tilewright, "a.tmx")


def test_maps_that_do_not_go_together(tilewright, tmp_path):
    tiles = tile_set(tmp_path)
    write_map(tmp_path / "a.tmx", (2, 2), tiles, layer(GIDS))
    write_map(tmp_path / "b.tmx", (2, 2), tiles, layer(GIDS), orientation="hexagonal")
    write_map(tmp_path / "c.tmx", (2, 2), tiles, layer(GIDS), tilewidth=16)
    assert "orientation" in refusal(tilewright, "a.tmx", "b.tmx")
    assert "orientation" in refusal(tilewright, "a.tmx", "--complete", "b.tmx")
    assert "cells of 16x8" in refusal(tilewright, "a.tmx", "c.tmx")


def test_a_solid_is_no_tiled_map(tilewright, tmp_path):
    write_towers(tmp_path / "towers.txt")
    assert "a Tiled map is flat" in refusal(tilewright, "towers.txt")


def test_picture_does_not_overwrite_the_tile_set(tilewright, tmp_path):
    write_map(tmp_path / "land.tmx", (2, 2), tile_set(tmp_path), layer(GIDS))
    assert "also an input" in refusal(tilewright, "land.tmx", out="land.png")
