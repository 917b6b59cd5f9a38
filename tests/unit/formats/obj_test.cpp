#include "formats/obj/obj.hpp"

#include <gmock/gmock.h>

#include <string>

#include "grids/meshes.hpp"
#include "tilewright/error.hpp"

namespace tilewright {
namespace {

using testing::HasSubstr;

// Two squares side by side on the ground: 1 2 3 along the back, and 4 5 6 along the front.
const std::string six = "v 0 0 0\nv 1 0 0\nv 2 0 0\nv 0 0 1\nv 1 0 1\nv 2 0 1\n";
const std::vector<Face> two_squares{{{0, 1, 4, 3}}, {{1, 2, 5, 4}}};

std::vector<Face> faces_of(const std::string& text) {
  return decode_obj(text, "a.obj").faces;
}

std::string obj_error(const std::string& text) {
  try {
    decode_obj(text, "a.obj");
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

TEST(Obj, ReadsEveryWayOfNamingAVertex) {
  EXPECT_EQ(faces_of(six + "f 1 4 5 2\nf 2 5 6 3\n"), two_squares);
  EXPECT_EQ(faces_of(six + "vt 0 0\nvn 0 1 0\nf 1/1 4/1/1 5//1 2\nf -5 -2 -1 -4"), two_squares);
}

TEST(Obj, PassesOverWhatSaysNothingOfCells) {
  EXPECT_EQ(faces_of("\xef\xbb\xbf" + six + "# caf\xe9\r\n\r\no a\rusemtl b\r\n" +
                     " f\t1 4 \\\r\n5 2 # one\r\nf 2 5 6 3\r\n"),
            two_squares);
}

TEST(Obj, AFlatMeshStandsUprightHoweverItIsWound) {
  EXPECT_EQ(faces_of(six + "f 5 2 1 4\nf 3 6 5 2\n"), two_squares);
  EXPECT_EQ(faces_of(six + "f 2 5 4 1\nf 3 6 5 2\n"), two_squares);
}

TEST(Obj, ADrawingInXAndYIsLaidOnTheGround) {
  const Mesh mesh = decode_obj("v 0 0 0\nv +2 0 0\nv 1 1.5e0 0\nf 1 2 3\n", "");
  EXPECT_EQ(mesh.vertices[mesh.faces[0].corners[0]], (Vertex{1, -1.5, 0}));
  EXPECT_EQ(mesh.vertices[mesh.faces[0].corners[1]], (Vertex{2, 0, 0}));
}

TEST(Obj, VerticesAtOnePositionAreOne) {
  EXPECT_EQ(faces_of(six + "v 1 0 0\nv 1 -0 1\nf 1 4 5 2\nf 7 8 6 3\n"), two_squares);
}

TEST(Obj, AFaceOfASolidIsWoundAsMostAre) {
  const std::string corners = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n";
  const std::string rest = "f 1 2 4\nf 1 4 3\nf 2 3 4\n";
  EXPECT_EQ(faces_of(corners + "f 1 2 3\n" + rest), faces_of(corners + "f 1 3 2\n" + rest));
}

TEST(Obj, NamesTheLineOfWhatItCannotRead) {
  EXPECT_THAT(obj_error("v 0 0\n"), HasSubstr("a.obj:1: a vertex needs three"));
  EXPECT_THAT(obj_error("\nv 0 0,5 0\n"), HasSubstr("a.obj:2: '0,5' is not a number"));
  EXPECT_THAT(obj_error("v 0 nan 0\n"), HasSubstr("'nan' is not a number"));
  EXPECT_THAT(obj_error(six + "f 1 2 7\n"), HasSubstr("a.obj:7: face 1 names vertex 7"));
  EXPECT_THAT(obj_error(six + "f 0 1 2\n"), HasSubstr("names vertex 0"));
  EXPECT_THAT(obj_error(six + "f 1 2 3 6 5\n"), HasSubstr("face 1 has 5 corners"));
  EXPECT_THAT(obj_error(six), HasSubstr("no faces"));
}

TEST(Obj, NamesWhereAMeshIsNoManifold) {
  EXPECT_THAT(obj_error(six + "v 1 1 0\nf 1 4 5 2\nf 2 5 6 3\nf 2 5 7\n"),
              HasSubstr("edge between vertices 2 and 5 belongs to faces 1, 2 and 3"));
  EXPECT_THAT(obj_error(six + "f 1 4 2\nf 2 6 3\n"),
              HasSubstr("faces 1 and 2 touch only at vertex 2"));
  EXPECT_THAT(obj_error(six + "f 1 4 4 2\n"), HasSubstr("face 1 has two corners at vertex 4"));
  EXPECT_THAT(obj_error(six + "f 1 4 5 2\nf 2 5 6 3\nf 3 6 1 4\n"), HasSubstr("only one side"));
}

}  // namespace
}  // namespace tilewright
