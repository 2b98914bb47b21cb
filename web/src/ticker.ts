/** Calls back as steps fall due, several at once when the rate outruns the display. */
export class Ticker {
  private frame: number | undefined;

  constructor(
    private readonly stepsPerSecond: () => number,
    private readonly advance: (steps: number) => void,
  ) {}

  get running(): boolean {
    return this.frame !== undefined;
  }

  start(): void {
    // A hidden tab gets no frames, and should not leap ahead when it comes back.
    const LONGEST_FRAME_MS = 100;
    this.stop();
    let [due, before] = [1, performance.now()];
    const tick = (): void => {
      const now = performance.now();
      due += (Math.min(now - before, LONGEST_FRAME_MS) / 1000) * this.stepsPerSecond();
      before = now;
      const steps = Math.floor(due);
      due -= steps;
      this.frame = requestAnimationFrame(tick);
      if (steps > 0) this.advance(steps);
    };
    this.frame = requestAnimationFrame(tick);
  }

  stop(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
  }
}
