import { createHash, randomInt, timingSafeEqual } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import {
  type Listing,
  moveSchema,
  Referee,
  type Refusal,
  ROOM_FAULT,
  rivalOf,
  SEATS,
  type Seat,
  STEP_MS,
  type Standing,
  TAKEN_OVER,
} from "@carom/air-hockey/online";
import { type Client, CloseCode, Room, ServerError } from "@colyseus/core";
import * as v from "valibot";
import { MAX_MESSAGES_PER_SECOND, WRONG_PASSWORD_WINDOW_MS, WRONG_PASSWORDS_PER_PLAYER } from "../limits.ts";
import { log } from "../log.ts";
import type { Settings } from "../settings.ts";

const TICK_MS = 16;
/** After a longer stall the match goes on from where it was. */
const MAX_CATCH_UP_MS = 250;
/** No letters or digits that look alike. */
const CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

export interface RoomSettings
  extends Pick<Settings, "wrongPasswordsPerMinute" | "returnMs" | "resumeCountdownMs"> {
  title: string;
  password: string;
  quick: boolean;
  /** The address that made it. */
  owner: string;
}

/** What the lobby may know of a room. It never holds the password. */
export interface RoomNotice extends Pick<RoomSettings, "title" | "quick" | "owner"> {
  defaultTitle?: Listing["defaultTitle"];
  hasPassword: boolean;
  open: boolean;
  /** Those who have a seat. */
  players: string[];
}

/** Someone who asks for a seat. `player` is the hash of their key. */
export interface Guest {
  player: string;
  address: string;
}

/** A seat belongs to a player. `goneSince` is set while no socket holds it. */
interface Holder {
  player: string;
  client?: Client;
  goneSince?: number;
  /** Whether it has had a socket and lost it. */
  dropped?: boolean;
  rematch: boolean;
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Two seats and their match. */
export class HockeyRoom extends Room<{ metadata: RoomNotice }> {
  override autoDispose = false;
  override patchRate = null;
  override maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;

  #settings!: RoomSettings;
  #defaultTitle: Listing["defaultTitle"];
  readonly #holders: (Holder | undefined)[] = [undefined, undefined];
  #wrongTries: (Guest & { at: number })[] = [];
  #phase: Standing["phase"] = "waiting";
  #referee: Referee | undefined;
  #result: Pick<Standing, "winner" | "forfeit"> = { forfeit: false };
  /** When the match's step 0 would have been, and when a countdown ends. */
  #epoch = 0;
  #readyAt = 0;
  #emptySince = performance.now();

