using System;
using System.IO;
using System.Threading;
using System.Threading.Tasks;
using UnityEngine;

namespace Tilewright.Components
{
    /// <summary>Makes maps of an input for the Painter on the same object.</summary>
    public abstract class MapSource : MonoBehaviour
    {
        [Tooltip("A recipe, a sample, a tile set or a folder, under Assets/StreamingAssets.")]
        public string input = "";

        [Tooltip("A recipe to use in its place. Its paths start at Assets/StreamingAssets.")]
        public TextAsset recipe;

        public ulong seed = 1;

        [Tooltip("Keeps the maps that seeds gave under this algorithm. 0 leaves it to the input.")]
        public int algorithm;

        private CancellationTokenSource cancellation;

        private protected Painter Painter { get; private set; }

        protected virtual void OnDisable() => cancellation?.Cancel();

        /// <summary>
        /// Cancels earlier work. Off the main thread it loads the input and makes something of it,
        /// and then it gets the painter ready.
        /// </summary>
        private protected async Task<T> LoadAsync<T>(Options options,
                                                     Func<Generator, CancellationToken, T> make)
            where T : IDisposable
        {
            cancellation?.Cancel();
            cancellation = new CancellationTokenSource();
            CancellationToken token = cancellation.Token;
            if (!TryGetComponent(out Painter painter))
            {
                throw new MissingComponentException(
                    $"{name} needs a Tilemap Painter or a Prefab Painter.");
            }
            if (algorithm != 0) options.Algorithm = algorithm;
            using (Generator generator = await Task.Run(Loader(options), token))
            {
                T made = await Task.Run(() => make(generator, token), token);
                if (token.IsCancellationRequested || painter == null)
                {
                    made.Dispose();
                    throw new OperationCanceledException(token);
                }
                foreach (string warning in generator.Warnings) Debug.LogWarning(warning, this);
                Painter = painter;
                Painter.Begin(generator);
                return made;
            }
        }

        /// <summary>Shows a failure, with its explanation, in the console.</summary>
        private protected async void Observe(Task work)
        {
            try
            {
                await work;
            }
            catch (OperationCanceledException)
            {
                // Newer work has taken its place, or the component is disabled.
            }
            catch (TilewrightException failure)
            {
                Debug.LogError(failure.Message, this);
            }
        }

        // Unity's objects may be read only on the main thread.
        private Func<Generator> Loader(Options options)
        {
            string folder = Application.streamingAssetsPath;
            if (recipe != null)
            {
                string text = recipe.text;
                return () => Generator.FromRecipe(text, options, folder);
            }
            if (input == "") throw new InputException($"{name} needs an input or a recipe");
            string path = Path.Combine(folder, input);
            return () => Generator.Load(path, options);
        }
    }
}
