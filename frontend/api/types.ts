/** Generated from the routes of tb_memplugin/web by `make types`. Sizes are bytes, and null is unknown. */

export interface Answers {
  status: Status;
  refresh: Status;
  report: Report;
  overview: Overview;
  incident: IncidentInfo;
  track: TrackPoint[];
  snapshot: SnapshotSummary;
  map: AddressMap;
  fit: Fit;
  chunks: ChunkPage;
  owners: OwnerPage;
  scopes: Scope;
  diff: PagedComparison;
  owner_changes: PagedOwnerChange;
  trace: TraceSummary;
  timeline: Timeline;
  size_classes: SizeClassColumns;
  moment: Moment;
  replay: ReplayInfo;
  largest_batch: BatchInfo;
  replaying: number;
  series: Listing;
  tiles: TilePage;
  preview: ValuePreview;
  line: Line;
  heat_map: HeatMap;
  disk: DiskPage;
  files: FilesPage;
  model: ModelSummary;
  functions: PagedGraphFunction;
  function: GraphFunction[];
  weights: WeightsPage;
}
export interface Status {
  version: number;
  busy: boolean;
  progress: Progress | null;
}
export interface Progress {
  stage: string;
  done: number;
  total: number;
}
export interface Report {
  title: string;
  run: string;
  failure: string | null;
  snapshot: string | null;
  is_failed_pool: boolean;
  trace: string | null;
  moment: number;
  track: string | null;
  growth: string | null;
  outliers: RunRow[];
  left_out: string[];
  answers: SavedAnswer[];
}
export interface RunRow {
  run: string;
  source: string;
  allocator: string | null;
  track: string | null;
  snapshot_count: number;
  in_use_bytes: number | null;
  incidents: string[];
  cause: "over_limit" | "could_not_grow" | "exhaustion" | "fragmentation" | "unknown" | null;
  label: string | null;
  differs: string | null;
}
export interface SavedAnswer {
  route: string;
  args: {
    [k: string]: string;
  };
  data: unknown;
}
export interface Overview {
  incidents: IncidentBrief[];
  order_is_known: boolean;
  would_fit: string[];
  traces: TraceBrief[];
  programs: ProgramBrief[];
  tracks: Track[];
  overview: RunRow[];
  related_runs: {
    [k: string]: string[];
  };
  problems: Problem[];
  benign_warnings: number;
}
export interface IncidentBrief {
  id: string;
  run: string;
  process: string | null;
  allocator: string | null;
  label: string;
  headline: string;
  time: number | null;
  time_is_utc: boolean;
  snapshot: string | null;
  program_id: string | null;
  request_bytes: number | null;
}
export interface TraceBrief {
  id: string;
  run: string;
  path: string;
  host: string | null;
  allocator: string;
}
export interface ProgramBrief {
  id: string;
  run: string;
  name: string;
  total_bytes: number;
  is_minor: boolean;
  spaces: string[];
}
export interface Track {
  id: string;
  run: string;
  allocator: string;
  origin: "dump" | "event" | "log" | "torch" | "profile" | "program";
  source: string;
  snapshot_count: number;
  growth: Growth | null;
}
export interface Growth {
  shape: "size" | "tensor" | "owner" | "size_class" | "total";
  size: number | null;
  first_count: number;
  last_count: number;
  gained_bytes: number;
  bytes_per_snapshot: number | null;
  bytes_per_step: number | null;
  bytes_per_second: number | null;
  owners: Holding[];
  title: string;
  sentence: string;
}
export interface Holding {
  name: string;
  bytes: number;
  count: number | null;
}
export interface Problem {
  path: string;
  message: string;
}
export interface IncidentInfo {
  allocator: string | null;
  framework: "tensorflow" | "jax" | "pytorch" | null;
  vendor: "nvidia" | "amd" | "intel" | "apple" | "google" | "other" | null;
  place: "device" | "host" | "shared_memory" | null;
  op: string | null;
  program: string | null;
  shape: string | null;
  time: number | null;
  time_is_utc: boolean;
  cause: "over_limit" | "could_not_grow" | "exhaustion" | "fragmentation" | "unknown";
  label: string;
  headline: string;
  verdict: string;
  if_preallocated: string | null;
  preallocation_helps: boolean | null;
  request_bytes: number | null;
  limit_bytes: number | null;
  pool_bytes: number | null;
  in_use_bytes: number | null;
  largest_free_bytes: number | null;
  device_free_bytes: number | null;
  need_share: number | null;
  portions: Portion[];
  rounded: {
    [k: string]: [number, number];
  };
  findings: Finding[];
  blockers: Blockers | null;
  owners: Holding[] | null;
  roles: RoleSplit | null;
  layers: Holding[] | null;
  buffers: Buffer[];
  host: HostUsage | null;
  other_requests: OtherRequest[];
  notes: string[];
  id: string;
  run: string;
  path: string;
  process: string | null;
  snapshot: string | null;
  trace: string | null;
  moment: number | null;
  program_id: string | null;
  growth_track: string | null;
  benign_warnings: number;
  markdown: string;
}
export interface Portion {
  kind: "used" | "private" | "free" | "other_processes" | "outside" | "unclaimed" | "unknown";
  name: string;
  bytes: number;
  in_pool: boolean;
}
export interface Finding {
  kind: string;
  label: string;
  title: string;
  evidence: string;
  fix: string;
}
/**
 * The cheapest run of neighbouring chunks that would hold the request if its live ones were released.
 */
