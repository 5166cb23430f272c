linlab_layer(data HOT USES core PRIVATE fmt fast_float)
