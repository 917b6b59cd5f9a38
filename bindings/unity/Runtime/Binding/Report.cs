using System;
using System.Collections.Generic;
using System.Linq;
using System.Xml.Linq;

namespace Tilewright
{
    public enum Status
    {
        Running,
        /// <summary>And verified.</summary>
        Solved,
        Impossible,
        GaveUp,
        /// <summary>Unfinished, after <see cref="Options.MaxChoices"/>.</summary>
        Stopped,
        Cancelled,
    }

    /// <summary>How a search ended, and what it took.</summary>
    public sealed class Report
    {
        private readonly string json;
        private readonly XElement root;

        internal Report(Status status, string json)
        {
            this.json = json;
            root = Json.Parse(json);
            Status = status;
            XElement explanation = root.Element("explanation");
            if (explanation != null) Explanation = new Explanation(explanation);
            Plays = root.Items("plays").Select(item => new PlayThrough(item)).ToArray();
        }

        public Status Status { get; }
        public ulong Seed => (ulong)root.Element("seed");

        /// <summary>Raised whenever the same input, options and seed come to give other
        /// cells.</summary>
        public int Algorithm => (int)root.Element("algorithm");

        /// <summary>The cells that were picked, and not forced by their neighbours.</summary>
        public long Choices => (long)root.Element("choices");
        public long Contradictions => (long)root.Element("contradictions");

        /// <summary>In the units of <see cref="Run.Step"/>, and the same on every
        /// machine.</summary>
        public long Work => (long)root.Element("work");
        public TimeSpan Time => TimeSpan.FromSeconds((double)root.Element("seconds"));

        /// <summary>Why it is not solved. Empty if it is.</summary>
        public string Message => (string)root.Element("message") ?? "";

        /// <summary>Null unless it is impossible or has given up.</summary>
        public Explanation Explanation { get; }

        /// <summary>If it is solved, one for each "reach" and "route".</summary>
        public IReadOnlyList<PlayThrough> Plays { get; }

        /// <summary>All of the report, as the command's --json prints it.</summary>
        public string ToJson() => json;
    }
}
