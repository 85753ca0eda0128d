/** The JSON of the routes about series. */

import type { Paged } from "./memory";

export interface Series {
  run: string;
  tag: string;
  type_hint: string;
  routed_by: "type_hint" | "plugin_name" | "value_field" | "tensor";
  display_name: string | null;
  description: string | null;
  dtype: string | null;
  shape: number[] | null;
  count: number;
  min_step: number;
  max_step: number;
  bytes: number;
  contradiction: string | null;
  hidden: { extent: "all" | "part" | "sampled"; reason: string; fix: string }[];
}

export interface Listing extends Paged<Series> {
  total: number;
  hints: Record<string, number>;
  hidden_count: number;
  groups: { prefix: string; series: number; count: number; bytes: number }[];
}

export interface Disk extends Paged<{ name: string; bytes: number; is_series: boolean }> {
  total_bytes: number;
}

export type Preview =
  | { kind: "scalar"; text: string }
  | { kind: "histogram"; buckets: [number, number, number][] }
  | { kind: "image" | "audio"; types: string[] }
  | { kind: "text"; text: string; omitted: string | null }
  | { kind: "tensor"; dtype: string; shape: number[]; rows: string[][]; omitted: string | null }
  | { kind: "memory_dump" };

export interface Value {
  series: Series;
  index: number;
  step: number;
  wall_time: number;
  preview: Preview;
  objection: string | null;
  snapshot: string | null;
}

export interface Line {
  count: number;
  index: number[];
  step: number[];
  value: (number | null)[];
  not_finite: number;
}
