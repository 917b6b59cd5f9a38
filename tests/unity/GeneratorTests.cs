using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using NUnit.Framework;
using static Tilewright.Tests.Fixtures;

namespace Tilewright.Tests
{
    public class GeneratorTests
    {
        [Test]
        public void CellsAreIndexedWithXFirst()
        {
            Result map = Coast(new Options { Size = new[] { 7, 4 } })
                             .Pinning(new Pin(6, 1, "forêt"))
                             .Generate(1);
            Assert.AreEqual(new[] { 7, 4 }, map.Size);
            Assert.AreEqual("forêt", map[6, 1].Name);
            Assert.AreEqual(map[6, 1].Index, map.Cells[13]);
            Assert.AreEqual(Status.Solved, map.Report.Status);
            Assert.Throws<ArgumentOutOfRangeException>(() => map[1, 6].ToString());
        }

        [Test]
        public void LikenessAndAlgorithmReachTheEngine()
        {
            Exception refusal = Assert.Catch(() => Coast(new Options { Likeness = 0.8 }));
            StringAssert.Contains("likeness applies to samples", refusal.Message);
            Assert.AreEqual(2, Coast(new Options { Algorithm = 2 }).Generate(1).Report.Algorithm);
        }

        [Test]
        public void AWindowReachesTheEngine()
        {
            Exception refusal = Assert.Catch(() => Coast(new Options { Window = new[] { 2, 3 } }));
            StringAssert.Contains("-n applies to samples", refusal.Message);
        }

        [Test]
        public void AVariantNamesItsTile()
        {
            TileInfo tile = Generator.Load(Golden("houses.json")).Select("house@0,0 5").Single();
            Assert.AreEqual("house", tile.BaseName);
            Assert.AreEqual(1, tile.Turns);
            Assert.IsTrue(tile.IsMirrored);
        }

        [Test]
        public void StepsGiveTheSameCells()
        {
            Run run = Coast().Start(5);
            Assert.AreEqual(Status.Running, run.Step(1));
            Assert.Contains(Result.Undecided, run.GetCells());
            Assert.Less(run.Progress, 1);
            while (run.Step(50) == Status.Running)
            {
            }
            Assert.AreEqual(Coast().Generate(5).Cells, run.Finish().Cells);
        }

        [Test]
        public void APinChangesARunThatHasEnded()
        {
            Run run = Coast().Start(5);
            string other = run.Finish()[3, 3].Name == "water" ? "grass" : "water";
            run.AddPins(new Pin(3, 3, other));
            Assert.AreEqual(other, run.Finish()[3, 3].Name);
        }

        [Test]
        public void KeptCellsStay()
        {
            Generator coast = Coast();
            int[] first = coast.Generate(1).Cells.ToArray();
            var second = coast.Keeping(first.Select((cell, i) => i < 96 ? cell : Result.Undecided))
                             .Generate(2)
                             .Cells;
            Assert.AreEqual(first.Take(96).ToArray(), second.Take(96).ToArray());
            Assert.AreNotEqual(first, second);
        }

        [Test]
        public void AnyTextNamesALabel()
        {
            string[] names = { "\"<a>\\ &", "🌲/\té" };
            var sample = Sample.FromLabels(new[] { 2, 2 }, new[] { 0, 1, 1, 0 }, names);
            Generator generator =
                Generator.FromSamples(new[] { sample }, new Options { Model = Model.Tiled });
            Result map = generator.Pinning(new Pin(0, 0, names[1])).Generate(1);
            Assert.AreEqual(names, new[] { map[1, 0].Name, map[1, 1].Name });
        }

        [Test]
        public void APictureComesBackInItsColours()
        {
            byte[] red = { 255, 0, 0, 255 }, blue = { 0, 0, 255, 255 };
            var stripes = new Picture(2, 2, red.Concat(red).Concat(blue).Concat(blue).ToArray());
            var options = new Options { N = 2, Symmetry = 1, Size = new[] { 2, 2 } };
            Generator generator =
                Generator.FromSamples(new[] { Sample.FromPicture(stripes) }, options);
            Picture made = generator.Pinning(new Pin(0, 0, "#0000ff")).Generate(1).GetPicture();
            Assert.AreEqual(stripes.Rgba, made.Flipped().Rgba);
        }

        [Test]
        public void ASavedMapCanBeCompleted()
        {
            string path = Path.Combine(Path.GetTempPath(), $"côte {Guid.NewGuid()}.json");
            Result map = Coast().Generate(1);
            map.Save(path);
            Assert.AreEqual(map.Cells, Coast(new Options { Complete = path }).Generate(2).Cells);
            File.Delete(path);
        }

