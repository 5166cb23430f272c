# Apart from environment.yml, whose Emscripten pins a Binaryen too old for an optimised link.
channels: [conda-forge, nodefaults]
dependencies:
  - binaryen=121
