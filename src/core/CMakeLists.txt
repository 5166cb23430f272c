linlab_layer(core HOT PRIVATE eigen)
