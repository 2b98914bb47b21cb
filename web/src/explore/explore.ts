// The second card: the graph, and the tabs that say what is drawn on it.

import { element, setText } from "../dom";
import { Lane } from "../engine/lane";
import { PATIENCE_MS } from "../game/figures";
import type { Session } from "../game/session";
import { plural, sentence } from "../words";
import { connectCheck } from "./check";
import { connectCursor } from "./cursor";
import { GraphPicture } from "./graph";
import { SearchPanel } from "./search";

const TABS = ["graph", "search", "check"] as const;
type Tab = (typeof TABS)[number];

function connectTabs(onSelect: (tab: Tab) => void): void {
  const select = (chosen: Tab): void => {
    for (const tab of TABS) {
      element(`tab-${tab}`).setAttribute("aria-selected", String(tab === chosen));
      element(`tab-${tab}`).tabIndex = tab === chosen ? 0 : -1;
      element(`panel-${tab}`).hidden = tab !== chosen;
    }
    onSelect(chosen);
  };
  TABS.forEach((tab, index) => {
    element(`tab-${tab}`).addEventListener("click", () => select(tab));
    element(`tab-${tab}`).addEventListener("keydown", (event) => {
      const place = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      const next = place === undefined ? undefined : TABS.at(place % TABS.length);
      if (!next) return;
      event.preventDefault();
      select(next);
      element(`tab-${next}`).focus();
    });
  });
  select("graph");
}

export function connectExplore(session: Session, engine: WebAssembly.Module): void {
  const picture = new GraphPicture();
  const layouts = new Lane(engine, "graph");
  const search = new SearchPanel(session, engine, (marks) => picture.markSearch(marks));
  let staleTimer: number | undefined;

  const markTrail = (): void => {
    if (picture.isShown) picture.markTrail(session.trail());
  };
  const markBest = (): void => {
    clearTimeout(staleTimer);
    staleTimer = undefined;
    picture.markBest(search.isOpen ? [] : (session.advice?.value?.path ?? []));
  };

  connectCursor(session, picture);
  connectCheck(session, engine);
  connectTabs((tab) => {
    search.setOpen(tab === "search");
    markBest();
  });

  session.on("puzzle", () => {
    picture.clear();
    layouts.ask({ spec: session.puzzle.spec }, (answer) => {
      element("graph").hidden = element("graph-legend").hidden = !answer.value;
      element("no-graph").hidden = !answer.failure;
      setText(element("graph-caption"), "");
      if (answer.failure) {
        setText(element("no-graph"), sentence(answer.message));
        return;
      }
      const positions = plural(answer.value.layout.points.length, "position");
      setText(element("graph-caption"), `${positions}, joined by moves. Choose one to go there.`);
      picture.show(answer.value, session.puzzle, (position) => session.word(position));
      markTrail();
    });
  });
  session.on("position", () => {
    markTrail();
    staleTimer ??= window.setTimeout(markBest, PATIENCE_MS);
  });
  session.on("advice", markBest);
}
