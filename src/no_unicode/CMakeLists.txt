tilewright_layer(no_unicode USES base)
