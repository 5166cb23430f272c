linlab_layer(view USES workbench PRIVATE fmt json)
linlab_omit_cleanup(linlab_view)
