"""Gathers the presets' rows:  presets.py OUTPUT_FOLDER

Writes each large preset as NAME.csv, and all of them as C++ string literals in preset_files.inc.
The real data sets are read from the packages that ship them; THIRD_PARTY_NOTICES.md has the credits.
"""

import csv
import gzip
import importlib.util
import json
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
VEGA = PROJECT / "node_modules/vega-datasets/data"
# Found without importing it, which takes seconds.
SKLEARN = Path(importlib.util.find_spec("sklearn").origin).parent / "datasets/data"

LARGE = {"digits", "penguins", "co2"}


def read_rows(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        return list(csv.reader(file))


def iris():
    (_, _, *species), *rows = read_rows(SKLEARN / "iris.csv")
    header = ["sepal_length", "sepal_width", "petal_length", "petal_width", "species"]
    return [header] + [[*row[:-1], species[int(row[-1])]] for row in rows]


def versicolor_virginica():
    return [row for row in iris() if row[-1] != "setosa"]


def wine():
    header = """alcohol malic_acid ash alcalinity_of_ash magnesium total_phenols flavanoids
        nonflavanoid_phenols proanthocyanins color_intensity hue od280_od315 proline cultivar""".split()
    return [header] + [[*row[:-1], int(row[-1]) + 1] for row in read_rows(SKLEARN / "wine_data.csv")[1:]]


def digits():
    header = [f"p{row}{column}" for row in range(8) for column in range(8)] + ["digit"]
    return [header] + read_rows(SKLEARN / "digits.csv.gz")


def penguins():
    columns = {
        "species": "Species",
        "bill_length_mm": "Beak Length (mm)",
        "bill_depth_mm": "Beak Depth (mm)",
        "flipper_length_mm": "Flipper Length (mm)",
        "body_mass_g": "Body Mass (g)",
    }
    birds = json.loads((VEGA / "penguins.json").read_text(encoding="utf-8"))
    rows = [[bird[key] for key in columns.values()] for bird in birds]
    return [list(columns)] + [row for row in rows if None not in row]


def co2():
    def middle_of_month(date):
        year, month, _ = map(int, date.split("-"))
        return f"{year + (month - 0.5) / 12:.2f}"

    readings = read_rows(VEGA / "co2-concentration.csv")[1:]
    return [["year", "co2_ppm"]] + [[middle_of_month(date), ppm] for date, ppm, _ in readings]


def main(output):
    tables = {path.stem: read_rows(path) for path in sorted((PROJECT / "src/data/presets").glob("*.csv"))}
    for extract in (iris, versicolor_virginica, wine, digits, penguins, co2):
        tables[extract.__name__.replace("_", "-")] = extract()

    output.mkdir(parents=True, exist_ok=True)
    entries = []
    for name, rows in tables.items():
        text = "".join(",".join(map(str, row)) + "\n" for row in rows)
        entry = f'{{"{name}", R"({text})"}},\n'
        if name in LARGE:
            (output / f"{name}.csv").write_text(text, encoding="utf-8")
            entry = f"#ifdef LINLAB_EMBED_LARGE_PRESETS\n{entry}#endif\n"
        entries.append(entry)

    include, content = output / "preset_files.inc", "".join(entries)
    if not include.exists() or include.read_text(encoding="utf-8") != content:
        include.write_text(content, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
