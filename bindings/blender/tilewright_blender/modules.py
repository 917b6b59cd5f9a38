"""Objects as modules: finding them, duplicating them, and writing them out for the engine."""

import json
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import bpy
from bpy.types import Collection, Object
from mathutils import Matrix

from .tilewright import InputError

_SHAPES = {"MESH", "CURVE", "SURFACE", "FONT", "META"}


@dataclass(frozen=True)
class Module:
    name: str
    root: Object
    #: All that is under the root, each after its parent.
    children: list[Object]
    #: The root's rotation and scale are part of the module, and its position is not.
    stance: Matrix

    @staticmethod
    def of(root: Object) -> "Module":
        name = unicodedata.normalize("NFC", root.name)  # As the engine spells it.
        return Module(name, root, root.children_recursive, pose_of(root).to_3x3().to_4x4())

    def duplicate(self, matrix: Matrix, collection: Collection) -> list[Object]:
        """Linked duplicates of its objects, the root first."""
        copies = {part: part.copy() for part in (self.root, *self.children)}
        for part, copy in copies.items():
            copy.parent = copies.get(part.parent)
            copy.matrix_parent_inverse = part.matrix_parent_inverse
            for modifier in copy.modifiers:
                _redirect(modifier, copies)
            collection.objects.link(copy)
        root = copies[self.root]
        root.hide_viewport = root.hide_render = False
        root.animation_data_clear()
        root.matrix_basis = matrix @ self.stance
        return list(copies.values())


def _redirect(modifier: bpy.types.Modifier, copies: dict[Object, Object]) -> None:
    """A cutter or a mirror that is part of the module must be the duplicate's own."""
    for setting in modifier.bl_rna.properties:
        if setting.type == "POINTER" and not setting.is_readonly:
            if copy := copies.get(getattr(modifier, setting.identifier)):
                setattr(modifier, setting.identifier, copy)


def pose_of(item: Object) -> Matrix:
    """Blender does not keep `matrix_world` up to date for objects that are not shown."""
    if item.parent is None:
        return item.matrix_basis
    return pose_of(item.parent) @ item.matrix_parent_inverse @ item.matrix_basis


def _has_shape(item: Object) -> bool:
    return item.type in _SHAPES or item.instance_collection is not None


def roots_in(collection: Collection) -> list[Object]:
    """The objects at the top that show something. An empty that holds them all is looked into."""
    members = set(collection.all_objects)
    showing = set()
    for item in filter(_has_shape, members):
        while item in members:
            showing.add(item)
            item = item.parent
    roots = [item for item in showing if item.parent not in members]
    while len(roots) == 1 and not _has_shape(roots[0]):
        roots = [item for item in showing if item.parent == roots[0]]
    if not roots:
        raise InputError(f"the collection '{collection.name}' holds no object that has a shape")
    return sorted(roots, key=lambda item: str(item.name))


def export(modules: Iterable[Module], path: Path) -> None:
    """As .gltf. A scene of duplicates leaves the selection alone, and shows what is hidden."""
    if "io_scene_gltf2" not in bpy.context.preferences.addons:
        raise InputError("enable the add-on 'glTF 2.0 format' in Blender's preferences")
    window = bpy.context.window
    users_scene, users_layer = window.scene, window.view_layer
    scene = bpy.data.scenes.new("Tilewright")
    try:
        names = {}
        for module in modules:
            # At its own height, so that the engine sees whether all stand on one floor.
            lift = Matrix.Translation((0, 0, pose_of(module.root).translation.z))
            names[module.duplicate(lift, scene.collection)[0].name] = module.name
        # The engine would look into a lone module that is a group.
        scene.collection.objects.link(bpy.data.objects.new("Nothing", None))
        window.scene = scene
        bpy.ops.export_scene.gltf(
            filepath=str(path),
            export_format="GLTF_SEPARATE",
            use_active_scene=True,
            use_renderable=True,
            export_apply=True,
            export_animations=False,
        )
    finally:
        window.scene, window.view_layer = users_scene, users_layer
        bpy.data.batch_remove([*scene.objects, scene])

    document = json.loads(path.read_bytes())
    for node in document["nodes"]:
        node["name"] = names.get(node["name"], "")
    document["scenes"][0]["nodes"].sort(key=lambda index: document["nodes"][index]["name"])
    path.write_text(json.dumps(document))
