linlab_layer(core HOT PRIVATE eigen fast_float fmt)

# The innermost loops, and files that leave their loops over rows to others.
linlab_wasm_level(-O2 binary_scan.cpp logistic_loss.cpp moments.cpp)
linlab_wasm_level(-Oz cycle.cpp expression_parser.cpp fmt_library.cpp least_squares.cpp logistic.cpp
  logistic_axes.cpp logistic_preparation.cpp monomials.cpp predictor.cpp separation.cpp)
linlab_omit_cleanup(linlab_core)
