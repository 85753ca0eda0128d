/** The JSON of the routes about models. */

export type Shape = number[] | null;

export interface Tensor {
  name: string;
  encoding: "dense" | "sparse" | "composite";
  dtype: string | null;
  shape: Shape;
  node: string | null;
  type_spec: string | null;
  components: Tensor[];
  bytes: number | null;
}

export interface Signature {
  source: string;
  tags: string[];
  name: string;
  method_name: string;
  inputs: Tensor[];
  outputs: Tensor[];
}

export interface Watch {
  source: string;
  node_name: string;
  output_slot: number;
  debug_ops: string[];
  debug_urls: string[];
  global_step: number | null;
  reset_disk_byte_usage: boolean | null;
  in_graph: boolean | null;
}

export interface Model {
  signatures: Signature[];
  retraced: { run: string; name: string; traces: string[]; advice: string }[];
  watches: Watch[];
  function_count: number;
  weight_count: number;
}

export interface FunctionDef {
  run: string;
  source: string;
  name: string;
  arguments: { name: string; dtype: string; shape: Shape }[];
  results: { name: string; dtype: string; shape: Shape }[];
  node_count: number;
  op_counts: Record<string, number>;
  callers: string[];
  callees: string[];
  called_by_graph: boolean;
  gradient: string | null;
  constant_bytes: number;
}

export interface Weight {
  run: string;
  kind: "constant" | "variable";
  name: string;
  function: string | null;
  dtype: string;
  shape: Shape;
  bytes: number | null;
  stored_bytes: number;
}
