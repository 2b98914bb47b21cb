// The game being played, and what is known about it. Every panel listens to this.

import type { Game } from "../../generated/hanoi_wasm";
import { Lane } from "../engine/lane";
import { newGame } from "../engine/load";
import type { Advice, Answer, Move, Position, Puzzle, State } from "../engine/types";
import type { SavedGame } from "../link";
import { Ticker } from "../ticker";
import { moveText, number, plural, reason, sentence } from "../words";

/** The most moves of a solution that are put on the slider at once. */
const MAX_SOLUTION_MOVES = 2 ** 20;
/** A longer game is saved as its position alone, since browsers limit an address. */
export const MAX_SAVED_MOVES = 100_000;
const MOVE_MS = 380;
const MOVES_PER_SECOND = 1.6;

type Topic = "leaving" | "puzzle" | "position" | "advice" | "message";

export interface Message {
  text: string;
  tone?: "good" | "bad";
  /** A move to point out on the board. */
  arrow?: { from: number; to: number };
}

/** What to say when a replay has come to its end. */
interface Ending {
  played: number;
  message: Message;
}

export class Session {
  puzzle!: Puzzle;
  state!: State;
  /** The advice for the position, and for the origin. Each is missing while it is worked out. */
  advice: Answer<Advice> | undefined;
  optimum: Answer<Advice> | undefined;
  message: Message = { text: "" };
  /** How long the discs should take to reach the position. */
  motionMs = 0;
  speed = 1;

  private game!: Game;
  private wish: "hint" | "solution" | undefined;
  private ending: Ending | undefined;
  private optimumAsked = false;
  /** Whether the moves on the board are those of a search or a list, and not the player's. */
  private isBorrowed = false;
  private readonly adviser: Lane<"advise">;
  private readonly originAdviser: Lane<"advise">;
  private readonly topics = new Map<Topic, (() => void)[]>();
  private readonly ticker = new Ticker(
    () => MOVES_PER_SECOND * this.speed,
    (steps) => this.advance(steps),
  );

  constructor(engine: WebAssembly.Module) {
    this.adviser = new Lane(engine, "advise");
    this.originAdviser = new Lane(engine, "advise");
  }

  on(topic: Topic, listener: () => void): void {
    this.topics.set(topic, [...(this.topics.get(topic) ?? []), listener]);
  }

  get isOpen(): boolean {
    return this.game !== undefined;
  }

  /** Whether moves are playing, or will as soon as they are found. */
  get playing(): boolean {
    return this.ticker.running || this.wish === "solution";
  }

  /** Starts a game and tells of any damage to its moves. A bad puzzle throws, and changes nothing. */
  open({ spec, origin, moves, damage }: SavedGame): string | undefined {
    const game = newGame(spec);
    let problem = damage;
    try {
      if (origin) game.jump(origin);
      if (moves) game.play(moves);
    } catch (error) {
      problem = reason(error);
    }
    if (this.isOpen) {
      this.tell("leaving");
      this.game.free();
    }
    this.game = game;
    this.puzzle = JSON.parse(game.puzzle());
    this.state = JSON.parse(game.state());
    this.takeBoard();
    this.stop();
    this.forgetOptimum();
    this.tell("puzzle");
    const welcome = this.puzzle.notes.map(sentence).join(" ");
    this.moved(0, () => welcome || "Drag a disc, or tap one peg and then another.");
    return problem;
  }

  saved(): SavedGame {
    const { played, jumped, origin, position } = this.state;
    const { spec } = this.puzzle;
    if (played > MAX_SAVED_MOVES) return { spec, origin: Uint8Array.from(position) };
    return { spec, origin: jumped ? Uint8Array.from(origin) : undefined, moves: this.game.moves() };
  }

  trail(): Uint32Array {
    return this.game.trail();
  }

  word(position: Position): string {
    return this.game.word(Uint8Array.from(position));
  }

  say(message: Message): void {
    this.message = message;
    this.tell("message");
  }

