import { MAX_SILENCE_MS } from "./limits.ts";
import { RETRY_MS } from "./lobby-protocol.ts";
import { type MatchRecord, type RaceStanding, toMatchRecord } from "./match-record.ts";
import type { OnlineGame } from "./online.ts";
import type { ClientMessage, CloseReason, Control, Emote, ServerMessage } from "./protocol.ts";
import { MatchClient } from "./replica/match-client.ts";
import type { RoomState } from "./room-state.ts";

/** How often `RoomClient.tick` is to be called. */
export const CLIENT_TICK_MS = 50;
/** Pings are this far apart. A real-time player's also tell the server that they are there. */
const PING_MS = { realtime: 200, otherwise: 1000 };
/** A socket that answers no ping for this long is taken for dead. Outside play, a long recording may be in the way. */
const DEAD_SOCKET_MS = { inPlay: 4000, otherwise: 15_000 };
/** Enough retries to outlast a restart of the server, and the minute over which it counts requests. */
const MAX_RETRIES = 120;

/** Why a request failed or a place was lost. Screens branch on `code`. */
export interface Failure {
  /** A refusal's `reason`, a `CloseReason`, the server's error code, or "unreachable". */
  code: string | undefined;
  params?: Record<string, string | number>;
  /** In English. */
  message: string;
  /** Whether the same request may succeed in a moment. */
  isTemporary?: boolean;
}

/** A client's end of a socket to a room. */
export interface Socket {
  send(message: ClientMessage): void;
  close(): void;
}

/** Where a socket's messages go, from the moment after it has been returned. No reason means a lost connection. */
export interface SocketListener {
  onMessage(message: ServerMessage): void;
  onClose(reason: CloseReason | undefined): void;
}

/** Asks for a place in a room, and opens a socket to it. It never rejects. */
export type Connect = (password: string, listener: SocketListener) => Promise<Socket | Failure>;

/** What the room is told of this member. */
export type Profile = Omit<Control & { type: "profile" }, "type">;

/** All that a screen needs to show a room. */
export interface RoomView {
  /** `locked` waits for a password. `reconnecting` has had a socket, and keeps the last `room`. */
  connection: "joining" | "locked" | "connected" | "reconnecting" | "closed";
  failure?: Failure;
  /** This member's id. */
  id?: string;
  room?: RoomState;
  /** The local time at which `room` arrived, from which its waits run down. */
  receivedMs: number;
  /** By seat, in a race. */
  standings?: RaceStanding[];
  pingMs?: number;
  /** The code of the room in which this quick match goes on. */
  movedTo?: string;
}

/** Options for `new RoomClient`. */
export interface RoomClientOptions<Setup, State, Command, Event> {
  game: OnlineGame<Setup, State, Command, Event>;
  connect: Connect;
  profile: Profile;
  /** The local clock, as `performance.now`. */
  now: () => number;
  onChange?: (view: RoomView) => void;
  onEmote?: (id: string, emote: Emote) => void;
  /** Stores a finished match. Unless it resolves, the server keeps the match, to be fetched later. */
  onRecord?: (record: MatchRecord) => Promise<unknown>;
}

const CLOSE_MESSAGES: Record<Exclude<CloseReason, "restarting">, string> = {
  left: "You have left the room.",
  "taken-over": "Your seat is now played from another tab.",
  removed: "The host has removed you from the room.",
  "room-error": "The server had a fault in this room, and has ended the match.",
};
const PASSWORD_CODES = new Set<string | undefined>(["locked", "password", "tries", "guessing"]);

/** One member's stay in a room. After a lost connection it returns by itself. It knows no network and has no timer. */
export class RoomClient<Setup, State, Command, Event> {
  view: RoomView = { connection: "joining", receivedMs: 0 };
  readonly match: MatchClient<Setup, State, Command, Event>;
  readonly #options: RoomClientOptions<Setup, State, Command, Event>;
  #profile: Profile;
  #password = "";
  #socket: Socket | undefined;
  #isConnecting = false;
  #retries = 0;
  #retryAt: number | undefined;
  #pingedAt = -Infinity;
  #matchMessageAt = -Infinity;
  /** When the first ping was sent that no message has followed. */
  #unansweredSince: number | undefined;
  #receivedAt = 0;
  /** Whether a control was refused as too frequent. If it was the profile, the room may take this player for away. */
  #mustRepeatProfile = false;
  /** Whether the server's messages have stopped in a real-time match. The server may not know, so it is told. */
  #isCutOff = false;

  constructor(options: RoomClientOptions<Setup, State, Command, Event>) {
    this.#options = options;
    this.#profile = options.profile;
    this.match = new MatchClient(options.game, (message) => {
      this.#matchMessageAt = options.now();
      this.#socket?.send(message);
    });
  }

