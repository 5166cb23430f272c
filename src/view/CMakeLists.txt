linlab_layer(view USES workbench PRIVATE fmt json)
