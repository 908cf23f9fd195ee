import { Session } from "@carom/engine";
import { COUNTDOWN_SOUND, createSoundPlayer, eachFrame } from "@carom/shell";
import { Observable } from "@carom/storage";
import { Connection, type Line } from "../online/connection.ts";
import {
  type Command,
  createComputer,
  type Match,
  type MatchEvent,
  rules,
  type Setup,
  SKILLS,
} from "../rules/index.ts";
import { positionsOf } from "../rules/interpolation.ts";
import { ENDING_MS } from "../view/goal-replay.ts";
import { createView } from "../view/index.ts";
import type { MatchSource } from "../view/match-source.ts";
import { SEAT_KEY } from "./seat-key.ts";

/** What React shows of the match, which changes at most once a second. */
export interface Shown {
  red: number;
  blue: number;
  /** Whole seconds left of a countdown, or of the wait for a player. */
  count: number;
  /** The match, once its end has been seen. */
  ended: Match | undefined;
}

/** A stay in a room: the connection, the table that shows it, and a warm-up until the rival comes. */
export class Visit {
  readonly line = new Observable<Line>({ state: "joining" });
  readonly shown = new Observable<Shown>({ red: 0, blue: 0, count: 0, ended: undefined });
  connection: Connection | undefined;
  readonly #code: string;

  constructor(code: string) {
    this.#code = code;
  }

  readonly attach = (host: HTMLElement, signal: AbortSignal): void => {
    const onChange = (line: Line): void => void (signal.aborted || this.line.set(line));
    const connection = new Connection({ base: document.baseURI, code: this.#code, key: SEAT_KEY, onChange });
    this.connection = connection;
    // Not at once: React may attach and detach on trial, and leaving would close the room.
    const timer = setTimeout(() => void connection.join());
    signal.addEventListener("abort", () => {
      clearTimeout(timer);
      connection.leave();
    });

    const startWarmUp = (): Session<Setup, Match, Command, MatchEvent> =>
      new Session(rules, { mode: "computer", firstTo: 10 }, 0, {
        bots: [createComputer(1, Date.now(), SKILLS[2])],
        onEvent: (event) => drawing.react(event),
      });
    let warmUp = startWarmUp();
    let warmUpMs = 0;
    let overMs = 0;
    const table: MatchSource = {
      host,
      signal,
      isSharedScreen: false,
      play: createSoundPlayer(signal),
      get match() {
        return connection.predictor?.confirmed ?? warmUp.state;
      },
      get nearSeat() {
        return connection.predictor?.seat ?? 0;
      },
      send(command) {
        connection.predictor?.steer(command);
        return connection.predictor !== undefined || warmUp.send(command);
      },
      positions: (blend) => connection.predictor?.places ?? positionsOf(warmUp.state, blend),
      targetOf: () => connection.predictor?.target ?? warmUp.state.mallets[0].target,
    };
    const drawing = createView(table);

    eachFrame(signal, (timeStamp, elapsedMs) => {
      const { state, standing } = connection.line;
      drawing.control(elapsedMs);
      if (state === "seated" && standing?.phase === "waiting") {
        if (warmUp.status.over) [warmUp, warmUpMs] = [startWarmUp(), 0];
        warmUp.advanceTo((warmUpMs += elapsedMs));
      }
      for (const event of connection.advance(timeStamp, elapsedMs)) drawing.react(event);
      drawing.draw({ elapsedMs, blend: warmUp.blendAt(warmUpMs) });

      const { match } = table;
      const waitMs = standing ? standing.heardMs + standing.msLeft - performance.now() : 0;
      const count = Math.max(
        0,
        Math.ceil((standing?.phase === "playing" ? match.countdownMs : waitMs) / 1000),
      );
      overMs = standing?.phase === "over" ? overMs + elapsedMs : 0;
      const ended = overMs > (standing?.forfeit ? 0 : ENDING_MS) ? match : undefined;
      const [red, blue] = match.goals;
      const old = this.shown.get();
      if (red === old.red && blue === old.blue && count === old.count && ended === old.ended) return;
      if (count > 0 && count !== old.count && standing?.phase !== "paused") table.play(COUNTDOWN_SOUND);
      this.shown.set({ red, blue, count, ended });
    });
  };
}
