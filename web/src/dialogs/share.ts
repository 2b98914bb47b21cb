// The link to this game, and its pictures.

import { byId, element, onPress } from "../dom";
import { MAX_SAVED_MOVES, type Session } from "../game/session";
import { writeLink } from "../link";
import { number, reason, sentence } from "../words";
import { connectDialog } from "./dialog";
import { downloadPicture } from "./picture";

function aboutLink({ state }: Session): string {
  const holds =
    state.played > MAX_SAVED_MOVES
      ? `Past ${number(MAX_SAVED_MOVES)} moves, the link holds only the puzzle and the position.`
      : "The link holds the puzzle and your moves.";
  const isLocal = location.protocol === "file:";
  return isLocal ? `${holds} The part after # works on any copy of this file.` : holds;
}

export function connectShare(session: Session): void {
  const link = byId("link", HTMLInputElement);
  const status = element("share-status");
  const dialog = connectDialog("share", () => {
    session.pause();
    link.value = new URL(writeLink(session.saved()), location.href).href;
    status.textContent = aboutLink(session);
    element("graph-downloads").hidden = element("graph").hidden;
  });

  onPress("copy", async () => {
    try {
      await navigator.clipboard.writeText(link.value);
      status.textContent = "Copied.";
    } catch {
      link.select();
      status.textContent = "The browser will not copy it. It is selected for you to copy.";
    }
  });

  for (const button of dialog.querySelectorAll<HTMLElement>("[data-picture]")) {
    const { picture, format } = button.dataset;
    const source = byId(`${picture}-picture`, SVGSVGElement);
    button.addEventListener("click", () => {
      downloadPicture(source, `hanoi-${picture}.${format}`).catch((error: unknown) => {
        status.textContent = sentence(`the picture could not be made: ${reason(error)}`);
      });
    });
  }
}