  get #isClosed(): boolean {
    return this.view.connection === "closed";
  }

  /** Asks for a place. It never rejects: `view` says how it went. */
  async join(password = this.#password): Promise<void> {
    if (this.#isConnecting || this.#socket || this.#isClosed) return;
    this.#isConnecting = true;
    this.#password = password;
    this.#retryAt = undefined;
    const answer: Socket | Failure = await this.#options.connect(password, {
      onMessage: (message) => answer === this.#socket && this.#receive(message),
      onClose: (reason) => answer === this.#socket && this.#handleClose(reason),
    });
    this.#isConnecting = false;
    if (!("send" in answer)) this.#handleFailure(answer);
    else if (this.#isClosed) answer.send(["leave", null]);
    else {
      this.#socket = answer;
      this.#retries = 0;
      this.#unansweredSince = undefined;
      this.#isCutOff = false;
      this.#sendProfile();
    }
  }

  /** Asks something of the room. The answer comes as a change of `view`. */
  request(control: Exclude<Control, { type: "profile" }>): void {
    this.#socket?.send(["control", control]);
  }

  setProfile(changes: Partial<Profile>): void {
    const profile = { ...this.#profile, ...changes };
    if (JSON.stringify(profile) === JSON.stringify(this.#profile)) return;
    this.#profile = profile;
    this.#sendProfile();
  }

  /** Gives up the place, and a match that is on. The server sends that match's record, and then closes the socket. */
  leave(): void {
    this.#socket?.send(["leave", null]);
    this.#show({ connection: "closed" });
  }

  /** Pings, retries, and sends commands that no frame has sent. */
  tick(): void {
    const now = this.#options.now();
    if (this.#retryAt !== undefined && now >= this.#retryAt) void this.join();
    const socket = this.#socket;
    if (!socket || this.#isClosed) return;
    const isInPlay = this.match.clock.isRunning && this.match.isInSync;
    const isRealtime = this.match.seat !== undefined && this.#options.game.online.kind === "realtime";
    const silentMs = now - (this.#unansweredSince ?? now);
    if (silentMs > DEAD_SOCKET_MS[isInPlay ? "inPlay" : "otherwise"]) {
      this.#handleClose(undefined);
      socket.close();
      return;
    }
    if (isInPlay && isRealtime && now - this.#receivedAt > MAX_SILENCE_MS) this.#setCutOff(true);
    this.match.flush(now);
    const isMatchOn = this.view.room?.match?.result === undefined;
    // Commands show as well as pings that the player is there, so a busy server is spared most pings.
    const isHeard = this.match.clock.batchMs > 0 && now - this.#matchMessageAt < PING_MS.realtime;
    if (now - this.#pingedAt < PING_MS[isRealtime && isMatchOn && !isHeard ? "realtime" : "otherwise"])
      return;
    this.#pingedAt = now;
    this.#unansweredSince ??= now;
    socket.send(["ping", now]);
    if (this.#mustRepeatProfile) this.#sendProfile();
  }

  #receive([type, payload]: ServerMessage): void {
    const now = this.#options.now();
    const { game, onEmote, onRecord } = this.#options;
    this.#unansweredSince = undefined;
    this.#receivedAt = now;
    this.#setCutOff(false);
    if (type === "record") {
      const acknowledge = (): void => this.request({ type: "recorded", matchId: payload.id });
      onRecord?.(toMatchRecord(game.online, payload)).then(acknowledge, () => {});
    }
    if (this.#isClosed) return;
    if (type === "report") this.match.receive(payload, now);
    else if (type === "welcome") this.#show({ id: payload });
    else if (type === "room") this.#showRoom(payload, now);
    else if (type === "rewind") this.match.rewind(payload);
    else if (type === "standings") this.#show({ standings: payload });
    else if (type === "emote") onEmote?.(payload.id, payload.emote);
    else if (type === "moved") this.#show({ connection: "closed", movedTo: payload });
    else if (type === "refused" && payload.type === "input") this.match.handleRefusal();
    else if (type === "refused") this.#mustRepeatProfile ||= payload.reason === "too-frequent";
    else if (type === "sync") {
      this.match.sync(payload, now);
      this.#show({ standings: payload.standings });
    } else if (type === "pong") {
      this.match.clock.addRoundTrip(now - payload);
      this.#show({ pingMs: Math.round(this.match.clock.roundTripMs ?? 0) });
    }
  }

  #showRoom(room: RoomState, now: number): void {
    const isSameMatch = room.match?.id === this.view.room?.match?.id;
    const standings = room.match?.result?.standings ?? (isSameMatch ? this.view.standings : undefined);
    this.match.clock.batchMs = room.batchMs;
    this.match.update(room.match, this.view.id, now);
    this.#show({ connection: "connected", failure: undefined, room, receivedMs: now, standings });
  }

  #handleClose(reason: CloseReason | undefined): void {
    this.#socket = undefined;
    this.match.handleDisconnect(this.#options.now());
    if (this.#isClosed) return;
    if (reason !== undefined && reason !== "restarting") {
      this.#show({ connection: "closed", failure: { code: reason, message: CLOSE_MESSAGES[reason] } });
      return;
    }
    this.#show({ connection: "reconnecting", pingMs: undefined });
    // On the next tick, so that a socket that closes at once is not opened again without a pause.
    this.#retryAt = this.#options.now();
  }

  #handleFailure(failure: Failure): void {
    if (this.#isClosed) return;
    const mayPass =
      failure.isTemporary || (this.view.connection === "reconnecting" && failure.code === "unreachable");
    if (mayPass && this.#retries++ < MAX_RETRIES) this.#retryAt = this.#options.now() + RETRY_MS;
    else if (!PASSWORD_CODES.has(failure.code)) this.#show({ connection: "closed", failure });
    else this.#show({ connection: "locked", failure: failure.code === "locked" ? undefined : failure });
  }

  #setCutOff(isCutOff: boolean): void {
    if (isCutOff === this.#isCutOff) return;
    this.#isCutOff = isCutOff;
    this.#sendProfile();
  }

  #sendProfile(): void {
    this.#mustRepeatProfile = false;
    const isAway = this.#profile.isAway || this.#isCutOff;
    this.#socket?.send(["control", { type: "profile", ...this.#profile, isAway }]);
  }

  #show(changes: Partial<RoomView>): void {
    this.view = { ...this.view, ...changes };
    this.#options.onChange?.(this.view);
  }
}
