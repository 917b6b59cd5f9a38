tilewright_layer(unicode USES base LIBRARIES PkgConfig::tilewright_codecs)
