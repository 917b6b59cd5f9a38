using System;
using System.Collections.Concurrent;
using System.Linq;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using NUnit.Framework;
using Tilewright.Components;
using UnityEngine;
using UnityEngine.Tilemaps;
using Numerics = System.Numerics;

namespace Tilewright.Tests
{
    /// <summary>The components, on the stand-in for UnityEngine.</summary>
    public class ComponentTests
    {
        private MainThread main;
        private GameObject holder;

        [SetUp]
        public void OpenScene()
        {
            SynchronizationContext.SetSynchronizationContext(main = new MainThread());
            Application.streamingAssetsPath = Fixtures.Root;
            Debug.Lines.Clear();
            holder = new GameObject("Map");
        }

        [TearDown]
        public void CloseScene() => SynchronizationContext.SetSynchronizationContext(null);

        [Test]
        public void ATilemapIsFilledWithTurnedTilesOrTheirArt()
        {
            var tilemap = holder.AddComponent<Tilemap>();
            var cape = new Tile { name = "cape" };
            holder.AddComponent<TilemapPainter>().tiles = new TileBase[] { null, cape };
            MapGenerator maker = Add<MapGenerator>("tests/golden/coast.json");
            maker.size = new[] { 6, 5 };
            Finish(maker.GenerateAsync(new Pin(1, 1, "cape 1"), new Pin(5, 4, "water")));

            Assert.AreEqual(30, tilemap.Cells.Count);
            TileChangeData turned = tilemap.Cells[new Vector3Int(1, -2, 0)];
            Assert.AreSame(cape, turned.tile);
            Assert.AreEqual(
                1, Numerics.Vector3.Transform(Numerics.Vector3.UnitX, turned.transform.Value).Y,
                1e-5);
            var water = (Tile)tilemap.Cells[new Vector3Int(5, -5, 0)].tile;
            Assert.AreEqual(Fixtures.Coast().GetPicture(maker.Map[5, 4]).Flipped().Rgba,
                            water.sprite.texture.Data);

            maker.size = new[] { 2, 2 };
            Finish(maker.GenerateAsync());
            Assert.AreEqual(4, tilemap.Cells.Count);
            Assert.IsTrue(water.sprite.texture.IsDestroyed);
        }

        [Test]
        public void AnEarlierAlgorithmKeepsASeedsMap()
        {
            holder.AddComponent<Tilemap>();
            holder.AddComponent<TilemapPainter>();
            MapGenerator maker = Add<MapGenerator>("tests/golden/rooms.json");
            maker.algorithm = 2;
            Finish(maker.GenerateAsync());

            var plain = new Options { Frequencies = Frequencies.Weighted };
            Result expected = Generator.Load(Fixtures.Golden("rooms.json"), plain).Generate(1);
            Assert.AreEqual(expected.Cells, maker.Map.Cells);
        }

        [Test]
        public void PrefabsStandOnTheirCells()
        {
            var painter = holder.AddComponent<PrefabPainter>();
            painter.prefabs = new[] { new GameObject("a") };
            painter.spacing = new Vector3(2, 1, 2);
            MapGenerator maker = Add<MapGenerator>("");
            maker.recipe = new TextAsset(Fixtures.Checkers);
            Finish(maker.GenerateAsync(new Pin(1, 0, "a")));

            var cells = holder.transform.Children.Single().Children;
            Assert.AreEqual(8, cells.Count);
            Assert.AreEqual(new Numerics.Vector3(3, 0, -1), cells[0].localPosition.Value);
            Assert.AreEqual("a(Clone)", cells[0].Children.Single().name);
            Assert.AreEqual((1L, 0L), painter.CellAt(cells[0].localPosition));
        }

        [Test]
        public void AFailureIsExplainedAndTheEarlierMapStays()
        {
            var tilemap = holder.AddComponent<Tilemap>();
            holder.AddComponent<TilemapPainter>();
            MapGenerator maker = Add<MapGenerator>("tests/golden/coast.json");
            Finish(maker.GenerateAsync());
            maker.recipe =
                new TextAsset(Fixtures.Checkers.Replace("[4, 4]", "[3, 3], \"wrap\": true"));
            Send(maker, "Start");
            Fixtures.Until(() => Debug.Lines.Count > 0, main.Pump);
            StringAssert.IsMatch("^error: no 3x3 result can keep the rules", Debug.Lines[0]);
            Assert.AreEqual(24 * 16, tilemap.Cells.Count);
        }

        [Test]
        public void NewerWorkTakesThePlaceOfOlder()
        {
            holder.AddComponent<PrefabPainter>().prefabs = new[] { new GameObject("sea") };
            MapGenerator maker = Add<MapGenerator>("examples/coast.json");
            Task older = maker.GenerateAsync();
            maker.seed = 2;
            Finish(maker.GenerateAsync());
            Assert.Catch<OperationCanceledException>(() => Finish(older));
            Assert.AreEqual(2, maker.Map.Report.Seed);
            Assert.AreEqual(1, holder.transform.Children.Count);
        }

        [Test]
        public void AWorldFollowsItsTarget()
        {
            var tilemap = holder.AddComponent<Tilemap>();
            holder.AddComponent<TilemapPainter>();
            WorldStreamer streamer = Add<WorldStreamer>("examples/coast.json");
            streamer.target = new GameObject("Player").transform;
            streamer.chunkSize = 8;
            streamer.radius = 1;
            Send(streamer, "OnEnable");
            foreach (int at in new[] { 4, -1004 })
            {
                streamer.target.localPosition = new Vector3(at, at, 0);
                Func<bool> surrounded = () =>
                    tilemap.Cells.Count == 24 * 24 &&
                    tilemap.Cells.Keys.All(cell => Math.Abs(cell.x - at) <= 12 &&
                                                   Math.Abs(cell.y - at) <= 12);
                Fixtures.Until(surrounded, () => Frame(streamer));
            }
            Send(streamer, "OnDisable");
            Assert.IsEmpty(tilemap.Cells);
            Assert.IsEmpty(Debug.Lines);
        }

        private T Add<T>(string input)
            where T : MapSource, new()
        {
            T source = holder.AddComponent<T>();
            source.input = input;
            return source;
        }

        private void Frame(Component component)
        {
            main.Pump();
            Send(component, "Update");
        }

        private void Finish(Task work)
        {
            Fixtures.Until(() => work.IsCompleted, main.Pump);
            work.GetAwaiter().GetResult();
        }

        private static void Send(Component component, string message)
        {
            component.GetType()
                .GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)
                .Invoke(component, null);
        }

        /// <summary>As Unity's does, it goes on with awaiting methods between frames.</summary>
        private sealed class MainThread : SynchronizationContext
        {
            private readonly ConcurrentQueue<Action> waiting = new ConcurrentQueue<Action>();

            public override void Post(SendOrPostCallback callback,
                                      object state) => waiting.Enqueue(() => callback(state));

            public void Pump()
            {
                while (waiting.TryDequeue(out Action next)) next();
            }
        }
    }
}
