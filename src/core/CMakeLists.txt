linlab_layer(core HOT PRIVATE eigen fast_float fmt)

# The innermost loops are built for speed, and files that take little of a run's time for size.
linlab_wasm_level(-O2 binary_scan.cpp logistic_loss.cpp moments.cpp)
linlab_wasm_level(-Oz active_set.cpp basis.cpp conditioning.cpp cycle.cpp expression_parser.cpp
  feature_map.cpp fmt_library.cpp least_squares.cpp logistic.cpp logistic_axes.cpp logistic_preparation.cpp
  margin.cpp monomials.cpp predictor.cpp separation.cpp)
linlab_omit_cleanup(linlab_core)
