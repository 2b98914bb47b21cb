// A finished search, as it stood after any of its steps.

import type { SearchNode, Trace } from "../engine/types";
import { number, plural } from "../words";
import type { SearchMarks } from "./graph";

/** A node is "taken" and not expanded if it is the goal or at the depth limit. */
type Standing = "frontier" | "expanded" | "taken" | "replaced";

export class Stepper {
  /** How many steps have been taken. */
  step = 0;
  /** After each number of steps: the nodes there are, those expanded, and the latest root. */
  private readonly stages = [{ count: 1, expanded: 0, root: 0 }];
  /** The step at which each node leaves the frontier, and how. */
  private readonly exits = new Map<number, { step: number; as: Standing }>();

  constructor(readonly trace: Trace) {
    let [count, expanded, root] = [1, 0, 0];
    trace.steps.forEach(({ node, added, replaced }, index) => {
      // Iterative deepening starts again from a new root.
      if (node >= count) [count, root] = [node + 1, node];
      count += added;
      const expands = trace.nodes[node]?.expands;
      if (expands) expanded++;
      this.stages.push({ count, expanded, root });
      const step = index + 1;
      this.exits.set(node, { step, as: expands ? "expanded" : "taken" });
      for (const dearer of replaced) this.exits.set(dearer, { step, as: "replaced" });
    });
  }

  get count(): number {
    return this.stages[this.step]?.count ?? 0;
  }

  get expanded(): number {
    return this.stages[this.step]?.expanded ?? 0;
  }

  /** The node that was taken last. */
  get current(): number {
    return this.trace.steps[this.step - 1]?.node ?? 0;
  }

  standing(id: number): Standing {
    const exit = this.exits.get(id);
    return exit && exit.step <= this.step ? exit.as : "frontier";
  }

  marks(): SearchMarks {
    const marks: SearchMarks = { expanded: [], frontier: [], tree: [] };
    for (let id = this.stages[this.step]?.root ?? 0; id < this.count; id++) {
      const [node, standing] = [this.trace.nodes[id], this.standing(id)];
      if (!node || standing === "replaced") continue;
      const parent = this.parentOf(node);
      if (standing !== "taken") marks[standing].push(node.graphNode);
      if (parent) marks.tree.push([parent.graphNode, node.graphNode]);
    }
    return marks;
  }

  /** The moves from the root to a node, two pegs each. */
  movesTo(id: number): Uint8Array {
    const backwards: number[] = [];
    for (let node = this.trace.nodes[id]; node?.action; node = this.parentOf(node)) {
      backwards.push(node.action[2], node.action[1]);
    }
    return Uint8Array.from(backwards).reverse();
  }

  /** What the last step did. */
  describe(): string {
    const { steps, nodes, found, optimal } = this.trace;
    const [step, node] = [steps[this.step - 1], nodes[this.current]];
    if (this.step === steps.length && !(found && node)) {
      return "The frontier is empty, so no solution exists.";
    }
    if (!step || !node) return "The frontier holds only the start.";
    if (this.step === steps.length) {
      const cost = `${plural(node.depth, "move")}, cost ${number(node.pathCost)}`;
      return `${node.state} is the goal: ${cost}, ${optimal ? "" : "not guaranteed "}optimal.`;
    }
    const limit = step.depthLimit === null ? "" : `Depth limit ${step.depthLimit}. `;
    if (!node.expands) return `${limit}Cut off ${node.state}.`;
    const estimate = node.estimate === null ? "" : ` + estimate ${node.estimate}`;
    const results = [`${step.added} added`];
    if (step.replaced.length > 0) results.push(`${step.replaced.length} replaced`);
    if (step.dropped > 0) results.push(`${step.dropped} dropped`);
    return `${limit}Expanded ${node.state} (cost ${node.pathCost}${estimate}): ${results.join(", ")}.`;
  }

  private parentOf({ parent }: SearchNode): SearchNode | undefined {
    return parent === null ? undefined : this.trace.nodes[parent];
  }
}