export interface Blockers {
  start: number;
  end: number;
  count: number;
  bytes: number;
  largest: Chunk[];
}
export interface Chunk {
  address: string;
  offset: number;
  region: number;
  state: string;
  size: number;
  requested: number | null;
  padding: number | null;
  owner: string | null;
  role: "weights" | "optimizer" | "gradients" | "activations" | "temporary" | "unknown" | null;
  shape: string | null;
}
/**
 * They add up to what is in use.
 */
export interface RoleSplit {
  weights: number;
  optimizer: number;
  gradients: number;
  activations: number;
  temporary: number;
  unknown: number;
  padding: number;
}
/**
 * An entry of XLA's list of a program's largest buffers.
 */
export interface Buffer {
  bytes: number;
  shape: string | null;
  op: string | null;
  source: string | null;
  padding_bytes: number | null;
}
export interface HostUsage {
  seconds: number[];
  groups: ProcessGroup[];
  limit_name: string | null;
  limit_bytes: number | null;
  counted_bytes: (number | null)[];
  shared_memory_bytes: number | null;
  shared_memory_limit_bytes: number | null;
  growth: ProcessGrowth | null;
  kernel_confirms: boolean | null;
}
/**
 * A process, or all the workers of one name.
 */
export interface ProcessGroup {
  name: string;
  is_workers: boolean;
  bytes: number[];
}
export interface ProcessGrowth {
  name: string;
  is_workers: boolean;
  gained_bytes: number;
  bytes_per_second: number;
  is_recent: boolean;
  sentence: string;
}
/**
 * What another thread was refused in the same crash.
 */
export interface OtherRequest {
  op: string | null;
  bytes: number | null;
}
export interface TrackPoint {
  id: string;
  path: string;
  step: number | null;
  time: number | null;
  copies: number;
  burst: string | null;
  failed: boolean;
  pool_bytes: number | null;
  in_use_bytes: number | null;
  largest_free_bytes: number | null;
  bins: number[];
}
export interface SnapshotSummary {
  figures: Figures;
  track: string | null;
  owner_views: ("name" | "role" | "layer" | "line" | "phase" | "shape" | "scope" | "stack")[];
  roles: RoleSplit | null;
  roles_by_bin: {
    [k: string]: number[];
  };
  history: number[] | null;
}
export interface Figures {
  chunk_count: number;
  region_count: number;
  pool_bytes: number | null;
  in_use_bytes: number | null;
  padding_bytes: number | null;
  free_bytes: number | null;
  largest_free_bytes: number | null;
  peak_bytes: number | null;
  allocation_count: number | null;
  fragmentation: number | null;
  partial: string | null;
  bins: Bin[];
}
/**
 * One size class, under the field names of TensorFlow's BinSummary.
 */
