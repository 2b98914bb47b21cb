// Keeps the address and the game in step.

import { showBanner } from "./banner";
import { element } from "./dom";
import type { Session } from "./game/session";
import { readLink, writeLink } from "./link";
import { reason, sentence } from "./words";

/** Safari allows 100 rewrites of the address in 30 seconds. A burst goes at once; more must wait. */
const BURST = 30;
const REFILL_MS = 500;

/** Opens the game in the address, or else the one that the page was written with. */
export function followAddress(session: Session): void {
  let allowance = BURST;
  let behind = false;
  let restoring = false;

  const write = (): void => {
    if (!behind || allowance === 0) return;
    behind = false;
    allowance--;
    history.replaceState(null, "", writeLink(session.saved()));
  };
  setInterval(() => {
    allowance = Math.min(allowance + 1, BURST);
    write();
  }, REFILL_MS);

  const restore = (): void => {
    [behind, restoring] = [false, true];
    showBanner("");
    const openDefault = (): void => {
      session.open({ spec: JSON.parse(element("opening").textContent) });
    };
    try {
      if (location.hash.length <= 1) openDefault();
      else {
        const damage = session.open(readLink(location.hash));
        if (damage) showBanner(sentence(`this link is damaged, and was read in part: ${damage}`));
      }
    } catch (error) {
      showBanner(sentence(`this link cannot be opened: ${reason(error)}`));
      if (!session.isOpen) openDefault();
    }
    restoring = false;
  };

  // A new puzzle gets a new entry, so that Back returns to the game before it.
  session.on("leaving", () => {
    if (restoring) return;
    const link = writeLink(session.saved());
    history.replaceState(null, "", link);
    history.pushState(null, "", link);
    showBanner("");
  });
  session.on("position", () => {
    behind = !restoring;
    // Moves that play themselves would use up the burst.
    if (!session.playing) write();
  });
  addEventListener("hashchange", restore);
  restore();
}
