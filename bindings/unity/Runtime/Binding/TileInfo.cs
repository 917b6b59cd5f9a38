using System;

namespace Tilewright
{
    /// <summary>What a cell may hold: a tile, or one of its turned and mirrored variants.</summary>
    public sealed class TileInfo
    {
        internal TileInfo(GeneratorHandle generator, int index)
        {
            var code =
                Native.tw_generator_tile(generator, (UIntPtr)index, out var name, out var baseName,
                                         out int turns, out int mirrored, out var error);
            Native.Check(code, error);
            code =
                Native.tw_generator_tile_tilt(generator, (UIntPtr)index, out int tilt, out error);
            Native.Check(code, error);
            Tilt = tilt;
            Index = index;
            Name = Native.Text(name);
            BaseName = Native.Text(baseName);
            Turns = turns;
            IsMirrored = mirrored != 0;
        }

        /// <summary>Its number in a map's cells.</summary>
        public int Index { get; }

        /// <summary>Such as "shore 5".</summary>
        public string Name { get; }

        /// <summary>The tile that it is a variant of, such as "shore".</summary>
        public string BaseName { get; }

        /// <summary>Anticlockwise, each by one side of the cell.</summary>
        public int Turns { get; }

        /// <summary>From left to right, after the turns.</summary>
        public bool IsMirrored { get; }

        /// <summary>0, or 1 to 5 if it is tipped over by x, xx, xxx, y or yyy first.</summary>
        public int Tilt { get; }

        public override string ToString() => Name;
    }
}
