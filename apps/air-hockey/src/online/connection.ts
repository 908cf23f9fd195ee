import { Client, CloseCode, type Room } from "@colyseus/sdk";
import * as v from "valibot";
import type { MatchEvent } from "../rules/index.ts";
import { ask, type Failure, failureOf, isBusy, RETRY_MS, Refused } from "./desk.ts";
import { type Hindsight, Predictor } from "./predictor.ts";
import { type Report, ROOM_FAULT, type Standing, type Sync, TAKEN_OVER } from "./protocol.ts";

const PING_MS = 500;
/** A line that is silent for this many pings is taken for dead. */
const SILENT_PINGS = 8;
/** They outlast the minute over which the server counts requests. */
const MAX_RETRIES = 70;

const ENDINGS: Record<number, Failure> = {
  [CloseCode.SERVER_SHUTDOWN]: {
    code: "shutdown",
    message: "The server has shut down, and the match with it.",
  },
  [TAKEN_OVER]: { code: "taken-over", message: "Your seat is now played from another tab." },
  [ROOM_FAULT]: {
    code: "room-error",
    message: "The server had a fault in this room, and has ended the match.",
  },
};

const reservationSchema = v.object({
  name: v.string(),
  sessionId: v.string(),
  roomId: v.string(),
  processId: v.string(),
  publicAddress: v.optional(v.string()),
});

/** Opens a socket to a room. */
export async function takeSeat(base: string, code: string, key: string, password = ""): Promise<Room> {
  const reservation = v.parse(reservationSchema, await ask(base, { type: "join", code, key, password }));
  const room = await new Client(new URL("play", base).href).consumeSeatReservation(reservation);
  // The seat goes with the key, which unlike a reconnection token also outlives a reload or a stale socket.
  room.reconnection.enabled = false;
  return room;
}

/** `standing` stays while a lost line is being mended. */
export interface Line {
  state: "joining" | "locked" | "seated" | "lost" | "ended";
  standing?: Standing & { heardMs: number };
  pingMs?: number;
  failure?: Failure;
  /** The failure's English message. */
  fault?: string;
}

/** The server's messages, by type. */
interface Heard {
  standing: Standing;
  sync: Sync;
  report: Report;
}

interface ConnectionOptions {
  /** The arcade's address. */
  base: string;
  code: string;
  key: string;
  onChange?: (line: Line) => void;
  hindsight?: Hindsight;
}

/** One player's seat in a room. After a drop it takes the seat again by itself. */
export class Connection {
  line: Line = { state: "joining" };
  /** Absent until there is a match. */
  predictor: Predictor | undefined;
  readonly #options: ConnectionOptions;
  #room: Room | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #roundTripMs: number | undefined;
  #joining = false;
  #retries = 0;
  #unanswered = 0;

  constructor(options: ConnectionOptions) {
    this.#options = options;
  }

  /** Never rejects: `line` says how it went. */
  async join(password = ""): Promise<void> {
    const { base, code, key } = this.#options;
    if (this.#joining || this.#room) return;
    this.#joining = true;
    clearTimeout(this.#timer);
    try {
      const room = await takeSeat(base, code, key, password);
      if (this.line.state === "ended") await room.leave();
      else this.#sit(room);
    } catch (error) {
      if (this.line.state === "ended") return;
      const reason = error instanceof Refused ? error.reason : undefined;
      const failure = failureOf(error);
      const mayPass = isBusy(error) || (this.line.state === "lost" && !reason);
      if (mayPass && this.#retries++ < MAX_RETRIES) {
        this.#timer = setTimeout(() => void this.join(password), RETRY_MS);
      } else if (reason === "locked") this.#show({ state: "locked" });
      else if (reason === "password" || reason === "tries" || reason === "guessing")
        this.#show({ state: "locked", failure, fault: failure.message });
      else this.#end(failure);
    } finally {
      this.#joining = false;
    }
  }

  /** Plays a frame of the match, and gives what there is to hear. */
  advance(nowMs: number, elapsedMs: number): MatchEvent[] {
    const phase = this.line.standing?.phase;
    if (!this.predictor || this.line.state !== "seated" || (phase !== "playing" && phase !== "over"))
      return [];
    const { move, events } = this.predictor.advance(nowMs, elapsedMs, this.#roundTripMs ?? 0);
    if (move && phase === "playing") this.#room?.send("move", move);
    return events;
  }

  rematch(): void {
    this.#room?.send("rematch");
  }

  /** Gives up the seat, and a match that is on. */
  leave(): void {
    const room = this.#room;
    this.#end(undefined);
    void room?.leave();
  }

  #sit(room: Room): void {
    this.#room = room;
    this.#retries = this.#unanswered = 0;
    const listen = <Type extends keyof Heard>(type: Type, hear: (message: Heard[Type]) => void): void =>
      void room.onMessage(type, (message: Heard[Type]) => room === this.#room && hear(message));
    listen("standing", (standing) => {
      if (standing.phase === "waiting") this.predictor = undefined;
      this.#show({
        state: "seated",
        standing: { ...standing, heardMs: performance.now() },
        failure: undefined,
        fault: undefined,
      });
    });
    listen("sync", (sync) => {
      this.predictor = new Predictor(this.line.standing?.seat ?? 0, sync, this.#options.hindsight);
    });
    listen("report", (report) => {
      if (this.predictor?.hear(report, performance.now()) === false) room.send("sync");
    });
    room.onLeave((code) => {
      if (room !== this.#room) return;
      if (code in ENDINGS) this.#end(ENDINGS[code]);
      else this.#lose();
    });
    this.#ping(room);
  }

  #ping(room: Room): void {
    if (this.#unanswered++ === SILENT_PINGS) {
      this.#lose();
      room.connection.close();
      return;
    }
    this.#timer = setTimeout(() => this.#ping(room), PING_MS);
    // The library times only its latest ping, so a second is not sent while one is out.
    if (this.#unanswered > 1) return;
    room.ping((ms) => {
      const before = this.#roundTripMs ?? ms;
      this.#unanswered = 0;
      this.#roundTripMs = before + (Math.min(ms, before + 100) - before) / 4;
      this.#show({ pingMs: Math.round(this.#roundTripMs) });
    });
  }

  #lose(): void {
    clearTimeout(this.#timer);
    this.#room = undefined;
    this.#show({ state: "lost", pingMs: undefined });
    void this.join();
  }

  #end(failure: Failure | undefined): void {
    clearTimeout(this.#timer);
    this.#room = undefined;
    this.#show({ state: "ended", failure, fault: failure?.message });
  }

  #show(changes: Partial<Line>): void {
    this.line = { ...this.line, ...changes };
    this.#options.onChange?.(this.line);
  }
}
