import type { SceneFields } from "./scene-fields.ts";

/** Numbers row after row. NaN is a missing value. */
export interface PackedRows {
  values: Float64Array;
  columns: number;
}

/** Null is a missing value. */
export type Cell = number | string | null;

/** `data` has exactly one of `csv`, `points`, `preset` and `generator`. docs/scene.md explains each key. */
export interface Scene extends SceneFields {
  version?: 1;
  data: NonNullable<SceneFields["data"]> & {
    csv?: string;
    points?: readonly ArrayLike<Cell>[] | PackedRows;
    /** Of the columns of `points`. */
    names?: readonly string[];
  };
  model: NonNullable<SceneFields["model"]> & Required<Pick<NonNullable<SceneFields["model"]>, "kind">>;
}
