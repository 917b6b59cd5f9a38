using System.Collections.Generic;
using System.Linq;
using System.Xml.Linq;

namespace Tilewright
{
    /// <summary>A shortest way through a map, from a start to the nearest goal.</summary>
    public sealed class PlayThrough
    {
        internal PlayThrough(XElement node)
        {
            Text = (string)node.Element("text");
            Way = node.Items("way").Select(item => item.Elements().Numbers()).ToArray();
            Keys = node.Items("keys").Select(item => item.Elements().Numbers()).ToArray();
            IsShortest = (bool)node.Element("shortest");
        }

        /// <summary>Such as "the reach from 'start' to 'exit'".</summary>
        public string Text { get; }

        /// <summary>The start, and where each move ends, as x, y and any further axes.</summary>
        public IReadOnlyList<IReadOnlyList<int>> Way { get; }
        public int Moves => Way.Count - 1;

        /// <summary>Where the way picks up a key.</summary>
        public IReadOnlyList<IReadOnlyList<int>> Keys { get; }

        /// <summary>If not, there were too many orders in which to fetch the keys.</summary>
        public bool IsShortest { get; }
    }
}
