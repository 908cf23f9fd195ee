import {
  CLIENT_TICK_MS,
  type Failure,
  Predictor as NetplayPredictor,
  REFUSALS,
  RoomClient,
  type RoomView,
} from "@carom/netplay";
import { connectTo } from "@carom/netplay/client";
import { type Command, type Match, type MatchEvent, online, rules, type Setup } from "../rules/index.ts";
import type { Hindsight } from "../view/prediction-display.ts";
import { Predictor } from "./predictor.ts";
import type { Standing } from "./protocol.ts";
import { StandingReader } from "./standing.ts";

/** `standing` stays while a lost connection is being restored. */
interface Line {
  state: "joining" | "locked" | "seated" | "lost" | "ended";
  standing?: Standing & { heardMs: number };
  pingMs?: number;
  failure?: Failure;
  /** The failure's English message. */
  fault?: string;
}

interface ConnectionOptions {
  /** The arcade's address. */
  base: string;
  code: string;
  key: string;
  onChange?: (line: Line) => void;
  hindsight?: Hindsight;
}

const LINE_STATES: Record<RoomView["connection"], Line["state"]> = {
  joining: "joining",
  locked: "locked",
  connected: "seated",
  reconnecting: "lost",
  closed: "ended",
};

/** One player's seat in a room, through a `RoomClient`. It presses Ready by itself, and does not watch. */
export class Connection {
  line: Line = { state: "joining" };
  readonly #options: ConnectionOptions;
  readonly #reader = new StandingReader();
  #client: RoomClient<Setup, Match, Command, MatchEvent>;
  #predictor: Predictor | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;
  /** Set if the room had no seat for this player. */
  #refusal: Failure | undefined;

  constructor(options: ConnectionOptions) {
    this.#options = options;
    this.#client = this.#createClient(options.code);
  }

  /** Absent until there is a match. */
  get predictor(): Predictor | undefined {
    const { replica } = this.#client.match;
    const { standing } = this.line;
    if (!(replica instanceof NetplayPredictor) || !standing || standing.phase === "waiting") return undefined;
    if (replica !== this.#predictor?.replica)
      this.#predictor = new Predictor(replica, standing.seat, this.#options.hindsight);
    return this.#predictor;
  }

  /** Never rejects: `line` says how it went. */
  async join(password = ""): Promise<void> {
    if (this.line.state !== "ended") this.#timer ??= setInterval(() => this.#client.tick(), CLIENT_TICK_MS);
    await this.#client.join(password);
  }

  /** Plays a frame of the match, and gives what there is to hear. */
  advance(nowMs: number, elapsedMs: number): MatchEvent[] {
    const { predictor } = this;
    this.#client.match.advance(nowMs, elapsedMs);
    return predictor?.display.advance(elapsedMs) ?? [];
  }

  rematch(): void {
    const { view } = this.#client;
    if (view.room && this.#reader.askForRematch(view.room)) this.#show(view);
  }

  /** Gives up the seat, and a match that is on. */
  leave(): void {
    this.#client.leave();
  }

  #createClient(code: string): RoomClient<Setup, Match, Command, MatchEvent> {
    const { base, key } = this.#options;
    const game = { rules, online };
    return new RoomClient({
      game,
      connect: connectTo({ base, game, key }, code),
      profile: { name: "", device: "mouse", isAway: false },
      now: () => performance.now(),
      onChange: (view) => this.#show(view),
      // It keeps no history, so the server needn't keep a match for it.
      onRecord: () => Promise.resolve(),
    });
  }

  #show({ connection, room, id = "", receivedMs, pingMs, movedTo, failure = this.#refusal }: RoomView): void {
    if (movedTo !== undefined) {
      this.#client = this.#createClient(movedTo);
      void this.#client.join();
      return;
    }
    if (connection === "connected" && room) {
      if (![...room.seats, ...room.queue].includes(id) && !this.line.standing) {
        this.#refusal = { code: "full", message: REFUSALS.full[1] };
        this.leave();
        return;
      }
      if (this.#reader.needsReady(room, id)) {
        this.#client.request({ type: "ready", isReady: true });
        // The second player to be "seated" finds the match begun, so that waits for the room's answer.
        if (!this.line.standing) return;
      }
    } else if (connection === "closed" || connection === "locked") {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
    const standing =
      room && !this.#refusal ? { ...this.#reader.standingOf(room, id), heardMs: receivedMs } : undefined;
    this.line = { state: LINE_STATES[connection], standing, pingMs, failure, fault: failure?.message };
    this.#options.onChange?.(this.line);
  }
}
