"""Scenes that are large in other ways than the reference ones."""
import json
import math
import struct
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy
from numpy.typing import NDArray


class Glb:
    def __init__(self) -> None:
        self.data = bytearray()
        self.json: dict[str, Any] = {"asset": {"version": "2.0"}, "scenes": [{"nodes": []}]}

    def add(self, kind: str, entry: dict[str, Any]) -> int:
        self.json.setdefault(kind, []).append(entry)
        return len(self.json[kind]) - 1

    def view(self, data: bytes) -> int:
        index = self.add("bufferViews", {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)})
        self.data += data + bytes(-len(data) % 4)
        return index

    def floats(self, values: NDArray[Any]) -> int:
        values = values.astype("f4")
        return self.add("accessors", {
            "bufferView": self.view(values.tobytes()), "componentType": 5126, "count": len(values),
            "type": f"VEC{values.shape[1]}", "min": values.min(0).tolist(), "max": values.max(0).tolist()})

    def lump(self, radius: float, rows: int, seed: int, material: int | None = None) -> int:
        """A bumpy ball of 4 * rows² triangles, with its lowest point at zero."""
        v, u = (grid.ravel() for grid in numpy.mgrid[0:1:(rows + 1) * 1j, 0:1:(2 * rows + 1) * 1j])
        ring = numpy.sin(v * math.pi)
        normals = numpy.stack([ring * numpy.cos(u * math.tau), numpy.cos(v * math.pi), ring * numpy.sin(u * math.tau)], 1)
        points = normals * (radius * (1 + 0.1 * ring * numpy.sin(3 * u * math.tau + seed)))[:, None] + [0, radius, 0]
        width = 2 * rows + 1
        corners = (numpy.arange(rows)[:, None] * width + numpy.arange(2 * rows)).reshape(-1, 1)
        indices = (corners + [0, 1, width, 1, width + 1, width]).astype("u4")
        primitive: dict[str, Any] = {
            "attributes": {"POSITION": self.floats(points), "NORMAL": self.floats(normals)},
            "indices": self.add("accessors", {"bufferView": self.view(indices.tobytes()), "componentType": 5125,
                                              "count": indices.size, "type": "SCALAR"})}
        if material is not None:
            primitive["material"] = material
            primitive["attributes"]["TEXCOORD_0"] = self.floats(numpy.stack([u, v], 1))
        return self.add("meshes", {"primitives": [primitive]})

    def place(self, mesh: int, index: int, count: int) -> int:
        side = math.ceil(math.sqrt(count))
        node = self.add("nodes", {"name": f"thing{index}", "mesh": mesh, "translation": [index % side, 0, index // side]})
        self.json["scenes"][0]["nodes"].append(node)
        return node

    def save(self, path: Path) -> None:
        self.add("buffers", {"byteLength": len(self.data)})
        text = json.dumps(self.json).encode()
        text += b" " * (-len(text) % 4)
        path.write_bytes(struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(self.data), len(text), b"JSON") + text
                         + struct.pack("<I4s", len(self.data), b"BIN\0") + self.data)


def distinct_meshes(scene: Glb) -> None:
    for i in range(5000):
        scene.place(scene.lump(0.2 + i * 2e-5, 8, i), i, 5000)


def one_big_mesh(scene: Glb) -> None:
    scene.place(scene.lump(0.5, 708, 0), 0, 1)


def many_textures(scene: Glb) -> None:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    side = 2048
    y, x = numpy.mgrid[0:side, 0:side * 3 + 1]
    pixels = chunk(b"IDAT", zlib.compress(((x // 3 ^ y) * (x > 0)).astype("u1").tobytes(), 1))
    header = b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    for i in range(200):
        png = header + chunk(b"tEXt", b"Title\0%d" % i) + pixels + chunk(b"IEND", b"")
        texture = scene.add("textures", {"source": scene.add("images", {"bufferView": scene.view(png), "mimeType": "image/png"})})
        material = scene.add("materials", {"pbrMetallicRoughness": {"baseColorTexture": {"index": texture}, "metallicFactor": 0}})
        scene.place(scene.lump(0.4, 8, i, material), i, 200)


def deep_hierarchy(scene: Glb) -> None:
    mesh = scene.lump(0.2, 6, 0)
    for chain in range(20):
        parent = scene.place(mesh, chain, 20 * 20)
        for link in range(499):
            child = scene.add("nodes", {"name": f"link{chain}.{link}", "mesh": mesh, "translation": [0, 0, 0.5]})
            scene.json["nodes"][parent]["children"] = [child]
            parent = child


WIDE: dict[str, Callable[[Glb], None]] = {
    "5,000 meshes": distinct_meshes,
    "2M triangles": one_big_mesh,
    "200 textures": many_textures,
    "500 deep": deep_hierarchy,
}