  override onCreate(settings: RoomSettings): void {
    this.roomId = Array.from({ length: 6 }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join("");
    this.#settings = { ...settings, title: settings.title || `Room ${this.roomId}` };
    if (settings.quick) this.#defaultTitle = "quick-match";
    else if (!settings.title) this.#defaultTitle = "room-code";
    this.metadata = this.#notice();
    this.onMessage("move", (client, move: unknown) => {
      const seat = this.#seatOf(client);
      if (seat !== undefined && this.#phase === "playing" && v.is(moveSchema, move))
        this.#referee?.take(seat, move);
    });
    this.onMessage("rematch", (client) => this.#rematch(client));
    // A client that asks for the match again gets it once a second at most.
    const syncedAt = new WeakMap<Client, number>();
    this.onMessage("sync", (client) => {
      if (!this.#referee || performance.now() - (syncedAt.get(client) ?? -Infinity) < 1000) return;
      syncedAt.set(client, performance.now());
      client.send("sync", this.#referee.sync());
    });
    this.setTimestep(() => this.#tick(), TICK_MS);
  }

  /** Colyseus calls this for whatever a tick or a handler throws. The room ends, and the others play on. */
  override onUncaughtException({ cause }: Error): void {
    // That is a refusal, which goes to the one client.
    if (cause instanceof ServerError) return;
    log.error({ err: cause, room: this.roomId }, "A room has a fault, and ends");
    void this.disconnect(ROOM_FAULT);
  }

  /** Keeps a seat for a guest, or says why not. Null is yes: this may be called from another process. */
  async admit(guest: Guest, password: string): Promise<Refusal | null> {
    const { player } = guest;
    if (this.#holders.some((holder) => holder?.player === player)) return null;
    const seat = this.#holders.indexOf(undefined);
    if (seat < 0) return "full";
    if (this.#phase !== "waiting") return "over";
    const refusal = this.#checkPassword(password, guest);
    if (refusal) return refusal;
    this.#holders[seat] = { player, goneSince: performance.now(), rematch: false };
    await this.setMetadata(this.#notice());
    return null;
  }

  override onJoin(client: Client, { player }: Pick<Guest, "player">): void {
    const holder = this.#holders.find((each) => each?.player === player);
    if (!holder) throw new ServerError(CloseCode.WITH_ERROR, "The seat is gone");
    const stale = holder.client;
    Object.assign(holder, { client, goneSince: undefined, dropped: false });
    stale?.leave(TAKEN_OVER);

    const bothHere = this.#holders.every((each) => each?.client);
    if (bothHere && this.#phase === "waiting") this.#start();
    else if (bothHere && this.#phase === "paused") {
      this.#readyAt = performance.now() + this.#settings.resumeCountdownMs;
      this.#enter("countdown");
    } else this.#enter(this.#phase);
  }

  override onLeave(client: Client, code?: number): void {
    const seat = this.#seatOf(client);
    const holder = seat === undefined ? undefined : this.#holders[seat];
    if (seat === undefined || !holder) return;
    Object.assign(holder, { client: undefined, goneSince: performance.now(), dropped: true, rematch: false });
    if (code === CloseCode.CONSENTED) this.#vacate(seat);
    else this.#enter(this.#isOn() ? "paused" : this.#phase);
  }

  #checkPassword(password: string, guest: Guest): Refusal | undefined {
    if (this.#settings.password === "") return undefined;
    if (password === "") return "locked";
    this.#wrongTries = this.#wrongTries.filter(({ at }) => performance.now() - at < WRONG_PASSWORD_WINDOW_MS);
    const triesBy = (by: keyof Guest): number =>
      this.#wrongTries.filter((each) => each[by] === guest[by]).length;
    if (triesBy("player") >= WRONG_PASSWORDS_PER_PLAYER) return "tries";
    if (triesBy("address") >= this.#settings.wrongPasswordsPerMinute) return "guessing";
    if (timingSafeEqual(digest(password), digest(this.#settings.password))) return undefined;
    this.#wrongTries.push({ ...guest, at: performance.now() });
    return "password";
  }

  #seatOf(client: Client): Seat | undefined {
    return SEATS.find((seat) => this.#holders[seat]?.client === client);
  }

  #isOn(): boolean {
    return this.#phase !== "waiting" && this.#phase !== "over";
  }

  #start(): void {
    this.#referee = new Referee();
    this.#result = { forfeit: false };
    for (const holder of this.#holders) if (holder) holder.rematch = false;
    this.#play();
  }

  #play(): void {
    this.#epoch = performance.now() - (this.#referee?.step ?? 0) * STEP_MS;
    this.#enter("playing");
  }

  #rematch(client: Client): void {
    const seat = this.#seatOf(client);
    const holder = seat === undefined ? undefined : this.#holders[seat];
    if (seat === undefined || !holder || holder.rematch || this.#phase !== "over") return;
    const rival = this.#holders[rivalOf(seat)];
    if (!rival?.client) {
      this.#referee = undefined;
      this.#enter("waiting");
    } else if (rival.rematch) this.#start();
    else {
      holder.rematch = true;
      this.#enter("over", false);
    }
  }

  #vacate(seat: Seat): void {
    this.#holders[seat] = undefined;
    const rival = this.#holders[rivalOf(seat)];
    if (rival) rival.rematch = false;
    // It closes on the next tick if that was the last.
    else this.#emptySince = -Infinity;
    if (this.#isOn()) this.#result = { winner: rivalOf(seat), forfeit: true };
    this.#enter(this.#phase === "waiting" ? "waiting" : "over", false);
  }

  #tick(): void {
    const now = performance.now();
    const { returnMs } = this.#settings;
    for (const seat of SEATS) {
      // A host may be away for longer, sending the invitation from another app.
      const keptMs = this.#phase === "waiting" && !this.#holders[rivalOf(seat)] ? 4 * returnMs : returnMs;
      if (now - (this.#holders[seat]?.goneSince ?? now) > keptMs) this.#vacate(seat);
    }
    if (this.#holders.every((holder) => !holder) && now - this.#emptySince > returnMs) void this.disconnect();
    if (this.#phase === "countdown" && now >= this.#readyAt) this.#play();

    const referee = this.#referee;
    if (this.#phase !== "playing" || !referee) return;
    this.#epoch = Math.max(this.#epoch, now - referee.step * STEP_MS - MAX_CATCH_UP_MS);
    const report = referee.advanceTo(Math.floor((now - this.#epoch) / STEP_MS));
    if (report) this.broadcast("report", report);
    if (referee.winner === undefined) return;
    this.#result = { winner: referee.winner, forfeit: false };
    this.#enter("over", false);
  }

  #notice(): RoomNotice {
    const { title, quick, owner, password } = this.#settings;
    const seated = this.#holders.filter((holder) => holder !== undefined);
    return {
      title,
      defaultTitle: this.#defaultTitle,
      quick,
      owner,
      hasPassword: password !== "",
      open: this.#phase === "waiting" && seated.length === 1 && !seated[0].dropped,
      players: seated.map(({ player }) => player),
    };
  }

  /** Tells the players and the lobby how things stand, and with `sync` sends the whole match. */
  #enter(phase: Standing["phase"], sync = true): void {
    this.#phase = phase;
    const now = performance.now();
    const { title, quick, returnMs } = this.#settings;
    const rematch = this.#holders.map((holder) => holder?.rematch ?? false);
    for (const seat of SEATS) {
      const rival = this.#holders[rivalOf(seat)];
      const until =
        phase === "countdown"
          ? this.#readyAt
          : phase === "paused"
            ? (rival?.goneSince ?? now) + returnMs
            : now;
      const standing: Standing = {
        phase,
        seat,
        title,
        defaultTitle: this.#defaultTitle,
        quick,
        rivalHere: Boolean(rival?.client),
        msLeft: until - now,
        rematch,
        ...this.#result,
      };
      const client = this.#holders[seat]?.client;
      client?.send("standing", standing);
      if (sync && this.#referee) client?.send("sync", this.#referee.sync());
    }
    const notice = this.#notice();
    if (!isDeepStrictEqual(notice, this.metadata)) void this.setMetadata(notice);
  }
}
