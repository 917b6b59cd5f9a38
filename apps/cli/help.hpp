// What --help prints below each list of options.
#pragma once

namespace tilewright::cli::help {

inline constexpr const char* about =
    "Wave function collapse and model synthesis: tiles or a small example in, a large map out.";

inline constexpr const char* program = R"(Examples:
  tilewright generate coast.json -o coast.png
  tilewright generate brick.png --size 256x256 --wrap --seed 7 -o wall.png
  tilewright world coast.json --seed 7 --region=-100,-100,200x200 -o home.png
  tilewright check map.json coast.json
  tilewright inspect brick.png -o patterns.png
  tilewright batch samples.xml -o output
  tilewright evolve cave.json --maximise longest-route --tiles tag:floor -o maze.json
  tilewright continuous house.obj --size 80x80x12 --ground -o town.glb

Exit codes:
  0  solved and verified        3  proved impossible
  1  check found violations     4  gave up at a limit; nothing is proved
  2  bad input or usage

'tilewright COMMAND --help' lists a command's options.)";

inline constexpr const char* generate = R"(Inputs (options override a recipe, and these defaults):
  .json   a recipe: tiles with sockets or pairs, or samples; a grid; constraints
  .png    a sample for the overlapping model: -n 3 --symmetry 8 --size 48x48
          with --tile-size, a sheet of tiles or a screenshot of a level; .jpg is read too
  .csv    a sample whose fields are the names of tiles
  .xml    a tile set in Gumin's format: --size 24x24; or one of MarkovJunior's
  .txt    a level with a character for each cell, or a 3D model in Merrell's format: pairs are learnt
  .tmx    a Tiled map (or .tmj, or .world), whose neighbouring pairs are learnt
  .tsx    a Tiled tile set (or .tsj): its Wang set, or else the edges of its art
  FOLDER  a picture for each tile; sockets and symmetry are found from the art
  .vox    a MagicaVoxel model, as a 3D sample for the overlapping model
  .glb    3D modules, whose sockets come from their shapes; also .gltf, or a folder of those or .vox

Outputs (each is written whole, and only for a result that is solved and verified):
  .png    a picture; isometric for 3D
  .gif    a film of the search, with undecided cells blended; in 4D, the result played along w
  .json   {"size": [...], "tiles": [names], "cells": [indices, x fastest]}
  .csv    the name of each cell's tile, row by row
  .txt    a level with a character for each cell, or a model in Merrell's format
  .tmx    a Tiled map (or .tmj)
  .glb    a glTF scene of the modules, or of a prism for each cell; .obj is the same as one mesh
  .vox    MagicaVoxel's voxels

Examples:
  tilewright generate coast.json -o coast.png -o coast.csv --seed 2026
  tilewright generate flowers.png --ground --size 96x32 --scale 4 -o meadow.gif
  tilewright generate Knots.xml --subset Dense --count 10 -o 'knots-{seed}.png'
  tilewright generate castle.txt --size 40x40x10 -o town.txt -o town.png
  tilewright generate coast.json --complete map.json --reroll 8,8,12x10 -o map.json
  tilewright generate level.tmx --complete half.tmx -o whole.tmx -o whole.png
  tilewright generate pinned.json -o map.png --explain why.png
  tilewright generate dungeon.json -o level.txt --play way.png
  tilewright generate sudoku.json --solutions 1)";

inline constexpr const char* world =
    R"(Regions made with the same input, options and seed agree wherever they overlap, in any order and
from any process. Inputs and outputs are those of 'generate'. A 3D world has a fixed height: D, or
that of the recipe or --size. The world itself never wraps along x or y.

Examples:
  tilewright world coast.json --seed 7 --region=-1000000000,0,64x48 -o far.png
  tilewright world castle.txt --seed 7 --region=0,0,40x40x10 -o town.txt
  tilewright world coast.json --seed 7 --background sea --region=0,0,64x48 -o home.json)";

inline constexpr const char* check =
    R"(Give the options that the result was made with, and its --seed if the recipe has noise or a
generated coarse map. Exits 0 if it keeps every rule, and 1 if not.

It plays the result for each 'reach' and 'route', and says how long the way is or where the player
gets stuck. To lint a level of your own, give a recipe that has only "constraints", or any recipe
with --constraints-only.

Examples:
  tilewright check map.json coast.json
  tilewright check level.txt platformer.json --constraints-only --play way.png
  tilewright check wall.png brick.png -n 3 --symmetry 1 --wrap)";

inline constexpr const char* inspect = R"(Examples:
  tilewright inspect coast.json -o tiles.png
  tilewright inspect sheet.png --tile-size 16 -o rules.json
  tilewright inspect brick.png -n 4 --json)";

inline constexpr const char* batch =
    R"(Files are named 'ENTRY NAME SEED.png', where ENTRY counts from 1. Options override every entry.
It goes on past an entry that fails, and exits with the highest code. Unless --frequencies or
--likeness is given it runs with --frequencies weighted, as the programs of such lists do.

Examples:
  tilewright batch samples.xml -o output
  tilewright batch samples.xml -o output --seed 1 --results --json > reports.jsonl)";

inline constexpr const char* evolve = R"(Metrics, of the tiles that --tiles names:
  longest-route  the steps of the longest shortest way over them
  regions        the number of separate regions that they form
  share          of the cells that hold them, from 0 to 1
  variety        the number of different surroundings that they have; by default of every tile

The outputs are written after each generation, so Ctrl-C and --time-limit keep the best so far.

Examples:
  tilewright evolve cave.json --maximise longest-route --tiles . --seed 1 -o maze.json -o plot.png
  tilewright evolve isles.png --target regions=12 --tiles '#5aa54a' -o twelve.json)";

inline constexpr const char* continuous =
    R"(Every corner, edge and face of the new shapes looks like one of the example's.

Outputs:
  .svg    in 2D
  .obj    in 3D, with an .mtl beside it; or .glb
  .png    a picture
  .json   the vertices, and the loops of each face

Examples:
  tilewright continuous house.obj --size 80x80x12 --ground --seed 1 -o town.glb -o town.png
  tilewright continuous frame.svg --size 800x600 --density 0.5 -o frames.svg)";

}  // namespace tilewright::cli::help
