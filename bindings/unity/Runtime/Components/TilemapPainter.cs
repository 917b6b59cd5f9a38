using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Tilewright.Components
{
    /// <summary>Fills the Tilemap on the same object.</summary>
    [AddComponentMenu("Tilewright/Tilemap Painter")]
    [RequireComponent(typeof(Tilemap))]
    public sealed class TilemapPainter : Painter
    {
        [Tooltip(
            "Named after the recipe's tiles or variants. Any other is drawn with its own art.")]
        public TileBase[] tiles = {};

        [SerializeField, HideInInspector]
        private List<Object> madeFromArt = new List<Object>();

        private Tilemap tilemap;
        private TilemapLayout layout;
        private TileChangeData[] looks;

        public override void Begin(Generator generator)
        {
            layout = new TilemapLayout(generator.Grid);
            tilemap = GetComponent<Tilemap>();
            tilemap.ClearAllTiles();
            DiscardArt();
            looks = generator.Tiles.Select(tile => LookOf(tile, generator)).ToArray();
        }

        public override void Paint(Result map)
        {
            var changes = new List<TileChangeData>();
            foreach (var cell in layout.CellsOf(map))
            {
                TileChangeData change = looks[cell.Tile.Index];
                change.position = new Vector3Int(cell.X, cell.Y, cell.Z);
                changes.Add(change);
            }
            // A tile's own flags may lock its transform and its colour, which is then left to it.
            tilemap.SetTiles(changes.ToArray(), false);
        }

        public override void Erase(Result map)
        {
            // When a scene is unloaded, its objects are destroyed in any order.
            if (tilemap == null) return;
            var cells =
                layout.CellsOf(map).Select(at => new Vector3Int(at.X, at.Y, at.Z)).ToArray();
            tilemap.SetTiles(cells, new TileBase[cells.Length]);
        }

        public override (long X, long Y) CellAt(Vector3 point)
        {
            Vector3Int cell = tilemap.WorldToCell(point);
            return layout.ToMap(cell.x, cell.y);
        }

        private void OnDestroy() => DiscardArt();

        private TileChangeData LookOf(TileInfo tile, Generator generator)
        {
            TileBase variant = Named(tile.Name);
            // A sprite cannot be tipped over, so such a variant needs its own.
            TileBase upright = variant == null && tile.Tilt == 0 ? Named(tile.BaseName) : null;
            var look =
                new TileChangeData(Vector3Int.zero, variant, Color.white, Matrix4x4.identity);
            if (upright != null)
            {
                look.tile = upright;
                look.transform = Matrix4x4.Scale(new Vector3(tile.IsMirrored ? -1 : 1, 1, 1)) *
                                 Matrix4x4.Rotate(Quaternion.Euler(0, 0, layout.Degrees(tile)));
            }
            else if (variant == null)
            {
                look.tile = FromArt(generator.GetPicture(tile).Flipped());
            }
            return look;
        }

        private TileBase Named(string name) => tiles.FirstOrDefault(tile => tile != null &&
                                                                            tile.name.Normalize() ==
                                                                                name);

        private Tile FromArt(Picture art)
        {
            var texture = new Texture2D(art.Width, art.Height, TextureFormat.RGBA32, false);
            texture.filterMode = FilterMode.Point;
            texture.wrapMode = TextureWrapMode.Clamp;
            texture.LoadRawTextureData(art.Rgba);
            texture.Apply();

            Vector3 cell = tilemap.cellSize;
            float width = tilemap.cellSwizzle == GridLayout.CellSwizzle.YXZ ? cell.y : cell.x;
            var whole = new Rect(0, 0, art.Width, art.Height);
            var tile = ScriptableObject.CreateInstance<Tile>();
            tile.sprite = Sprite.Create(texture, whole, new Vector2(0.5f, 0.5f), art.Width / width,
                                        0, SpriteMeshType.FullRect);
            tile.colliderType = Tile.ColliderType.None;
            madeFromArt.AddRange(new Object[] { tile, tile.sprite, texture });
            return tile;
        }

        private void DiscardArt()
        {
            madeFromArt.ForEach(Discard);
            madeFromArt.Clear();
        }
    }
}
