// Stepping through a textbook search. The board follows the node that is taken.

import { byId, element, onPress, setEnabled, setSlider, setText, showPlaying } from "../dom";
import { Lane } from "../engine/lane";
import type { Session } from "../game/session";
import { Ticker } from "../ticker";
import { number, sentence } from "../words";
import { NO_SEARCH, type SearchMarks } from "./graph";
import { Stepper } from "./stepper";
import { NodeTable } from "./table";

const SLOWEST_STEPS_PER_SECOND = 2.5;
const LONGEST_RUN_SECONDS = 30;

export class SearchPanel {
  isOpen = false;

  private stepper: Stepper | undefined;
  private isAsked = false;
  private isLeading = false;
  private readonly lane: Lane<"search">;
  private readonly algorithm = byId("algorithm", HTMLSelectElement);
  private readonly slider = byId("search-timeline", HTMLInputElement);
  private readonly table = new NodeTable((id) => {
    this.pause();
    this.lead(id);
  });
  private readonly ticker = new Ticker(
    () => Math.max(SLOWEST_STEPS_PER_SECOND, this.total / LONGEST_RUN_SECONDS) * this.session.speed,
    (steps) => this.seek(this.step + steps),
  );

  constructor(
    private readonly session: Session,
    engine: WebAssembly.Module,
    private readonly mark: (marks: SearchMarks) => void,
  ) {
    this.lane = new Lane(engine, "search");
    const byHand = (step: number): void => {
      this.ticker.stop();
      this.seek(step);
    };
    onPress("search-back", () => byHand(this.step - 1));
    onPress("search-next", () => byHand(this.step + 1));
    onPress("search-play", () => (this.ticker.running ? this.pause() : this.run()));
    this.slider.addEventListener("input", () => byHand(this.slider.valueAsNumber));
    this.algorithm.addEventListener("change", () => this.reset());
    session.on("puzzle", () => this.reset());
    // Whoever takes over the board stops the search from moving it.
    session.on("message", () => {
      if (!this.isLeading) this.pause();
    });
  }

  setOpen(isOpen: boolean): void {
    this.isOpen = isOpen;
    this.ticker.stop();
    if (isOpen && !this.isAsked) this.reset();
    else this.show();
  }

  private get step(): number {
    return this.stepper?.step ?? 0;
  }

  private get total(): number {
    return this.stepper?.trace.steps.length ?? 0;
  }

  private reset(): void {
    this.ticker.stop();
    this.lane.cancel();
    [this.stepper, this.isAsked] = [undefined, this.isOpen];
    if (!this.isOpen) return;
    this.show();
    setText(element("search-status"), "Working…");
    const question = { spec: this.session.puzzle.spec, algorithm: this.algorithm.value };
    this.lane.ask(question, (answer) => {
      if (answer.failure) setText(element("search-status"), sentence(answer.message));
      else this.stepper = new Stepper(answer.value);
      this.show();
    });
  }

  private run(): void {
    if (this.step === this.total) this.seek(0);
    this.ticker.start();
    this.show();
  }

  private pause(): void {
    if (!this.ticker.running) return;
    this.ticker.stop();
    this.show();
  }

  private seek(step: number): void {
    if (!this.stepper) return;
    this.stepper.step = Math.min(step, this.total);
    if (step >= this.total) this.ticker.stop();
    this.lead(this.stepper.current);
    this.show();
  }

  /** Puts the path to a node on the board. */
  private lead(id: number): void {
    if (!this.stepper) return;
    const text = this.ticker.running ? "Following the search…" : `Node ${id} of the search.`;
    this.isLeading = true;
    this.session.showPath(this.stepper.movesTo(id), text, !this.ticker.running);
    this.isLeading = false;
  }

  private show(): void {
    const marks = (this.isOpen && this.stepper?.marks()) || NO_SEARCH;
    this.mark(marks);
    if (!this.isOpen) return;
    const { stepper, step, total } = this;
    const { running } = this.ticker;
    // A screen reader could not keep up with a run, so it hears only how one ends.
    element("search-status").setAttribute("aria-live", running ? "off" : "polite");
    if (stepper) setText(element("search-status"), stepper.describe());
    setText(element("expanded"), number(stepper?.expanded ?? 0));
    setText(element("frontier"), number(marks.frontier.length));
    setSlider(this.slider, step, total);
    setEnabled(element("search-back"), step > 0);
    setEnabled(element("search-next"), step < total);
    const play = element("search-play");
    setEnabled(play, total > 0);
    showPlaying(play, running);
    play.setAttribute("aria-label", running ? "Pause the search" : "Run the search");
    this.table.show(stepper, this.session.puzzle.pegs);
  }
}
