#include "data/columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "data/text.hpp"

namespace linlab {
namespace {

int column_named(const Table& table, const std::string& name, const std::string& path) {
  if (const std::optional<int> column = table.find(name)) return *column;
  std::vector<std::string> names;
  names.reserve(table.columns.size());
  for (const Column& column : table.columns) names.push_back(column.name);
  throw Error("bad-value", path,
              fmt::format("{} names the column {}, but the data has only {}.", path, in_quotes(name),
                          quoted_listing(names)));
}

void use_named_inputs(Dataset& data, const Table& table, const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    const int column = column_named(table, name, "data.inputs");
    const bool is_target = column == data.target_column;
    if (is_target || std::ranges::contains(data.input_columns, column)) {
      throw Error("bad-value", "data.inputs",
                  fmt::format("data.inputs has {}{}; take it out{}.", in_quotes(name),
                              is_target ? ", which is the target" : " twice",
                              is_target ? " or choose another target" : " once"));
    }
    data.input_columns.push_back(column);
  }
}

/// A column of numbers with a slip in it counts as numeric here, so that the slip is reported.
void use_numeric_inputs(Dataset& data, const Table& table) {
  std::vector<std::string> unused;
  for (int j = 0; j < table.cells.columns; ++j) {
    const Column& column = table.columns[j];
    if (j == data.target_column) continue;
    if (column.row_names) {
      unused.push_back(in_quotes(column.name) + " (row names)");
    } else if (!column.numeric && !column.mostly_numeric) {
      const std::string example = column.first_text ? ", such as " + in_quotes(column.first_text->text) : "";
      unused.push_back(fmt::format("{} (text{})", in_quotes(column.name), example));
    } else if (table.layout && is_empty(table, j)) {
      unused.push_back(in_quotes(column.name) + " (no values)");
    } else {
      data.input_columns.push_back(j);
    }
  }
  if (data.input_columns.empty()) {
    throw Error(
        "bad-data", "data.inputs",
        fmt::format("The data needs a column of numbers besides the target {}{}{}; add one or choose "
                    "another target.",
                    in_quotes(data.target), unused.empty() ? "" : ", but has only ", listing(unused)));
  }
  if (!unused.empty())
    data.notices.push_back({"ignored-columns", fmt::format("Not used: {}.", listing(unused))});
}

}  // namespace

bool is_empty(const Table& table, int column) {
  for (int i = 0; i < table.cells.rows; ++i) {
    if (!std::isnan(table.cells(i, column))) return false;
  }
  return table.cells.rows > 0;
}

void refuse_text(const Table& table, int column, std::string_view path, std::string_view advice) {
  const Column& described = table.columns[column];
  const TextCell cell = described.first_text.value_or(TextCell{table.line(0), described.levels.front()});
  const bool is_slip = !cell.advice.empty();
  throw Error(
      is_slip && table.layout ? "bad-csv" : "bad-data",
      is_slip ? (table.layout ? "data.csv" : "data.points") : std::string(path),
      fmt::format("On {} {}, in column {} ({}), {} {}.", table.layout ? "line" : "row", cell.line, column + 1,
                  in_quotes(described.name), in_quotes(cell.text), is_slip ? cell.advice : advice));
}

void choose_columns(Dataset& data, const Table& table, const Selection& selection, Task task) {
  data.target_column =
      selection.target ? column_named(table, *selection.target, "data.target") : table.cells.columns - 1;
  data.target = table.columns[data.target_column].name;

  if (!selection.inputs.empty()) {
    use_named_inputs(data, table, selection.inputs);
  } else if (!table.default_inputs.empty() && data.target_column == table.cells.columns - 1) {
    use_named_inputs(data, table, table.default_inputs);
  } else {
    use_numeric_inputs(data, table);
  }

  for (const int column : data.input_columns) {
    data.inputs.push_back(table.columns[column].name);
    if (table.columns[column].numeric) continue;
    refuse_text(table, column, "data.inputs", "is not a number, as an input must be; choose other inputs");
  }
  if (task == Task::regression && !table.columns[data.target_column].numeric) {
    refuse_text(
        table, data.target_column, "data.target",
        "is not a number, as the target of a regression must be; choose another target, or a classifier");
  }
}

}  // namespace linlab
