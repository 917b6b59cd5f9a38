using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Tilewright.Components
{
    /// <summary>Places a prefab for each cell, under this object. The map's y runs along
    /// -z.</summary>
    [AddComponentMenu("Tilewright/Prefab Painter")]
    public sealed class PrefabPainter : Painter
    {
        [Tooltip("Named after the recipe's tiles. A tile without one stays empty.")]
        public GameObject[] prefabs = {};

        [Tooltip(
            "Multiplies positions. For tiles that have no 3D model, it is the size of a cell.")]
        public Vector3 spacing = Vector3.one;

        [Tooltip(
            "The prefabs are the recipe's glTF modules, which Unity imports half a turn round.")]
        public bool importedFromGltf;

        [SerializeField, HideInInspector]
        private List<GameObject> shown = new List<GameObject>();

        private readonly Dictionary<Result, GameObject> roots =
            new Dictionary<Result, GameObject>();
        private GameObject[] prefabOfTile;
        private GridInfo grid;

        public override void Begin(Generator generator)
        {
            shown.ForEach(Discard);
            shown.Clear();
            roots.Clear();
            grid = generator.Grid;
            prefabOfTile = generator.Tiles.Select(tile => Named(tile.BaseName)).ToArray();
            if (prefabOfTile.All(prefab => prefab == null))
            {
                Debug.LogWarning(
                    $"No prefab is named after a tile, such as '{generator.Tiles[0].BaseName}'.",
                    this);
            }
        }

        public override void Paint(Result map)
        {
            Arrangement arrangement = map.Arrange(Axes.Unity);
            var origin = arrangement.Origin;
            var corner = new Vector3((float)origin[0], (float)origin[1], (float)origin[2]);
            Transform root = NewChild(transform, $"Map at {map.Left},{map.Top}", corner);
            shown.Add(roots[map] = root.gameObject);
            foreach (Placement piece in arrangement.Pieces)
            {
                GameObject prefab = prefabOfTile[piece.Tile.Index];
                if (prefab != null) Place(prefab, piece, root);
            }
        }

        public override void Erase(Result map)
        {
            if (!roots.TryGetValue(map, out GameObject root)) return;
            roots.Remove(map);
            shown.Remove(root);
            Discard(root);
        }

        public override (long X, long Y) CellAt(Vector3 point)
        {
            Vector3 local = transform.InverseTransformPoint(point);
            return grid.CellNear(local.x / spacing.x, local.z / spacing.z);
        }

        private GameObject Named(string name) =>
            prefabs.FirstOrDefault(prefab => prefab != null && prefab.name.Normalize() == name);

        // The cell is an object of its own, so that the prefab keeps its rotation and scale.
        private void Place(GameObject prefab, Placement piece, Transform root)
        {
            Transform cell = NewChild(root, piece.Tile.Name, ToUnity(piece.Position));
            var turn = piece.Rotation;
            cell.localRotation = new Quaternion(turn.X, turn.Y, turn.Z, turn.W);
            if (importedFromGltf) cell.localRotation *= Quaternion.Euler(0, 180, 0);
            cell.localScale = ToUnity(piece.Scale);
            Instantiate(prefab, cell, false).transform.localPosition = Vector3.zero;
        }

        private Transform NewChild(Transform parent, string name, Vector3 position)
        {
            Transform child = new GameObject(name).transform;
            child.SetParent(parent, false);
            child.localPosition = Vector3.Scale(position, spacing);
            return child;
        }

        private static Vector3 ToUnity(System.Numerics.Vector3 v) => new Vector3(v.X, v.Y, v.Z);
    }
}
