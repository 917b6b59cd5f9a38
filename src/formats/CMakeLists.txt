tilewright_layer(formats
  FOLDERS svg tiled
  USES base content geometry recipe
  LIBRARIES PkgConfig::tilewright_codecs GIF::GIF tilewright_headers::json
    tilewright_headers::utf8cpp tilewright_headers::fast_float tilewright_headers::tinygltf)
