linlab_layer(scene USES data PRIVATE fmt json)
