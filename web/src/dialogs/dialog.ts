import { byId, onPress } from "../dom";

/** Makes the button `open-NAME` show the dialog `NAME`, once `prepare` has filled it. */
export function connectDialog(name: string, prepare?: () => void): HTMLDialogElement {
  const dialog = byId(name, HTMLDialogElement);
  onPress(`open-${name}`, () => {
    prepare?.();
    dialog.showModal();
  });
  dialog.querySelector("[data-close]")?.addEventListener("click", () => dialog.close());
  return dialog;
}