export interface Bin {
  bin: number;
  total_bytes_in_use: number;
  total_bytes_in_bin: number;
  total_chunks_in_use: number;
  total_chunks_in_bin: number;
  padding_bytes: number | null;
}
export interface AddressMap {
  start: number;
  end: number;
  length: number;
  regions: Region[];
  columns: MapColumns;
  chunks: Chunk[] | null;
}
export interface Region {
  index: number;
  offset: number;
  size: number;
  address: string;
  label: string;
}
/**
 * Equal slices of the window. Every byte is counted, so nothing small is lost.
 */
export interface MapColumns {
  edges: number[];
  chunks: number[];
  used: number[];
  padding: number[];
  free: number[];
  unknown: number[];
  selected: number[];
  fitting: number[];
  roles: {
    [k: string]: number[];
  };
}
export interface Fit {
  request_bytes: number;
  fits: boolean | null;
  sentence: string;
  hole_count: number;
  best_holes: Chunk[];
  blockers: Blockers | null;
}
export interface ChunkPage {
  rows: Chunk[] | ChunkGroup[];
  row_count: number;
  chunk_count: number;
  total_bytes: number;
}
export interface ChunkGroup {
  state: string;
  size: number | null;
  owner: string | null;
  count: number;
  total: number;
  padding: number | null;
}
export interface OwnerPage {
  row_count: number;
  rows: OwnerRow[];
  total_bytes: number;
}
export interface OwnerRow {
  name: string;
  bytes: number;
  count: number | null;
  function: FunctionName | null;
}
export interface FunctionName {
  run: string;
  name: string;
}
export interface Scope {
  name: string;
  bytes: number;
  children: Scope[];
  merged: boolean;
}
export interface PagedComparison {
  sentence: string;
  before: Figures;
  after: Figures;
  by_request: boolean;
  bins: BinChange[];
  sizes: PagedSizeChange;
  owner_views: ("name" | "role" | "layer" | "line" | "phase" | "shape")[];
}
export interface BinChange {
  bin: number;
  in_use_bytes: number;
  free_bytes: number;
  chunks_in_use: number;
}
export interface PagedSizeChange {
  row_count: number;
  rows: SizeChange[];
}
export interface SizeChange {
  size: number;
  before: number;
  after: number;
  bytes: number;
}
export interface PagedOwnerChange {
  row_count: number;
  rows: OwnerChange[];
}
export interface OwnerChange {
  name: string;
  before_bytes: number;
  after_bytes: number;
  bytes: number;
}
export interface TraceSummary {
  id: string;
  run: string;
  path: string;
  host: string | null;
  allocator: string;
  event_count: number;
  allocations: number;
  frees: number;
  seconds: number | null;
  limit_bytes: number | null;
  peak_bytes: number;
  peak_moment: number;
  owners_at_peak: Holding[];
  roles_at_peak: RoleSplit;
  layers_at_peak: Holding[];
  outliving_owners: Holding[];
  growth: Growth | null;
  failures: TraceFailure[];
  arenas: Arena[];
  notes: string[];
  times: {
    [k: string]: number;
  };
  program: ProgramFacts | null;
}
export interface TraceFailure {
  incident: string;
  moment: number;
  cause: "over_limit" | "could_not_grow" | "exhaustion" | "fragmentation" | "unknown";
  label: string;
  request_bytes: number | null;
}
/**
 * A program's arena in an allocator's trace.
 */
export interface Arena {
  program: string;
  name: string;
  requested_bytes: number;
  count: number;
  moment: number;
}
/**
 * The totals are of one memory space. The findings are about the main one.
 */
export interface ProgramFacts {
  total_bytes: number;
  argument_bytes: number;
  output_bytes: number;
  temp_bytes: number;
  constant_bytes: number;
  donated_bytes: number;
  name: string;
  space: number;
  headline: string;
  is_minor: boolean;
  largest_buffer_bytes: number;
  lines_at_peak: Holding[];
  phases_at_peak: Holding[];
  findings: Finding[];
  other_spaces: MemorySpace[];
  refused_in: string[];
}
export interface MemorySpace {
  number: number;
  trace: string;
  total_bytes: number;
}
/**
 * One entry per column that has events. `moment` is the column's highest event.
 */
