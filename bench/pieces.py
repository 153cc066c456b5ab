"""Compares the convex pieces that Write Physics stores with CoACD's, and prints a Markdown table.

Run it with the Python of: micromamba create -p DIR -c conda-forge coacd trimesh scipy pillow
"""
import argparse
import json
import os
import pickle
import resource
import struct
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

import coacd
import numpy
import trimesh
from numpy.typing import NDArray
from scipy.spatial import ConvexHull, cKDTree

BUILD = Path(__file__).resolve().parents[1] / "build"
Points = NDArray[numpy.float64]


def editor_seconds(*arguments: object) -> float:
    """Processor time, with nothing in the cache."""
    with tempfile.TemporaryDirectory() as cache:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run([BUILD / "sandbox-editor", *map(str, arguments)], env=os.environ | {"XDG_CACHE_HOME": cache},
                       check=True, capture_output=True)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def stored_pieces(path: Path) -> list[Points]:
    data = path.read_bytes()
    length = struct.unpack_from("<I", data, 12)[0]
    doc: dict[str, Any] = json.loads(data[20:20 + length])
    pieces: list[Points] = []

    def visit(index: int, matrix: Points) -> None:
        node = doc["nodes"][index]
        x, y, z, w = node.get("rotation", (0, 0, 0, 1))
        local = trimesh.transformations.quaternion_matrix((w, x, y, z)) @ numpy.diag([*node.get("scale", (1, 1, 1)), 1])
        local[:3, 3] = node.get("translation", (0, 0, 0))
        geometry = node.get("extensions", {}).get("KHR_physics_rigid_bodies", {}).get("collider", {}).get("geometry", {})
        for primitive in doc["meshes"][geometry["mesh"]]["primitives"] if "mesh" in geometry else ():
            accessor = doc["accessors"][primitive["attributes"]["POSITION"]]
            view = doc["bufferViews"][accessor["bufferView"]]
            start = 28 + length + view.get("byteOffset", 0) + accessor.get("byteOffset", 0)
            points = numpy.ndarray((accessor["count"], 3), "<f4", data, start, (view.get("byteStride", 12), 4))
            pieces.append(trimesh.transform_points(points, matrix @ local))
        for child in node.get("children", ()):
            visit(child, matrix @ local)

    for root in doc["scenes"][0]["nodes"]:
        visit(root, numpy.eye(4))
    return pieces


def editor_pieces(model: Path) -> tuple[float, list[Points]]:
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "out.glb"
        plain = min(editor_seconds("convert", model, "-o", out) for _ in range(3))
        fitted = min(editor_seconds("convert", model, "-o", out, "--write-physics") for _ in range(3))
        return max(fitted - plain, 1e-3), stored_pieces(out)


def coacd_pieces(mesh: trimesh.Trimesh, kept: Path) -> tuple[float, list[Points]]:
    if not kept.exists():
        began = time.process_time()
        parts = coacd.run_coacd(coacd.Mesh(mesh.vertices, mesh.faces))
        kept.write_bytes(pickle.dumps((time.process_time() - began, [points for points, _ in parts])))
    return pickle.loads(kept.read_bytes())


def largest_distance(mesh: trimesh.Trimesh, pieces: list[Points]) -> float:
    """From the outside of the pieces to the surface, or from a part of it that they leave out. A share of the size."""
    size = mesh.extents.max()
    hulls = [ConvexHull(points, qhull_options="QJ") for points in pieces]

    def outside(points: Points) -> Points:
        return numpy.min([(points @ hull.equations[:, :3].T + hull.equations[:, 3]).max(1) for hull in hulls], axis=0)

    shell = trimesh.util.concatenate([trimesh.Trimesh(hull.points, hull.simplices) for hull in hulls])
    on_shell = trimesh.sample.sample_surface(shell, 20_000, seed=1)[0]
    on_shell = on_shell[outside(on_shell) > -size * 1e-4]
    on_mesh, faces = trimesh.sample.sample_surface(mesh, 400_000, seed=1)
    distances, nearest = cKDTree(on_mesh).query(on_shell)
    in_the_air = ((on_shell - on_mesh[nearest]) * mesh.face_normals[faces[nearest]]).sum(1) > 0
    # A cut through the solid is near a face of another part, but sees no sky.
    candidates = numpy.argsort(-distances * in_the_air)[:400]
    in_the_air[candidates] &= ~mesh.contains(on_shell[candidates])
    return max(distances[in_the_air].max(initial=0), outside(on_mesh[:10_000]).max()) / size


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("models", nargs="+", type=Path, help="glTF files of one prop each")
    parser.add_argument("--keep", type=Path, default=BUILD / "bench-scenes/coacd", help="where CoACD's results stay")
    options = parser.parse_args()
    options.keep.mkdir(parents=True, exist_ok=True)
    coacd.set_log_level("error")
    print("| Model | Pieces | CoACD | Distance, % | CoACD | Time, ms | CoACD | Ratio |\n" + "| --- " * 8 + "|")
    for model in options.models:
        mesh = trimesh.load(model, force="mesh")
        mesh.merge_vertices(merge_tex=True, merge_norm=True)
        seconds, ours = editor_pieces(model)
        peer_seconds, theirs = coacd_pieces(mesh, options.keep / f"{model.name}.pickle")
        print(f"| {model.stem} | {len(ours)} | {len(theirs)} | {largest_distance(mesh, ours) * 100:.1f} "
              f"| {largest_distance(mesh, theirs) * 100:.1f} | {seconds * 1e3:,.0f} | {peer_seconds * 1e3:,.0f} "
              f"| {peer_seconds / seconds:,.0f}× |", flush=True)


if __name__ == "__main__":
    main()
