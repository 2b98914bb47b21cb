// The status line, the slider and the buttons under the board, and their keys.

import { byId, element, onPress, setEnabled, setSlider, setText, showPlaying } from "../dom";
import { number, summary, task } from "../words";
import type { Session } from "./session";

/** Whether a key was meant for the game, and not for a field, a dialog or the browser. */
export function isGameKey(event: KeyboardEvent): boolean {
  const typing = event.target instanceof Element && event.target.closest("textarea, select");
  const elsewhere = typing || document.querySelector("dialog[open]");
  return !(elsewhere || event.ctrlKey || event.metaKey || event.altKey);
}

export function connectControls(session: Session): void {
  const orPause = (action: () => void) => (): void =>
    session.playing ? session.pause() : action();
  const solveOrPause = orPause(() => session.solve());

  const undo = onPress("undo", () => session.undo());
  const redo = onPress("redo", () => session.redo());
  const restart = onPress("restart", () => session.restart());
  const hint = onPress("hint", () => session.hint());
  const solve = onPress("solve", solveOrPause);
  const play = onPress(
    "play",
    orPause(() => {
      const { played, ahead } = session.state;
      if (played + ahead === 0) session.solve();
      else session.resume();
    }),
  );
  const timeline = byId("timeline", HTMLInputElement);
  timeline.addEventListener("input", () => session.seek(timeline.valueAsNumber));
  const speed = byId("speed", HTMLSelectElement);
  speed.value = String(session.speed);
  speed.addEventListener("change", () => {
    session.speed = Number(speed.value);
  });

  const keys = new Map<string, () => void>([
    ["u", () => session.undo()],
    ["r", () => session.redo()],
    ["h", () => session.hint()],
    ["s", solveOrPause],
  ]);
  addEventListener("keydown", (event) => {
    if (isGameKey(event)) keys.get(event.key.toLowerCase())?.();
  });

  session.on("puzzle", () => {
    setText(element("summary"), summary(session.puzzle));
    setText(element("task"), task(session.puzzle));
    document.title = `Tower of Hanoi: ${summary(session.puzzle)}`;
  });
  session.on("message", () => {
    const { state, message, playing } = session;
    const total = state.played + state.ahead;
    setText(element("status"), message.text);
    element("status").dataset.tone = message.tone ?? "";
    setSlider(timeline, state.played, total);
    setText(element("timeline-place"), `${number(state.played)} / ${number(total)}`);
    // Room for the longest text, so that the slider does not shift under the pointer.
    element("timeline-place").style.minWidth = `${2 * number(total).length + 1.5}ch`;
    setEnabled(undo, state.canUndo);
    setEnabled(redo, state.canRedo);
    setEnabled(restart, state.canUndo || playing);
    setEnabled(hint, !state.solved);
    setEnabled(solve, !state.solved || playing);
    setEnabled(play, !state.solved || total > 0);
    showPlaying(play, playing);
    showPlaying(solve, playing);
    play.setAttribute("aria-label", playing ? "Pause the moves" : "Play the moves");
    setText(element("solve-name"), playing ? "Pause" : "Solve");
  });
}