export interface Timeline {
  start: number;
  end: number;
  length: number;
  event_count: number;
  x: number[];
  moment: number[];
  high: number[];
  low: number[];
  last: number[];
  pool: number[] | null;
  fragmentation: (number | null)[] | null;
  layers: Layer[] | null;
  events: (Lifetime | null)[] | null;
}
export interface Layer {
  name: string;
  bytes: number[];
}
export interface Lifetime {
  owner: string;
  role: "weights" | "optimizer" | "gradients" | "activations" | "temporary" | "unknown";
  scope: string[];
  stack: string[];
  shape: string | null;
  address: string;
  size: number;
  requested: number;
  born: number | null;
  died: number | null;
  seconds: number | null;
  outlives_step: boolean | null;
}
export interface SizeClassColumns {
  x: number[];
  moment: number[];
  bins: number[][];
}
export interface Moment {
  in_use_bytes: number;
  time: number | null;
  lifetimes: Lifetimes;
}
export interface Lifetimes {
  count: number;
  rows: Lifetime[];
}
export interface ReplayInfo {
  sentence: string;
  confident: boolean;
  lower_bound: boolean;
  parallel: boolean;
  fidelity: number | null;
  recorded_mode: "growth" | "preallocated" | null;
  at_least_bytes: number;
  fails_below_bytes: {
    growth: number | null;
    preallocated: number | null;
  };
  smallest_limit_bytes: {
    growth: number | null;
    preallocated: number | null;
  };
  safe_limit_bytes: {
    growth: number | null;
    preallocated: number | null;
  };
  trials: {
    growth: Trial[];
    preallocated: Trial[];
  };
  step_bytes: number;
  notes: string[];
  settings: SettingResult[];
  id: string;
  run: string;
  path: string;
  allocator: string;
  on_device: boolean;
  limit_bytes: number | null;
  fits: {
    growth: boolean | null;
    preallocated: boolean | null;
  } | null;
  outcomes: {
    growth: WhatIf;
    preallocated: WhatIf;
  } | null;
}
export interface Trial {
  limit_bytes: number;
  fits: boolean | null;
}
export interface SettingResult {
  setting: string;
  smallest_limit_bytes: number;
}
export interface WhatIf {
  fits: boolean | null;
  sentence: string;
  moment: number | null;
  request_bytes: number | null;
  op: string | null;
  snapshot: string | null;
}
export interface BatchInfo {
  sentence: string;
  details: string[];
  limit_bytes: number;
  recorded_mode: "growth" | "preallocated";
  largest_batch: {
    growth: number | null;
    preallocated: number | null;
  };
  may_fit_up_to: {
    growth: number | null;
    preallocated: number | null;
  };
  fixed_bytes: number;
  per_example_bytes: number;
  per_square_bytes: number;
  first_failure: FirstFailure | null;
  need_by_batch: NeedAt[];
  notes: string[];
  order_varies: boolean;
  later_holes: number | null;
  allocator: string;
  traces: {
    [k: string]: string;
  };
  is_estimate: boolean;
  recorded_limit_bytes: number | null;
  predicted_batch: number;
  tried: TriedBatch[];
}
/**
 * Where the first batch that is too large is refused.
 */
export interface FirstFailure {
  batch: number;
  op: string | null;
  request_bytes: number | null;
}
export interface NeedAt {
  batch: number;
  roles: RoleSplit;
}
export interface TriedBatch {
  batch: number;
  fits: boolean;
}
export interface Listing {
  total: number;
  in_job: number;
  row_count: number;
  hints: {
    [k: string]: number;
  };
  hidden_count: number;
  rows: Series[];
  groups: Group[];
}
export interface Series {
  run: string;
  tag: string;
  type_hint: string;
  routed_by: "type_hint" | "plugin_name" | "value_field" | "tensor";
  plugin_name: string | null;
  display_name: string | null;
  description: string | null;
  dtype: string | null;
  shape: number[] | null;
  count: number;
  first_step: number;
  last_step: number;
  min_step: number;
  max_step: number;
  bytes: number;
  contradiction: string | null;
  hidden: Hidden[];
}
/**
 * Why TensorBoard leaves out a series, or part of it.
 */
