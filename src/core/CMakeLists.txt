linlab_layer(core HOT PRIVATE eigen fast_float fmt)

# These loop over no rows.
set_source_files_properties(expression_parser.cpp fmt_library.cpp PROPERTIES COMPILE_OPTIONS -Oz)
