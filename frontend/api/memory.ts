/** The JSON of the routes about pools, failures and traces. Sizes are bytes, and null means unknown. */

export type Size = number | null;
export type Cause = "over_limit" | "could_not_grow" | "exhaustion" | "fragmentation" | "unknown";

export interface Paged<Row> {
  row_count: number;
  rows: Row[];
}

export interface Bin {
  bin: number;
  total_bytes_in_use: number;
  total_bytes_in_bin: number;
  total_chunks_in_use: number;
  total_chunks_in_bin: number;
  padding_bytes: Size;
}

export interface Figures {
  chunk_count: number;
  region_count: number;
  pool_bytes: Size;
  in_use_bytes: Size;
  padding_bytes: Size;
  free_bytes: Size;
  largest_free_bytes: Size;
  peak_bytes: Size;
  allocation_count: number | null;
  fragmentation: number | null;
  partial: string | null;
  bins: Bin[];
}

export interface Snapshot {
  figures: Figures;
  track: string | null;
  has_owners: boolean;
  history: number[] | null;
}

export interface Chunk {
  address: string;
  offset: number;
  region: number;
  state: "free" | "used" | "unknown";
  size: number;
  requested: Size;
  padding: Size;
  owner: string | null;
  shape: string | null;
}

export interface ChunkGroup extends Pick<Chunk, "state" | "owner" | "padding"> {
  size: Size;
  count: number;
  total: number;
}

export interface AddressWindow {
  length: number;
  regions: { index: number; offset: number; size: number; address: string; label: string }[];
  columns: Record<"edges" | "chunks" | "used" | "padding" | "free" | "unknown" | "selected" | "fitting", number[]>;
  chunks: Chunk[] | null;
}

export interface Blockers {
  start: number;
  end: number;
  count: number;
  bytes: number;
  largest: Chunk[];
}

export interface Fit {
  request_bytes: number;
  fits: boolean | null;
  sentence: string;
  best_holes: Chunk[];
  blockers: Blockers | null;
}

export interface Holding {
  name: string;
  bytes: number;
  count: number | null;
  function?: { run: string; name: string } | null;
}

export interface Scope {
  name: string;
  bytes: number;
  children: Scope[];
  merged: boolean;
}

export interface IncidentBrief {
  id: string;
  run: string;
  process: string | null;
  allocator: string | null;
  cause: Cause;
  headline: string;
  time: number | null;
  time_is_utc: boolean;
  snapshot: string | null;
  request_bytes: Size;
}

export interface Incident extends IncidentBrief {
  path: string;
  op: string | null;
  shape: string | null;
  verdict: string;
  if_preallocated: string | null;
  limit_bytes: Size;
  pool_bytes: Size;
  in_use_bytes: Size;
  largest_free_bytes: Size;
  rounded: Record<string, [number, number]>;
  findings: { kind: string; title: string; evidence: string; fix: string }[];
  blockers: Blockers | null;
  buffers: { bytes: number; shape: string | null; op: string | null; source: string | null }[];
  notes: string[];
  trace: string | null;
  moment: number | null;
  markdown: string;
}

export interface Track {
  id: string;
  run: string;
  allocator: string;
  source: string;
  snapshot_count: number;
  growth: { sentence: string } | null;
}

export interface TrackPoint extends Pick<Figures, "pool_bytes" | "in_use_bytes" | "largest_free_bytes"> {
  id: string;
  path: string;
  step: number | null;
  time: number | null;
  copies: number;
  burst: string | null;
  failed: boolean;
  bins: number[];
}

export interface RunRow {
  run: string;
  source: string;
  allocator: string | null;
  track: string | null;
  snapshot_count: number;
  in_use_bytes: Size;
  incidents: string[];
  cause: Cause | null;
  differs: string | null;
}

export interface TraceBrief {
  id: string;
  run: string;
  path: string;
  host: string | null;
  allocator: string;
}

export interface Overview {
  incidents: IncidentBrief[];
  traces: TraceBrief[];
  tracks: Track[];
  overview: RunRow[];
  problems: { path: string; message: string }[];
  benign_warnings: number;
}

export interface Trace extends TraceBrief {
  event_count: number;
  allocations: number;
  frees: number;
  seconds: number | null;
  limit_bytes: Size;
  peak_bytes: number;
  peak_moment: number;
  owners_at_peak: Holding[];
  outliving_owners: Holding[];
  failures: { incident: string; moment: number; cause: Cause; request_bytes: Size }[];
  notes: string[];
  times: Record<string, number>;
}

export interface Lifetime {
  owner: string;
  shape: string | null;
  address: string;
  size: number;
  born: number | null;
  died: number | null;
  seconds: number | null;
  outlives_step: boolean | null;
}

export interface TimelineWindow extends Record<"x" | "moment" | "high" | "low" | "last", number[]> {
  length: number;
  pool: number[] | null;
  fragmentation: (number | null)[] | null;
  layers: { name: string; bytes: number[] }[] | null;
  events: (Lifetime | null)[] | null;
}

export interface Moment {
  in_use_bytes: number;
  time: number | null;
  lifetimes: { count: number; rows: Lifetime[] };
}

export interface Comparison {
  sentence: string;
  before: Figures;
  after: Figures;
  by_request: boolean;
  bins: { bin: number; in_use_bytes: number; free_bytes: number; chunks_in_use: number }[];
  sizes: Paged<{ size: number; before: number; after: number; bytes: number }>;
}

export type Mode = "growth" | "preallocated";

export interface Replay {
  sentence: string;
  confident: boolean;
  fidelity: number | null;
  smallest_limit_bytes: Record<Mode, Size>;
  safe_limit_bytes: Record<Mode, Size>;
  trials: Record<Mode, { limit_bytes: number; fits: boolean }[]>;
  step_bytes: number;
  lower_bound: boolean;
  notes: string[];
  limit_bytes: Size;
  outcomes: Record<
    Mode,
    { fits: boolean | null; sentence: string; request_bytes: Size; snapshot: string | null }
  > | null;
}
