tilewright_layer(content USES base LIBRARIES tilewright_${unicode_layer})
