// The node table. Only the rows in sight exist, so it can have any number.

import { element, html, rem } from "../dom";
import type { Stepper } from "./stepper";

const ROW_REMS = 1.75;
/** Rows kept on either side of those in sight, for the Tab key to reach. */
const SPARE_ROWS = 8;

export class NodeTable {
  private readonly scroller = element("node-scroller");
  private readonly body = element("node-rows");
  private stepper: Stepper | undefined;
  private pegs: string[] = [];

  constructor(private readonly onChoose: (id: number) => void) {
    this.scroller.addEventListener("scroll", () => this.fill());
    new ResizeObserver(() => this.fill()).observe(this.scroller);
  }

  /** Shows a search, scrolled to its newest nodes. */
  show(stepper: Stepper | undefined, pegs: string[]): void {
    [this.stepper, this.pegs] = [stepper, pegs];
    element("node-table").setAttribute("aria-rowcount", String((stepper?.count ?? 0) + 1));
    this.fill();
    this.scroller.scrollTop = this.scroller.scrollHeight;
    this.fill();
  }

  private fill(): void {
    const { stepper, scroller } = this;
    if (!stepper) {
      this.body.replaceChildren();
      return;
    }
    const height = ROW_REMS * rem();
    const inSight = Math.ceil(scroller.clientHeight / height);
    const end = Math.min(
      stepper.count,
      Math.floor(scroller.scrollTop / height) + inSight + SPARE_ROWS,
    );
    const first = Math.max(0, end - inSight - 2 * SPARE_ROWS);
    const gap = (rows: number): HTMLElement => {
      const row = html("tr", { "aria-hidden": "true" });
      row.style.height = `${rows * height}px`;
      return row;
    };
    const rows = Array.from({ length: end - first }, (_, index) =>
      this.row(stepper, first + index),
    );
    const focused = this.body.querySelector(":focus")?.id;
    this.body.replaceChildren(gap(first), ...rows.flat(), gap(stepper.count - end));
    if (focused) (document.getElementById(focused) ?? scroller).focus({ preventScroll: true });
  }

  private row(stepper: Stepper, id: number): HTMLElement[] {
    const node = stepper.trace.nodes[id];
    if (!node) return [];
    const { state, parent, action, pathCost, depth } = node;
    const standing = stepper.standing(id);
    const link = html(
      "button",
      { id: `node-${id}`, type: "button", title: "Show on the board" },
      state,
    );
    link.addEventListener("click", () => this.onChoose(id));
    const move = action ? `${action[0]}: ${this.pegs[action[1]]}→${this.pegs[action[2]]}` : "–";
    const cells = [link, String(parent ?? "–"), move, String(pathCost), String(depth)];
    const isCurrent = stepper.step > 0 && id === stepper.current;
    const row = html(
      "tr",
      { class: isCurrent ? `${standing} current` : standing, "aria-rowindex": id + 2 },
      html("td", {}, String(id), html("span", { class: "unseen" }, ` ${standing}`)),
      ...cells.map((cell) => html("td", {}, cell)),
    );
    return [row];
  }
}
