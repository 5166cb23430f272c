/** Numbers row after row. NaN is a missing value. */
export interface PackedRows {
  values: Float64Array;
  columns: number;
}

export type Scene = Record<string, unknown>;