export interface Hidden {
  extent: "all" | "part" | "sampled";
  reason: string;
  fix: string;
}
export interface Group {
  prefix: string;
  series: number;
  count: number;
  bytes: number;
}
export interface TilePage {
  tiles: Tile[];
  previous_step: number | null;
  next_step: number | null;
  start: number;
  row_count: number;
  steps: [number, number] | null;
}
export interface Tile {
  series: Series;
  value: ValuePreview | null;
  line: Line | null;
  problem: string | null;
}
export interface ValuePreview {
  series: Series;
  index: number;
  step: number;
  wall_time: number;
  preview: Scalar | Histogram | Media | TextValue | TensorTable | Fields | Dump;
  objection: string | null;
  snapshot: string | null;
}
export interface Scalar {
  value: number | null;
  text: string;
  kind: "scalar";
}
export interface Histogram {
  buckets: number[][];
  bars: number[][];
  kind: "histogram";
}
export interface Media {
  kind: "image" | "audio";
  types: string[];
  checksums: number[];
}
export interface TextValue {
  text: string;
  omitted: string | null;
  kind: "text";
}
export interface TensorTable {
  dtype: string;
  shape: number[];
  rows: string[][];
  omitted: string | null;
  kind: "tensor";
}
export interface Fields {
  title: string;
  rows: string[][];
  kind: "fields";
}
/**
 * Drawn from the snapshot of the same record.
 */
export interface Dump {
  kind: "memory_dump";
}
/**
 * The kept points, in the order written. `index` is each one's place in the series.
 */
export interface Line {
  count: number;
  index: number[];
  step: number[];
  value: (number | null)[];
  not_finite: number;
  others: {
    [k: string]: number;
  };
}
export interface HeatMap {
  count: number;
  edges: number[];
  columns: Column[];
  unreadable: number;
  others: {
    [k: string]: number;
  };
}
/**
 * One histogram, or the sum of several that follow each other.
 */
export interface Column {
  index: number;
  first_step: number;
  last_step: number;
  shares: number[];
}
export interface DiskPage {
  row_count: number;
  rows: Usage[];
  total_bytes: number;
}
export interface Usage {
  name: string;
  bytes: number;
  is_series: boolean;
}
export interface FilesPage {
  row_count: number;
  rows: FileUsage[];
  total_bytes: number;
  problems: Problem[];
}
export interface FileUsage {
  name: string;
  bytes: number;
  files: number;
}
export interface ModelSummary {
  signatures: Signature[];
  retraced: Retraced[];
  watches: Watch[];
  function_count: number;
  weight_count: number;
}
export interface Signature {
  run: string;
  source: string;
  tags: string[];
  name: string;
  method_name: string;
  inputs: Tensor[];
  outputs: Tensor[];
}
export interface Tensor {
  name: string;
  encoding: "dense" | "sparse" | "composite";
  dtype: string | null;
  shape: number[] | null;
  node: string | null;
  type_spec: string | null;
  components: Tensor[];
  bytes: number | null;
}
export interface Retraced {
  run: string;
  name: string;
  traces: string[];
  advice: string;
}
export interface Watch {
  run: string;
  source: string;
  node_name: string;
  output_slot: number;
  debug_ops: string[];
  debug_urls: string[];
  tolerates_failures: boolean | null;
  global_step: number | null;
  reset_disk_byte_usage: boolean | null;
  in_graph: boolean | null;
}
export interface PagedGraphFunction {
  row_count: number;
  rows: GraphFunction[];
}
export interface GraphFunction {
  run: string;
  source: string;
  name: string;
  arguments: Argument[];
  results: Argument[];
  node_count: number;
  op_counts: {
    [k: string]: number;
  };
  callers: string[];
  callees: string[];
  called_by_graph: boolean;
  gradient: string | null;
  constant_bytes: number;
}
export interface Argument {
  name: string;
  dtype: string;
  shape: number[] | null;
}
/**
 * The sums are over all that match, not only this page.
 */
export interface WeightsPage {
  row_count: number;
  rows: Weight[];
  bytes: number;
  stored_bytes: number;
  unknown_sizes: number;
}
export interface Weight {
  run: string;
  source: string;
  kind: "constant" | "variable";
  name: string;
  function: string | null;
  dtype: string;
  shape: number[] | null;
  bytes: number | null;
  stored_bytes: number;
}