  /** Plays a move, or says why it is illegal. */
  move(from: number, to: number): void {
    const objection = this.game.objection(from, to);
    if (objection) {
      this.say({ text: sentence(objection), tone: "bad" });
      return;
    }
    this.takeBoard();
    this.act(MOVE_MS, () => this.game.play(Uint8Array.of(from, to)));
  }

  undo(): void {
    if (!this.state.canUndo) return;
    const { last } = this.state;
    if (!last) this.takeBoard();
    const text = `Took back ${last ? moveText(this.puzzle, last) : "the jump"}.`;
    this.act(MOVE_MS, () => this.game.undo(), text);
  }

  redo(): void {
    if (this.state.ahead === 0) this.takeBoard();
    if (this.state.canRedo) this.act(MOVE_MS, () => this.game.redo());
  }

  restart(): void {
    this.takeBoard();
    this.act(MOVE_MS, () => this.game.restart(), "Back at the start.");
  }

  seek(played: number): void {
    const isStep = Math.abs(played - this.state.played) === 1;
    this.act(isStep ? MOVE_MS / 2 : 0, () => this.game.seek(played));
  }

  goTo(position: Position): void {
    this.stop();
    this.takeBoard();
    const isMove = this.game.goTo(Uint8Array.from(position));
    const jumped = (): string =>
      `Now at ${this.word(position)}.${this.state.played ? "" : " Moves count from here."}`;
    this.moved(MOVE_MS, isMove ? undefined : jumped);
  }

  /** Plays a list of legal moves from the start, and then says `message`. */
  replay(moves: Uint8Array, message: Message): void {
    // On the line of an earlier list, the rest of that would play on after this one.
    this.takeBoard();
    this.borrowBoard(moves);
    this.ending = { played: moves.length / 2, message };
    this.game.seek(0);
    this.moved(0);
    if (moves.length > 0) this.run("Replaying the list…");
  }

  /** Shows where a list of legal moves leads from the start. */
  showPath(moves: Uint8Array, text: string, isAnimated: boolean): void {
    this.borrowBoard(moves);
    this.moved(isAnimated ? MOVE_MS : 0, () => text);
  }

  hint(): void {
    if (this.state.solved) return;
    this.stop();
    if (this.advice) this.giveHint(this.advice);
    else {
      this.wish = "hint";
      this.say({ text: "Working on a hint…" });
    }
  }

  /** Puts the best way from here on the slider, and plays it. */
  solve(): void {
    if (this.state.solved) return;
    this.stop();
    if (this.advice?.failure) this.giveSolution(this.advice);
    else {
      this.wish = "solution";
      this.say({ text: "Working on a solution…" });
      this.askAdvice();
    }
  }

  /** Plays the moves on the slider, over again if it is at their end. */
  resume(): void {
    if (this.state.ahead === 0) this.seek(0);
    if (this.state.ahead > 0) this.run("Playing…");
  }

  pause(): void {
    if (!this.playing) return;
    this.stop();
    this.say({ text: "Paused. You can play on from here." });
  }

  /** Plays moves from the start, after a jump that leaves the player's own for undo to return to. */
  private borrowBoard(moves: Uint8Array): void {
    const { played, ahead, jumped } = this.state;
    this.stop();
    this.ending = undefined;
    const isInUse = jumped || played + ahead > 0;
    if (isInUse && !this.isBorrowed) this.game.jump(Uint8Array.from(this.puzzle.start));
    this.game.seek(0);
    this.game.play(moves);
    this.isBorrowed = true;
  }

  private takeBoard(): void {
    this.ending = undefined;
    this.isBorrowed = false;
  }

  private run(text: string): void {
    this.ticker.start();
    this.say({ text });
  }

  private stop(): void {
    this.ticker.stop();
    this.wish = undefined;
  }

  private advance(steps: number): void {
    if (steps >= this.state.ahead) this.stop();
    this.game.seek(this.state.played + steps);
    const motionMs = steps === 1 ? (0.85 * 1000) / (MOVES_PER_SECOND * this.speed) : 0;
    this.moved(motionMs, this.playing ? () => this.message.text : undefined);
  }

