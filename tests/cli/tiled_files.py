"""Makes Tiled's files for the tests, and reads them back without the product's help."""

import base64
import gzip
import os
import subprocess
import xml.etree.ElementTree as xml
import zlib

import numpy as np
from inputs import read_pixels
from PIL import Image

H, V, D, R = 1 << 31, 1 << 30, 1 << 29, 1 << 28
ENCODINGS = ["csv", "xml", "base64", "zlib", "gzip", "zstd"]


def attributes(values):
    return " ".join(f'{key}="{value}"' for key, value in values.items())


def write_sheet(path, tile=(8, 8), count=(4, 2), margin=0, spacing=0, translucent=False):
    """Tiles of noise, so that any flip or slip shows. Returns the attributes of their tile set."""
    width, height = (2 * margin + n * (t + spacing) - spacing for t, n in zip(tile, count))
    random = np.random.default_rng(width * height)
    pixels = random.integers(0, 256, (height, width, 4), np.uint8)
    if not translucent:
        pixels[..., 3] = 255 * (pixels[..., 3] > 60)
    pixels[::3, ::3] = (255, 0, 255, 255)
    path.parent.mkdir(exist_ok=True, parents=True)
    Image.fromarray(pixels).save(path)
    sizes = {"tilewidth": tile[0], "tileheight": tile[1], "margin": margin, "spacing": spacing}
    return attributes({**sizes, "tilecount": count[0] * count[1], "columns": count[0]})


def tile_set(folder, name="land", first=1, inner="", image="", **sheet):
    """An embedded tile set, whose picture is written."""
    sizes = write_sheet(folder / f"{name}.png", **sheet)
    return (
        f'<tileset firstgid="{first}" name="{name}" {sizes}>'
        f'<image source="{name}.png" {image}/>{inner}</tileset>'
    )


def zstd(data, *options):
    return subprocess.run(["zstd", "-c", *options], input=data, capture_output=True).stdout


def encode(gids, encoding):
    """The attributes of a <data>, and its content."""
    flat = np.asarray(gids, "<u4").ravel()
    if encoding == "csv":
        return 'encoding="csv"', ",".join(map(str, flat))
    if encoding == "xml":
        return "", "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in flat)
    pack = {"base64": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd}[encoding]
    compression = "" if encoding == "base64" else f' compression="{encoding}"'
    return f'encoding="base64"{compression}', base64.b64encode(pack(flat.tobytes())).decode()


def layer(gids, name="Ground", encoding="csv", chunk_at=None, **keys):
    height, width = np.shape(gids)
    how, content = encode(gids, encoding)
    size = f'width="{width}" height="{height}"'
    if chunk_at:
        content = f'<chunk x="{chunk_at[0]}" y="{chunk_at[1]}" {size}>{content}</chunk>'
    return f'<layer name="{name}" {size} {attributes(keys)}><data {how}>{content}</data></layer>'


def write_map(path, size, *parts, **keys):
    keys = {"orientation": "orthogonal", "tilewidth": 8, "tileheight": 8, **keys}
    head = f'<map version="1.8" width="{size[0]}" height="{size[1]}" {attributes(keys)}>'
    path.write_text("\n".join(['<?xml version="1.0" encoding="UTF-8"?>', head, *parts, "</map>"]))
    return path.name


def scatter(values, size=(12, 12), seed=0):
    """So dense that nearly any value stands beside any other."""
    return np.random.default_rng(seed).choice(np.array(values, np.uint32), size[::-1])


def decode(data, part, shape):
    if data.get("encoding") == "csv":
        return np.array(part.text.split(","), np.uint32).reshape(shape)
    unpack = {
        None: bytes,
        "zlib": zlib.decompress,
        "gzip": gzip.decompress,
        "zstd": lambda packed: zstd(packed, "-d"),
    }[data.get("compression")]
    return np.frombuffer(unpack(base64.b64decode(part.text)), "<u4").reshape(shape)


def read_layers(path):
    """The gids of each layer of a finite TMX map, by its name."""
    layers = {}
    for element in xml.parse(path).iter("layer"):
        data = element.find("data")
        shape = int(element.get("height")), int(element.get("width"))
        layers[element.get("name")] = decode(data, data, shape)
    return layers


def run_tiled(program, *args, folder):
    """One of Tiled's own programs, with no screen and with its settings kept in the folder."""
    homes = ["XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"]
    env = {**os.environ, "QT_QPA_PLATFORM": "offscreen", **dict.fromkeys(homes, str(folder))}
    done = subprocess.run([program, *map(str, args)], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def assert_tiled_draws(tiled_map, picture, *options, levels=0):
    """Tiled exits 0 even if it finds no tile set, so only the pixels prove anything.

    A channel may differ by so many levels, as Tiled rounds what is translucent in its own way.
    """
    drawn = picture.with_name("by-tiled.png")
    run_tiled("tmxrasterizer", *options, tiled_map, drawn, folder=picture.parent)
    theirs, ours = read_pixels(drawn), read_pixels(picture)
    assert theirs.shape == ours.shape
    assert ours[..., 3].any()
    for pixels in theirs, ours:
        pixels[pixels[..., 3] == 0] = 0
    wrong = (abs(theirs.astype(int) - ours) > levels).any(axis=2)
    assert not wrong.any(), (wrong.sum(), np.argwhere(wrong)[0], theirs[wrong][:4], ours[wrong][:4])
