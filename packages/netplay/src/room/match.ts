import type { Authority } from "../authority/authority.ts";
import { RaceAuthority } from "../authority/race-authority.ts";
import { RealtimeAuthority } from "../authority/realtime-authority.ts";
import { TurnsAuthority } from "../authority/turns-authority.ts";
import { MAX_MATCH_MS, MAX_SILENCE_MS } from "../limits.ts";
import type { MatchResult } from "../match-record.ts";
import type { OnlineGame, OnlineKind } from "../online.ts";
import type { InputBatch, MessageRefusal } from "../protocol.ts";
import { type MatchPhase, type MatchState, type Presence, seatOf } from "../room-state.ts";
import type { MatchSnapshot } from "./snapshot.ts";

const START_COUNTDOWN_MS = 3000;
/** After a longer stall of the server, a shared session goes on from where it was. A race keeps to real time. */
const MAX_CATCH_UP_MS = 250;
/** All of a player's absences from one match may add up to this many times `returnMs`, countdowns included. */
const TOTAL_ABSENCE_FACTOR = 4;

/** The waits that a server may set. */
export interface Timing {
  /** How long a match waits for an absent player, and a room keeps their seat. */
  returnMs: number;
  /** The countdown once they are back. */
  resumeCountdownMs: number;
}

interface MatchOptions extends Timing {
  game: OnlineGame;
  presenceOf: (id: string) => Presence;
}

interface Attendance {
  /** The match time at which the player was last heard. */
  heardMs: number;
  /** Set by a silence in a real-time match, until they are heard again. */
  isSilent: boolean;
  /** How long they have been awaited in this pause, and in the whole match. */
  absentMs: number;
  totalAbsentMs: number;
}

function createAuthority(game: OnlineGame, snapshot: MatchSnapshot): Authority {
  const { recordings, players, forfeited, nowMs } = snapshot;
  if (game.online.kind === "race") return new RaceAuthority(game, recordings, forfeited, nowMs);
  const Kind = game.online.kind === "turns" ? TurnsAuthority : RealtimeAuthority;
  return new Kind(game, recordings[0], players.length);
}

/** One match's clock: its countdown, its pauses for absent players, and its end. */
export class Match {
  readonly id: string;
  readonly players: MatchSnapshot["players"];
  readonly authority: Authority;
  phase: MatchPhase;
  result: MatchResult | undefined;
  readonly #options: MatchOptions;
  readonly #attendance: Attendance[];
  #nowMs: number;
  #countdownMs = 0;
  #awaited: number[] = [];

