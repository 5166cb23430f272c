linlab_layer(workbench USES scene PRIVATE fmt json)
linlab_wasm_level(-Os logistic_score.cpp) # It loops over every row.
