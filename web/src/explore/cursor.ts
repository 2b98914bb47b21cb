// Choosing a node of the graph, by pointer or by arrow keys.

import { element, setText } from "../dom";
import type { Point } from "../game/flight";
import type { Session } from "../game/session";
import type { GraphPicture } from "./graph";

/** How far from a node a pointer may be and still mean it. */
const REACH_PIXELS = 32;
const DIRECTIONS = new Map<string, Point>([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

/** The node with the least score below `bound`. */
function least(points: Point[], bound: number, score: (at: Point) => number): number | undefined {
  let [best, lowest]: [number | undefined, number] = [undefined, bound];
  points.forEach((point, node) => {
    if (score(point) < lowest) [best, lowest] = [node, score(point)];
  });
  return best;
}

export function connectCursor(session: Session, picture: GraphPicture): void {
  const [box, tip] = [element("graph"), element("graph-tip")];
  let cursor: number | undefined;

  const point = (node: number | undefined): void => {
    const at = node === undefined ? undefined : picture.points[node];
    cursor = at && node;
    picture.markCursor(cursor);
    setText(tip, cursor === undefined ? "" : session.word(picture.positionOf(cursor)));
    if (!at) return;
    const left = Math.min(at.x - tip.offsetWidth / 2, box.clientWidth - tip.offsetWidth);
    tip.style.left = `${Math.max(0, left)}px`;
    tip.style.top = `${at.y - 2.2 * tip.offsetHeight}px`;
  };
  const under = (event: MouseEvent): number | undefined => {
    const { left, top } = box.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top];
    return least(picture.points, REACH_PIXELS, (at) => Math.hypot(at.x - x, at.y - y));
  };
  const go = (node: number | undefined): void => {
    if (node !== undefined) session.goTo(picture.positionOf(node));
  };

  box.addEventListener("pointermove", (event) => point(under(event)));
  box.addEventListener("pointerleave", () => point(undefined));
  box.addEventListener("click", (event) => go(under(event)));
  box.addEventListener("blur", () => point(undefined));
  box.addEventListener("focus", () => {
    if (box.matches(":focus-visible")) point(picture.here);
  });
  box.addEventListener("keydown", (event) => {
    const way = DIRECTIONS.get(event.key);
    const from = picture.points[cursor ?? picture.here];
    if (event.key === "Enter" || event.key === " ") go(cursor);
    else if (way && from) {
      const ahead = least(picture.points, Number.POSITIVE_INFINITY, (at) => {
        const [x, y] = [at.x - from.x, at.y - from.y];
        const [along, aside] = [x * way.x + y * way.y, Math.abs(x * way.y - y * way.x)];
        return along > 0.5 ? along + 2 * aside : Number.POSITIVE_INFINITY;
      });
      point(ahead ?? cursor);
    } else return;
    event.preventDefault();
  });
  session.on("puzzle", () => point(undefined));
}
