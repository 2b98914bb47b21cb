// The numbers above the board: moves made, the distance left and the optimum.

import { element, html, setText } from "../dom";
import type { Advice, Answer } from "../engine/types";
import { number } from "../words";
import type { Session } from "./session";

/** An answer that comes sooner than this replaces the last without a flicker. */
export const PATIENCE_MS = 150;

const FAILURES = { unreachable: "no way", "too large": "too large", broken: "unknown" };

function show(id: string, name: string, text: string): void {
  setText(element(`${id}-name`), name);
  // A long number breaks only after a comma.
  element(id).replaceChildren(...text.split(/(?<=,)/).flatMap((part) => [part, html("wbr")]));
  element(id).classList.toggle("long", text.length > 9);
}

function distance(answer: Answer<Advice> | undefined): string {
  if (!answer) return "working…";
  return answer.failure ? FAILURES[answer.failure] : number(answer.value.distance);
}

/** How much more than the optimum the game must cost by now, where that is proven. */
function wasted({ state, advice, optimum }: Session): bigint {
  if (advice?.value?.optimal !== "proven" || optimum?.value?.optimal !== "proven") return 0n;
  return BigInt(state.cost) + BigInt(advice.value.distance) - BigInt(optimum.value.distance);
}

export function connectFigures(session: Session): void {
  let timer: number | undefined;
  const showAll = (): void => {
    clearTimeout(timer);
    timer = undefined;
    const { advice, optimum, state, puzzle } = session;
    const extra = wasted(session) > 0n ? ` · ${number(wasted(session))} wasted` : "";
    const presumed = (answer?: Answer<Advice>): boolean => answer?.value?.optimal === "presumed";
    show("made", (puzzle.spec.cost ? "Cost" : "Moves") + extra, number(state.cost));
    show("left", presumed(advice) ? "To go, at most" : "To go", distance(advice));
    show("optimum", presumed(optimum) ? "Best known" : "Optimum", distance(optimum));
  };
  session.on("puzzle", () => {
    for (const id of ["left", "optimum"]) setText(element(id), "");
  });
  session.on("advice", showAll);
  session.on("position", () => {
    show("made", element("made-name").textContent, number(session.state.cost));
    timer ??= window.setTimeout(showAll, PATIENCE_MS);
  });
}
