linlab_layer(core HOT PRIVATE eigen fast_float fmt)

set_source_files_properties(fmt_library.cpp PROPERTIES COMPILE_OPTIONS -Oz)
