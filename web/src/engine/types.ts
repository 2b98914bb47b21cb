// What crosses between the page and the engine. crates/wasm writes these.

/** An exact whole number of any size, in decimal. */
export type Count = string;
/** Each disc's peg, smallest disc first. Pegs count from 0. */
export type Position = number[];
export type Move = [disc: number, from: number, to: number];

/** A puzzle in the notation of the command line. */
export interface Spec {
  discs?: number | string;
  pegs?: number | string | string[];
  from?: string;
  to?: string;
  rule?: string;
  cost?: string;
}

export interface Paint {
  colour: string;
  kind: "plain" | "patterned" | "white" | "grey";
}

export interface Puzzle {
  spec: Spec & Required<Omit<Spec, "cost">>;
  pegs: string[];
  discs: Paint[];
  /** A colour that is legible on every disc. */
  ink: string;
  start: Position;
  goal: Position;
  goalNode: number;
  /** The peg of the goal, if that is a tower. */
  goalPeg: number | null;
  notes: string[];
}

export interface State {
  position: Position;
  /** Each peg's discs, bottom first. */
  stacks: number[][];
  /** Where the moves are counted from, and whether that is other than the start. */
  origin: Position;
  jumped: boolean;
  played: number;
  /** The moves that redo would play. */
  ahead: number;
  last: Move | null;
  cost: Count;
  solved: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

export interface Advice {
  distance: Count;
  hint: Move | null;
  optimal: "proven" | "presumed";
  /** The nodes of the graph from here to the goal, if there is a graph. */
  path: number[];
  /** As many moves of the solution as were asked for, two pegs each. */
  moves: Uint8Array;
}

export type Place = [x: number, y: number];

/** A node's number is its position read in base `pegs`, smallest disc lowest. */
export interface Graph {
  /** The nearest nodes are 1 apart. A bend is the control point of a curved edge. */
  layout: { width: number; height: number; points: Place[]; bends: (Place | null)[] };
  edges: [from: number, to: number, isOneWay: boolean][];
}

export interface SearchNode {
  state: string;
  graphNode: number;
  parent: number | null;
  action: Move | null;
  pathCost: number;
  depth: number;
  estimate: number | null;
  /** False for the goal, and for a node at the depth limit. */
  expands: boolean;
}

/** The taking of one node from the frontier. The nodes it adds are the next in the trace. */
export interface SearchStep {
  node: number;
  added: number;
  replaced: number[];
  dropped: number;
  depthLimit: number | null;
}

export interface Trace {
  nodes: SearchNode[];
  steps: SearchStep[];
  found: boolean;
  optimal: boolean;
}

/** The fields of `hanoi check --format json` that the page shows, and what it needs to replay. */
export interface Verdict {
  status: "optimal" | "solved" | "unfinished" | "illegal" | "unreadable";
  legal_moves: number;
  first_illegal: { move: number; line: number; text: string; reason: string } | null;
  first_wasted: number | null;
  wasted: { better: Move | null } | null;
  optimum: Count | null;
  distance_left: Count | null;
  notes: string[];
  /** The legal moves, two pegs each. */
  moves: number[];
}

export interface Failure {
  failure: "unreachable" | "too large" | "broken";
  message: string;
  value?: undefined;
}

export type Answer<T> = { value: T; failure?: undefined } | Failure;

export interface Jobs {
  advise: { question: { spec: Spec; position: Position; moves: number }; answer: Advice };
  graph: { question: { spec: Spec }; answer: Graph };
  search: { question: { spec: Spec; algorithm: string }; answer: Trace };
  check: { question: { spec: Spec; text: string; largestFirst: boolean }; answer: Verdict };
}

export interface Request<K extends keyof Jobs> {
  module: WebAssembly.Module;
  kind: K;
  question: Jobs[K]["question"];
}