  /** A match from a snapshot is paused until its players are back. Call `start` on a new one. */
  constructor(snapshot: MatchSnapshot, options: MatchOptions) {
    this.id = snapshot.id;
    this.players = snapshot.players;
    this.result = snapshot.result;
    this.phase = snapshot.result ? "over" : "paused";
    this.authority = createAuthority(options.game, snapshot);
    this.#options = options;
    this.#nowMs = snapshot.nowMs;
    this.#attendance = this.players.map(() => ({
      heardMs: snapshot.nowMs,
      isSilent: false,
      absentMs: 0,
      totalAbsentMs: 0,
    }));
  }

  get state(): MatchState {
    const { id, phase, players, result, authority } = this;
    const waitMs =
      phase === "paused"
        ? Math.min(...this.#awaited.map((seat) => this.#returnMsOf(seat)))
        : this.#countdownMs;
    return {
      id,
      phase,
      players,
      result,
      nowMs: Math.floor(this.#nowMs),
      deadlineMs: authority.deadlineMs,
      turn: authority.turn,
      awaited: this.#awaited,
      waitMs: Number.isFinite(waitMs) ? Math.max(0, Math.round(waitMs)) : 0,
    };
  }

  get #kind(): OnlineKind {
    return this.#options.game.online.kind;
  }

  get #resumeCountdownMs(): number {
    return this.#kind === "turns" ? 0 : this.#options.resumeCountdownMs;
  }

  /** The seat that a member plays in, if any. */
  seatOf(id: string): number | undefined {
    return seatOf(this, id);
  }

  start(): void {
    this.#countDown(
      this.#options.game.online.countdownMs ?? (this.#kind === "turns" ? 0 : START_COUNTDOWN_MS),
    );
  }

  /** Notes that a player's client is there. */
  hear(seat: number): void {
    const attendance = this.#attendance[seat];
    attendance.heardMs = this.#nowMs;
    attendance.isSilent = false;
  }

  receive(seat: number, batch: InputBatch): MessageRefusal | undefined {
    return this.phase === "playing" ? this.authority.receive(seat, batch) : "out-of-time";
  }

  forfeit(seat: number, reason: MatchResult["reason"]): void {
    if (this.phase === "over") return;
    // Leaving must not make final a win that came after a rival was last heard.
    if (this.authority.result?.winner === seat && !this.#confirmedResult())
      this.#pause([...this.players.keys()].filter((other) => other !== seat));
    this.#end(this.authority.forfeit(seat, reason));
  }

  /** Lets time pass. Returns true if `state` has changed in more than its times. */
  tick(elapsedMs: number): boolean {
    if (this.phase === "over") return false;
    const [{ phase }, { deadlineMs }, awaited] = [this, this.authority, this.#awaited];
    this.#end(this.#confirmedResult());
    if (this.phase === "paused") this.#wait(elapsedMs);
    else if (this.result === undefined) this.#run(elapsedMs);
    return (
      phase !== this.phase ||
      deadlineMs !== this.authority.deadlineMs ||
      awaited.join() !== this.#awaited.join()
    );
  }

  snapshot(): MatchSnapshot {
    const { id, players, result, authority } = this;
    return {
      id,
      players,
      result,
      nowMs: this.#nowMs,
      recordings: authority.sessions.map((session) => session.recording()),
      forfeited: authority instanceof RaceAuthority ? [...authority.forfeited] : [],
    };
  }

  /** A real-time match's end counts only once every player has been heard since, as it may yet be rewound. */
  #confirmedResult(): MatchResult | undefined {
    const { result, sessions } = this.authority;
    if (!result && this.#nowMs < MAX_MATCH_MS[this.#kind]) return undefined;
    if (!result) return { reason: "too-long", standings: this.authority.standings };
    const isConfirmed =
      this.#kind !== "realtime" || this.#attendance.every(({ heardMs }) => heardMs >= sessions[0].now);
    return isConfirmed ? result : undefined;
  }

  #run(elapsedMs: number): void {
    // A race waits for nobody.
    const absent = this.#kind === "race" ? [] : this.#absentSeats();
    if (absent.length > 0) {
      this.#pause(absent);
      // At once, since a player whose time is used up may be back by the next tick.
      this.#wait(0);
    } else if (this.phase === "countdown") this.#countDown(this.#countdownMs - elapsedMs);
    else {
      this.#nowMs += this.#kind === "race" ? elapsedMs : Math.min(elapsedMs, MAX_CATCH_UP_MS);
      this.authority.advanceTo(this.#nowMs);
      if (this.#kind !== "realtime") return;
      for (const each of this.#attendance) each.isSilent = this.#nowMs - each.heardMs > MAX_SILENCE_MS;
    }
  }

  /** Only a real-time match needs its players' full attention. The others need only their sockets. */
  #absentSeats(): number[] {
    const absent: number[] = [];
    this.players.forEach(({ id }, seat) => {
      const presence = this.#options.presenceOf(id);
      const isHere = presence === "here" || (presence === "away" && this.#kind !== "realtime");
      if (!isHere || this.#attendance[seat].isSilent) absent.push(seat);
    });
    return absent;
  }

  /** Nothing counts that happened after an absent player was last heard. */
  #pause(absent: number[]): void {
    if (this.phase === "playing" && this.authority instanceof RealtimeAuthority) {
      this.#nowMs = this.authority.rewindTo(
        Math.min(...absent.map((seat) => this.#attendance[seat].heardMs)),
      );
      for (const each of this.#attendance) each.heardMs = Math.min(each.heardMs, this.#nowMs);
    }
    this.phase = "paused";
    this.#awaited = absent;
    for (const each of this.#attendance) each.absentMs = 0;
    // Otherwise a moment's absence in each countdown would hold the match up for hours.
    for (const seat of absent) this.#attendance[seat].totalAbsentMs += this.#resumeCountdownMs;
  }

  #wait(elapsedMs: number): void {
    const absent = this.#absentSeats();
    for (const [seat, each] of this.#attendance.entries()) {
      each.absentMs = absent.includes(seat) ? each.absentMs + elapsedMs : 0;
      if (absent.includes(seat)) each.totalAbsentMs += elapsedMs;
    }
    const { standings } = this.authority;
    this.#awaited = absent.filter((seat) => !standings?.[seat].isDone);
    const overdue = this.#awaited.filter((seat) => this.#returnMsOf(seat) <= 0);
    // A race is paused only by a restart of the server, and then goes on without those who aren't back.
    if (this.#awaited.length === 0 || (this.#kind === "race" && overdue.length > 0))
      this.#countDown(this.#resumeCountdownMs);
    else if (overdue.length > 1) this.#end({ reason: "absent" });
    else if (overdue.length === 1) this.forfeit(overdue[0], "absent");
  }

  /** How much longer a seat is awaited. */
  #returnMsOf(seat: number): number {
    const { returnMs } = this.#options;
    const { absentMs, totalAbsentMs } = this.#attendance[seat];
    return Math.min(returnMs - absentMs, TOTAL_ABSENCE_FACTOR * returnMs - totalAbsentMs);
  }

  #countDown(ms: number): void {
    this.phase = ms > 0 ? "countdown" : "playing";
    this.#countdownMs = Math.max(0, ms);
    this.#awaited = [];
  }

  #end(result: MatchResult | undefined): void {
    if (!result) return;
    this.result = result;
    this.phase = "over";
    this.#awaited = [];
    for (const session of this.authority.sessions) session.report();
  }
}
