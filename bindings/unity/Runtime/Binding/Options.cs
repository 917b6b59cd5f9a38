using System;
using System.Xml.Linq;

namespace Tilewright
{
    public enum Model
    {
        Tiled,
        Overlapping
    }

    public enum Frequencies
    {
        Weighted,
        Match
    }

    /// <summary>Which cell is settled next.</summary>
    public enum Order
    {
        Auto,
        Entropy,
        Fewest,
        Scanline,
        Ring
    }

    /// <summary>What follows a contradiction.</summary>
    public enum OnConflict
    {
        Auto,
        Repair,
        Backtrack,
        Restart,
        Blocks,
        Nested,
        Stop
    }

    /// <summary>
    /// The command's options, which override a recipe. Null leaves one out. A generator takes them
    /// all. A search or a world takes its own, to override the generator's.
    /// </summary>
    public sealed class Options
    {
        // Of the input.

        /// <summary>Cells along each axis.</summary>
        public int[] Size { get; set; }

        /// <summary>The map's opposite edges meet.</summary>
        public bool? Wrap { get; set; }
        public Model? Model { get; set; }

        /// <summary>The side of a pattern in the overlapping model.</summary>
        public int? N { get; set; }

        /// <summary>In place of <see cref="N"/>: a pattern's length along each axis.</summary>
        public int[] Window { get; set; }

        /// <summary>How many of a sample's turns and mirror images are learnt from.</summary>
        public int? Symmetry { get; set; }
        public bool? WrapInput { get; set; }

        /// <summary>The sample's ground lies along the map's bottom, and nowhere else.</summary>
        public bool? Ground { get; set; }
        public string Subset { get; set; }

        /// <summary>Cuts a picture into tiles of this many pixels.</summary>
        public int[] TileSize { get; set; }
        public int? Margin { get; set; }
        public int? Spacing { get; set; }
        public bool? Sheet { get; set; }

        /// <summary>How far two pictures' or models' edges may differ and still fit, from 0
        /// to 1.</summary>
        public double? Tolerance { get; set; }
        public int? Colours { get; set; }

        /// <summary>The path of a partial map, whose decided cells are kept.</summary>
        public string Complete { get; set; }

        /// <summary>Parts of that to roll again, each as "X,Y,WxH".</summary>
        public string[] Reroll { get; set; }

        /// <summary>The path of a picture that gives the map its outline.</summary>
        public string Mask { get; set; }
        public Frequencies? Frequencies { get; set; }

        /// <summary>For maps that are learnt from samples: from more new (0) to more faithful
        /// (1).</summary>
        public double? Likeness { get; set; }

        /// <summary>Gives the cells that a seed gave under this number in a report.</summary>
        public int? Algorithm { get; set; }

        /// <summary>What blocks and worlds start from: a tile, or the path of a map that
        /// wraps.</summary>
        public string Background { get; set; }

        // Of a search.

        public Order? Order { get; set; }

        /// <summary>The direction of a scanline, such as "-y".</summary>
        public string Scan { get; set; }
        public OnConflict? OnConflict { get; set; }
        public int[] Block { get; set; }
        public int? Overlap { get; set; }

        /// <summary>Without it, a budget of counted work applies.</summary>
        public TimeSpan? TimeLimit { get; set; }
        public long? MaxChoices { get; set; }

        /// <summary>It never changes the cells.</summary>
        public int? Threads { get; set; }

        // Of a world.

        /// <summary>Cells along x and along y. It never changes the cells.</summary>
        public int? ChunkSize { get; set; }
        public long? CacheBytes { get; set; }

        internal byte[] ToJson()
        {
            XElement[] members = {
                Json.List("size", Size),
                Json.Boolean("wrap", Wrap),
                Json.Text("model", Word(Model)),
                Window == null ? Json.Number("n", N) : Json.List("n", Window),
                Json.Number("symmetry", Symmetry),
                Json.Boolean("wrap_input", WrapInput),
                Json.Boolean("ground", Ground),
                Json.Text("subset", Subset),
                Json.List("tile_size", TileSize),
                Json.Number("margin", Margin),
                Json.Number("spacing", Spacing),
                Json.Boolean("sheet", Sheet),
                Json.Number("tolerance", Tolerance),
                Json.Number("colours", Colours),
                Json.Text("complete", Complete),
                Json.List("reroll", Reroll),
                Json.Text("mask", Mask),
                Json.Text("frequencies", Word(Frequencies)),
                Json.Number("likeness", Likeness),
                Json.Number("algorithm", Algorithm),
                Json.Text("background", Background),
                Json.Text("order", Word(Order)),
                Json.Text("scan", Scan),
                Json.Text("on_conflict", Word(OnConflict)),
                Json.List("block", Block),
                Json.Number("overlap", Overlap),
                Json.Number("time_limit", TimeLimit?.TotalSeconds),
                Json.Number("max_choices", MaxChoices),
                Json.Number("threads", Threads),
                Json.Number("chunk_size", ChunkSize),
                Json.Number("cache_bytes", CacheBytes),
            };
            return Json.Write(Json.Object("root", members));
        }

        private static string Word(Enum choice) => choice?.ToString().ToLowerInvariant();
    }
}