  /** Does something by hand, which ends any playing. */
  private act(motionMs: number, change: () => void, text?: string): void {
    this.stop();
    change();
    this.moved(motionMs, text === undefined ? undefined : () => text);
  }

  private moved(motionMs: number, text = (): string => this.lastMove()): void {
    const origin = String(this.state.origin);
    this.state = JSON.parse(this.game.state());
    this.motionMs = motionMs;
    if (String(this.state.origin) !== origin) this.forgetOptimum();
    this.advice = undefined;
    this.askAdvice();
    this.tell("position");
    this.say(this.outcome() ?? { text: text() });
  }

  private lastMove(): string {
    const { last, position } = this.state;
    return last ? sentence(moveText(this.puzzle, last)) : `Now at ${this.word(position)}.`;
  }

  /** What there is to say if a replay or the game is over. */
  private outcome(): Message | undefined {
    const { solved, played, cost, jumped } = this.state;
    if (this.playing) return undefined;
    if (this.ending?.played === played && !jumped) return this.ending.message;
    if (!solved) return undefined;
    if (played === 0) return { text: "The discs are at the goal.", tone: "good" };
    const price = this.puzzle.spec.cost ? `, at a cost of ${number(cost)}` : "";
    let text = `Solved in ${plural(played, "move")}${price}.`;
    if (this.optimum?.value) {
      const { distance, optimal } = this.optimum.value;
      const best = optimal === "proven" ? "optimal" : "the best known";
      text +=
        distance === cost
          ? ` That is ${best}.`
          : ` The ${optimal === "proven" ? "optimum" : "best known"} is ${number(distance)}.`;
    }
    return { text, tone: "good" };
  }

  private forgetOptimum(): void {
    this.originAdviser.cancel();
    this.optimum = undefined;
    this.optimumAsked = false;
  }

  private askAdvice(): void {
    const { position, origin, played } = this.state;
    const { spec } = this.puzzle;
    const moves = this.wish === "solution" ? MAX_SOLUTION_MOVES : 0;
    this.adviser.ask({ spec, position, moves }, (advice) => {
      this.advice = advice;
      if (played === 0) this.optimum = advice;
      this.tell("advice");
      if (this.wish === "hint") this.giveHint(advice);
      else if (this.wish === "solution") this.giveSolution(advice);
      else if (advice.failure === "unreachable" && !this.isBorrowed) this.refuse(advice);
    });
    // At the origin, the one question answers both.
    if (played === 0 || this.optimum || this.optimumAsked) return;
    this.optimumAsked = true;
    this.originAdviser.ask({ spec, position: origin, moves: 0 }, (optimum) => {
      this.optimum = optimum;
      this.tell("advice");
      const outcome = this.outcome();
      if (outcome) this.say(outcome);
    });
  }

  private giveHint(advice: Answer<Advice>): void {
    this.wish = undefined;
    if (advice.failure) this.refuse(advice);
    else if (advice.value.hint) this.pointOut(advice.value.hint);
  }

  private pointOut(move: Move): void {
    const [, from, to] = move;
    this.say({ text: `Hint: move ${moveText(this.puzzle, move)}.`, arrow: { from, to } });
  }

  private giveSolution(advice: Answer<Advice>): void {
    this.wish = undefined;
    if (advice.failure) {
      this.refuse(advice);
      return;
    }
    const { moves, optimal } = advice.value;
    this.takeBoard();
    this.game.play(moves);
    this.game.seek(this.state.played);
    this.state = JSON.parse(this.game.state());
    const part = moves.length / 2 === MAX_SOLUTION_MOVES;
    const which = optimal === "proven" ? "an optimal solution" : "the best solution known";
    this.run(`Playing ${part ? `the next ${number(MAX_SOLUTION_MOVES)} moves of ` : ""}${which}…`);
  }

  private refuse({ failure, message }: { failure: string; message: string }): void {
    const unreachable = "under this rule, no moves lead from here to the goal";
    this.say({ text: sentence(failure === "unreachable" ? unreachable : message), tone: "bad" });
  }

  private tell(topic: Topic): void {
    for (const listener of this.topics.get(topic) ?? []) listener();
  }
}
