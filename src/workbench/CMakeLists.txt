linlab_layer(workbench USES scene PRIVATE fmt json)
