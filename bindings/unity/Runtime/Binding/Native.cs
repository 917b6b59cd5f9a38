// The functions of tilewright.h. IL2CPP cannot call back into an instance, and runtimes differ in
// how they pass strings, so no delegate crosses, and text crosses as UTF-8 bytes.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

[assembly:InternalsVisibleTo("Tilewright.Components")]
[assembly:InternalsVisibleTo("Tilewright.Tests")]

namespace Tilewright
{
    internal static class Native
    {
        public const int MaxDims = 4;

        private const string Library = "tilewright";
        private const CallingConvention Cdecl = CallingConvention.Cdecl;

        public enum Code
        {
            Ok,
            Input,
            Null,
            Memory,
            Internal
        }

        /// <summary>Frees the message, and throws it if the call failed.</summary>
        public static void Check(Code code, BufferHandle error)
        {
            string message = error.TakeText();
            switch (code)
            {
            case Code.Ok:
                return;
            case Code.Input:
            case Code.Null:
                throw new InputException(message);
            case Code.Memory:
                throw new OutOfMemoryException(message);
            default:
                throw new TilewrightException(message);
            }
        }

        public static byte[] Utf8(string text)
        {
            if (text == null) return null;
            if (text.IndexOf('\0') >= 0) throw new InputException("a text holds a zero character");
            return Encoding.UTF8.GetBytes(text + '\0');
        }

        public static string Text(IntPtr utf8) => Marshal.PtrToStringUTF8(utf8);

        public static UIntPtr Count(Array items) => (UIntPtr)(items?.Length ?? 0);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr tw_buffer_data(BufferHandle buffer);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern UIntPtr tw_buffer_size(BufferHandle buffer);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_buffer_free(IntPtr buffer);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_canceller_new(out CancellerHandle canceller,
                                                   out IntPtr progress, out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_canceller_cancel(CancellerHandle canceller);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_canceller_free(IntPtr canceller);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_samples_new(out SamplesHandle samples, out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_samples_add_labels(SamplesHandle samples, int[] size,
                                                        UIntPtr dims, int[] labels, UIntPtr count,
                                                        byte[] names, out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_samples_add_pixels(SamplesHandle samples, byte[] rgba,
                                                        UIntPtr bytes, int width, int height,
                                                        out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_samples_free(IntPtr samples);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_generator_load(IntPtr[] paths, UIntPtr count, byte[] options,
                                                    out GeneratorHandle generator,
                                                    out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_generator_from_recipe(byte[] recipe, byte[] folder,
                                                           byte[] options,
                                                           out GeneratorHandle generator,
                                                           out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_generator_from_samples(SamplesHandle samples, byte[] recipe,
                                                            byte[] folder, byte[] options,
                                                            out GeneratorHandle generator,
                                                            out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_generator_keeping(GeneratorHandle generator, int[] cells,
                                                       UIntPtr count, out GeneratorHandle kept,
                                                       out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_generator_pinning(GeneratorHandle generator, byte[] pins,
                                                       out GeneratorHandle pinned,
                                                       out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_generator_free(IntPtr generator);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_generator_size(GeneratorHandle generator, [Out] int[] size,
                                                    out UIntPtr dims, out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_generator_grid(GeneratorHandle generator, out IntPtr type,
                                                    out int shiftAxis, out int shiftEven,
                                                    [Out] double[] pitch, out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_generator_tile_count(GeneratorHandle generator,
                                                          out UIntPtr count,
                                                          out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_generator_tile(GeneratorHandle generator, UIntPtr index,
                                                    out IntPtr name, out IntPtr baseName,
                                                    out int turns, out int mirrored,
                                                    out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_generator_tile_tilt(GeneratorHandle generator, UIntPtr index,
                                                         out int tilt, out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_generator_tile_picture(GeneratorHandle generator,
                                                            UIntPtr index, int scale,
                                                            out BufferHandle rgba, out int width,
                                                            out int height, out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_generator_select(GeneratorHandle generator, byte[] word,
                                                      out BufferHandle tiles,
                                                      out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_generator_warnings(GeneratorHandle generator,
                                                        out BufferHandle json,
                                                        out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_generate(GeneratorHandle generator, ulong seed, byte[] options,
                                              IntPtr progress, CancellerHandle user,
                                              out ResultHandle result, out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_run_start(GeneratorHandle generator, ulong seed,
                                               byte[] options, out RunHandle run,
                                               out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_run_step(RunHandle run, ulong work, out Status status,
                                              out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_run_pin(RunHandle run, byte[] pins, out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_run_finish(RunHandle run, IntPtr progress,
                                                CancellerHandle user, out ResultHandle result,
                                                out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_run_status(RunHandle run, out Status status, out double share,
                                                out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_run_cells(RunHandle run, out BufferHandle cells,
                                               out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_run_picture(RunHandle run, int scale, out BufferHandle rgba,
                                                 out int width, out int height,
                                                 out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_run_free(IntPtr run);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_result_status(ResultHandle result, out Status status,
                                                   out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_result_size(ResultHandle result, [Out] int[] size,
                                                 out UIntPtr dims, out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_result_cells(ResultHandle result, out IntPtr cells,
                                                  out UIntPtr count, out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_result_report(ResultHandle result, out BufferHandle json,
                                                   out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_result_picture(ResultHandle result, int scale,
                                                    out BufferHandle rgba, out int width,
                                                    out int height, out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_result_placements(ResultHandle result, Axes axes,
                                                       out BufferHandle cells,
                                                       out BufferHandle matrices,
                                                       [Out] double[] origin,
                                                       out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_result_save(ResultHandle result, byte[] path, int scale,
                                                 out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_result_free(IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_world_new(GeneratorHandle generator, ulong seed,
                                               byte[] options, out WorldHandle world,
                                               out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_world_region(WorldHandle world, long x, long y, int width,
                                                  int height, IntPtr progress, CancellerHandle user,
                                                  out ResultHandle result, out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_world_chunk_size(WorldHandle world, out int size,
                                                      out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Code tw_world_chunk_of(WorldHandle world, long position,
                                                    out long chunk, out BufferHandle error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void tw_world_free(IntPtr world);
    }
}