        [Test, SetCulture("de-DE")]
        public void ADecimalCommaDoesNoHarm()
        {
            Assert.AreEqual("1,5", 1.5.ToString(CultureInfo.CurrentCulture));
            Report report =
                Coast().Generate(1, new Options { TimeLimit = TimeSpan.FromSeconds(90.5) }).Report;
            Assert.Less(report.Time.TotalSeconds, 90.5);
        }

        [Test]
        public void TheLibraryKnowsEveryOption()
        {
            foreach (var property in typeof(Options).GetProperties())
            {
                Type type =
                    Nullable.GetUnderlyingType(property.PropertyType) ?? property.PropertyType;
                var options = new Options();
                property.SetValue(options, type == typeof(string) ? ""
                                           : type.IsArray
                                               ? Array.CreateInstance(type.GetElementType(), 0)
                                               : Activator.CreateInstance(type));
                Assert.Greater(options.ToJson().Length, new Options().ToJson().Length,
                               property.Name);
                try
                {
                    Coast(options);
                }
                catch (InputException failure)
                {
                    StringAssert.DoesNotContain("unknown key", failure.Message);
                }
            }
        }

        [Test]
        public void ImpossibleCarriesTheClash()
        {
            Generator pinned = Coast().Pinning(new Pin(0, 0, "grass"), new Pin(1, 0, "water"),
                                               new Pin(9, 9, "water"));
            var failure = Assert.Throws<ImpossibleException>(() => pinned.Generate(1));
            StringAssert.Contains("the pin of 'water' at 1,0", failure.Message);
            Assert.AreEqual(new[] { "pin", "pin" },
                            failure.Explanation.Clash.Select(cause => cause.Type).ToArray());
            Assert.IsTrue(failure.Explanation.IsMinimal);
        }

        [Test]
        public void TheReportHasTheWay()
        {
            const string corridor =
                @"{""tiles"": [{""name"": ""a""}], ""allow"": {""x"": [[""a"", ""a""]]},
            ""grid"": {""size"": [3, 1]},
            ""constraints"": [{""type"": ""route"", ""tiles"": ""a"", ""from"": [0, 0], ""to"": [2, 0]}]}";
            PlayThrough play = Generator.FromRecipe(corridor).Generate(1).Report.Plays.Single();
            Assert.AreEqual(2, play.Moves);
            Assert.AreEqual(new[] { 1, 0 }, play.Way[1]);
            Assert.IsEmpty(Coast().Generate(1).Report.Plays);
        }

        [Test]
        public void GivingUpCarriesTheGaps()
        {
            var options =
                new Options { Size = new[] { 60, 60 }, Wrap = true, OnConflict = OnConflict.Stop };
            var failure = Assert.Throws<GaveUpException>(
                () => Generator.Load(Golden("colours.json"), options).Generate(1));
            Assert.AreEqual(Status.GaveUp, failure.Report.Status);
            Assert.IsNotEmpty(failure.Explanation.Gaps[0].Neighbours[0].Tiles);
        }

        [Test]
        public void ATokenCancelsASearchThatIsUnderWay()
        {
            // Restarts never colour so large a torus.
            var options = new Options { Size = new[] { 301, 301 }, Wrap = true,
                                        OnConflict = OnConflict.Restart,
                                        TimeLimit = TimeSpan.FromMinutes(10) };
            Generator hard = Generator.Load(Golden("colours.json"), options);
            var source = new CancellationTokenSource(100);
            Assert.Throws<OperationCanceledException>(() => hard.Generate(1, null, source.Token));
        }

        [Test]
        public void ThreadsShareAGenerator()
        {
            Generator coast = Coast();
            var tasks =
                Enumerable.Range(0, 8).Select(seed => coast.GenerateAsync((ulong)seed)).ToArray();
            Result[] maps = Task.WhenAll(tasks).Result;
            for (int seed = 0; seed < 8; ++seed)
                Assert.AreEqual(coast.Generate((ulong)seed).Cells, maps[seed].Cells);
        }

        [Test]
        public void WhatAGeneratorMadeOutlivesIt()
        {
            Generator coast = Coast();
            Run run = coast.Start(1);
            coast.Dispose();
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Assert.AreEqual(Coast().Generate(1).GetPicture().Rgba, run.Finish().GetPicture().Rgba);
        }
    }
}
