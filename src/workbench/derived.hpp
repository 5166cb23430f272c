#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "scene/scene.hpp"
#include "workbench/model.hpp"
#include "workbench/problem.hpp"

namespace linlab {

/// A scene that has been accepted, and what follows from it.
struct Derived {
  Scene scene;
  std::shared_ptr<const Problem> problem;
  std::shared_ptr<Model> model;
};

/// Shares with `earlier`, which may be empty, whatever the difference of the scenes leaves valid.
/// Cuts the picks at the first that cannot be made. Throws `Error`.
Derived derive(Scene scene, const Derived& earlier, std::int64_t row_limit);

/// The same for an edit of `earlier`: what the edit has left without meaning, such as a term that
/// names an input which is gone, is reset instead of refused. The fields whose paths begin with
/// one of `chosen` are what the user asked for, and are never reset.
Derived derive_edit(Scene scene, const Derived& earlier, std::int64_t row_limit,
                    const std::vector<std::string>& chosen);

}  // namespace linlab
