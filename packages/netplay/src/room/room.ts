import * as v from "valibot";
import type { WireMatchRecord } from "../match-record.ts";
import { seatRangeOf } from "../online.ts";
import {
  type CloseReason,
  controlSchema,
  inputBatchSchema,
  type MessageRefusal,
  type Peer,
  type ServerMessage,
} from "../protocol.ts";
import type { RoomState } from "../room-state.ts";
import { applyControl, type ControlContext } from "./controls.ts";
import type { Match } from "./match.ts";
import { MatchFeed } from "./match-feed.ts";
import { MatchOrganizer, type OrganizerOptions } from "./match-organizer.ts";
import { canStart, type Member, presenceOf } from "./member.ts";
import { RecordDelivery, recordsOf } from "./record-delivery.ts";
import { EMPTY_ROSTER, Roster } from "./roster.ts";
import type { RoomSnapshot } from "./snapshot.ts";

/** A host may be in another app, sending the invitation, so their seat is kept this many times as long. */
const HOST_RETURN_FACTOR = 4;

/** What a room needs from the server that runs it. */
export interface RoomOptions extends OrganizerOptions {
  code: string;
  /** A steady clock, and the date, both in milliseconds. */
  now: () => number;
  date: () => number;
  /** Called after the members have been told of a change. */
  onChange?: (state: RoomState) => void;
  /** Gets the record of a match that its player, `playerIds[seat]`, did not receive. */
  onUndelivered?: (record: WireMatchRecord) => void;
}

/**
 * A room of any game: its members, their messages, and one match after another. It knows no network and has no timer.
 * The server passes in sockets as `Peer`s, and calls `tick` about 60 times a second.
 */
export class Room {
  readonly #options: RoomOptions;
  readonly #title: string;
  readonly #isQuick: boolean;
  readonly #roster: Roster;
  readonly #organizer: MatchOrganizer;
  readonly #delivery: RecordDelivery;
  readonly #controlContext: ControlContext;
  readonly #membersByPeer = new Map<Peer, Member>();
  #feed: MatchFeed | undefined;
  #tickedAt: number;
  /** In a quick match, when those who aren't ready lose their seats. */
  #readyDeadline: number | undefined;
  #batchMs = 0;
  #hasChanged = true;

  /** Opens a new room, or one that was stored. That throws if its match can't be replayed. */
  constructor(options: RoomOptions, source: Pick<RoomSnapshot, "title" | "isQuick"> | RoomSnapshot) {
    const snapshot = "roster" in source ? source : undefined;
    this.#options = options;
    this.#title = source.title;
    this.#isQuick = source.isQuick;
    this.#roster = new Roster(
      seatRangeOf(options.game.online).max,
      snapshot?.roster ?? EMPTY_ROSTER,
      options.now(),
    );
    this.#organizer = new MatchOrganizer(this.#roster, options, snapshot);
    this.#delivery = new RecordDelivery((record) => options.onUndelivered?.(record));
    this.#feed = this.match && new MatchFeed(this.match);
    this.#tickedAt = options.now();
    this.#controlContext = {
      roster: this.#roster,
      organizer: this.#organizer,
      delivery: this.#delivery,
      now: options.now,
      broadcast: (message) => this.#broadcast(message),
      startMatch: () => this.#startMatch(),
      remove: (member) => this.#leave(member, "removed"),
      markChanged: () => (this.#hasChanged = true),
    };
  }

  /** The match that is on, or else the last one. */
  get match(): Match | undefined {
    return this.#organizer.match;
  }

  get state(): RoomState {
    const { members, seats, queue, host } = this.#roster;
    const { setupIndex, device, series } = this.#organizer;
    return {
      code: this.#options.code,
      title: this.#title,
      isQuick: this.#isQuick,
      hostId: host?.id,
      members: members
        .filter(({ hasLeft, wins }) => !hasLeft || wins > 0)
        .map((member) => {
          const { id, name, number, isReady, wins } = member;
          return { id, name, number, presence: presenceOf(member), isReady, wins };
        }),
      seats: seats.map(({ id }) => id),
      queue: queue.map(({ id }) => id),
      setupIndex,
      device,
      series,
      readyWithinMs: this.#readyDeadline && Math.round(this.#readyDeadline - this.#options.now()),
      batchMs: this.#batchMs,
      match: this.match?.state,
    };
  }

  /** Whether someone in it is waiting for more players. One who is still looking at a result is not. */
  get isOpen(): boolean {
    const isWaiting = ({ peer, hasConnected, isReady, matchId }: Member): boolean =>
      (peer !== undefined || !hasConnected) &&
      (isReady || matchId === undefined || matchId !== this.match?.id);
    return !this.#organizer.isMatchOn && this.#roster.hasFreeSeat && this.#roster.seats.some(isWaiting);
  }

  /** Whether everyone has left, so that it can be closed. */
  get isDeserted(): boolean {
    return this.#roster.members.every(({ hasLeft }) => hasLeft);
  }

  /** Whether someone has been admitted before, and so needs no password. */
  knows(id: string): boolean {
    return this.#roster.find(id) !== undefined;
  }

  /** Keeps a place for someone until they connect: a seat if one is free. Says why if it can't. */
  admit(id: string): "removed" | "crowded" | undefined {
    const member = this.#roster.admit(id, this.#options.now());
    if (typeof member === "string") return member;
    if (!this.#isQuick) this.#roster.host ??= member;
    this.#hasChanged = true;
    return undefined;
  }

  /** Gives an admitted member a socket, in place of any that they had. False if they have no place here. */
  connect(id: string, peer: Peer): boolean {
    const member = this.#roster.find(id);
    if (!member || member.hasLeft) return false;
    this.#closeSocketOf(member, "taken-over");
    Object.assign(member, { peer, hasConnected: true, isAway: true, needsSync: true });
    this.#membersByPeer.set(peer, member);
    this.#hasChanged = true;
    peer.send(["welcome", id]);
    this.#delivery.resend(member);
    return true;
  }

  /** A socket has closed. Its member's place is kept for a while. */
  disconnect(peer: Peer): void {
    const member = this.#membersByPeer.get(peer);
    if (!member) return;
    this.#membersByPeer.delete(peer);
    this.#feed?.unsubscribe(peer);
    Object.assign(member, { peer: undefined, disconnectedAt: this.#options.now() });
    this.#hasChanged = true;
  }

  /** Takes any message from a client. One that is refused changes nothing, and its sender is told why. */
  receive(peer: Peer, type: unknown, payload: unknown): void {
    const member = this.#membersByPeer.get(peer);
    if (!member) return;
    const seat = this.match?.seatOf(member.id);
    if (seat !== undefined) this.match?.hear(seat);
    if (type === "ping" && typeof payload === "number") peer.send(["pong", payload]);
    else if (type === "leave") this.#leave(member, "left");
    else if (type === "input") {
      const reason = this.#takeInput(member, seat, payload);
      if (reason) peer.send(["refused", { type, reason }]);
    } else {
      const isValid = type === "control" && v.is(controlSchema, payload);
      const reason = isValid ? applyControl(this.#controlContext, member, payload) : "malformed";
      if (reason) peer.send(["refused", { type: "control", reason }]);
    }
  }

  /** Sends a member to the room with this code, where they have been admitted. */
  move(id: string, code: string): void {
    const member = this.#roster.find(id);
    member?.peer?.send(["moved", code]);
    if (member) this.#leave(member, "left");
  }

  /** Asks real-time players to send their commands at most this often, which saves work and adds that much latency. */
  setBatchMs(ms: number): void {
    this.#hasChanged ||= ms !== this.#batchMs;
    this.#batchMs = ms;
  }

  tick(): void {
    const now = this.#options.now();
    const elapsedMs = now - this.#tickedAt;
    this.#tickedAt = now;
    if (this.#organizer.isMatchOn) this.#changeMatch((match) => match.tick(elapsedMs));
    else {
      if (this.#isQuick) this.#unseatIdlePlayers(now);
      if (this.#organizer.isEveryoneReady) this.#startMatch();
    }
    this.#dropAbsentMembers(now);
    this.#delivery.expire(now);
    this.#publishChanges();
    this.#feed?.update(this.#roster.members, now);
  }

  /** Closes every socket so that its client comes back, and gives what is needed to open the room again. */
  suspend(): RoomSnapshot {
    for (const member of this.#roster.members) this.#closeSocketOf(member, "restarting");
    this.#delivery.expire(this.#options.now());
    const { setupIndex, series } = this.#organizer;
    const [title, isQuick] = [this.#title, this.#isQuick];
    return {
      version: 1,
      title,
      isQuick,
      setupIndex,
      series,
      roster: this.#roster.snapshot(),
      match: this.match?.snapshot(),
    };
  }

  #takeInput(member: Member, seat: number | undefined, batch: unknown): MessageRefusal | undefined {
    const { match } = this;
    if (seat === undefined || !match) return "not-allowed";
    if (!v.is(inputBatchSchema, batch)) return "malformed";
    if (!member.limits.commands.take(this.#options.now(), Math.max(1, batch[2].length)))
      return "too-frequent";
    const { turn, deadlineMs } = match.authority;
    const refusal = match.receive(seat, batch);
    this.#hasChanged ||= turn !== match.authority.turn || deadlineMs !== match.authority.deadlineMs;
    return refusal;
  }

  #startMatch(): boolean {
    const match = this.#organizer.start();
    if (!match) return false;
    this.#feed = new MatchFeed(match);
    for (const member of this.#roster.members) Object.assign(member, { needsSync: true, watchedSeat: 0 });
    this.#readyDeadline = undefined;
    this.#hasChanged = true;
    return true;
  }

  /** Does something to the match that is on, which returns whether it changed. If it ends, the result is counted and sent. */
  #changeMatch(change: (match: Match) => boolean): void {
    const { match } = this;
    if (!match || match.result || !change(match)) return;
    this.#hasChanged = true;
    if (match.phase !== "over") return;
    this.#organizer.settle(match);
    this.#feed?.handleEnd(this.#roster.members);
    // The result goes first, since a record is long.
    this.#publishChanges();
    const { game, code, now, date } = this.#options;
    for (const record of recordsOf(match, game.online.kind, code, date()))
      this.#delivery.send(this.#roster.find(record.playerIds[record.seat]), record, now());
  }

  #leave(member: Member, reason: CloseReason): void {
    if (reason === "removed") this.#roster.ban(member);
    this.#roster.leave(member);
    this.#hasChanged = true;
    this.#changeMatch((match) => {
      const seat = match.seatOf(member.id);
      if (seat !== undefined) match.forfeit(seat, "left");
      return true;
    });
    this.#closeSocketOf(member, reason);
    this.#delivery.expire(this.#options.now());
  }

  #closeSocketOf({ peer }: Member, reason: CloseReason): void {
    if (!peer) return;
    this.disconnect(peer);
    peer.close(reason);
  }

  /** A match decides for itself how long it waits for its players. */
  #dropAbsentMembers(now: number): void {
    for (const member of this.#roster.members) {
      if (member.peer || member.hasLeft || this.#organizer.isPlaying(member)) continue;
      const keptMs = this.#options.returnMs * (member === this.#roster.host ? HOST_RETURN_FACTOR : 1);
      if (now - member.disconnectedAt >= keptMs) this.#leave(member, "left");
    }
  }

  /** Strangers have no host to remove someone who never gets ready. */
  #unseatIdlePlayers(now: number): void {
    const { seats } = this.#roster;
    const isHeldUp = seats.length >= seatRangeOf(this.#options.game.online).min && seats.some(canStart);
    const deadline = isHeldUp ? (this.#readyDeadline ?? now + this.#options.returnMs) : undefined;
    const hasExpired = deadline !== undefined && now >= deadline;
    if (hasExpired) for (const member of seats.filter((each) => !canStart(each))) this.#roster.stand(member);
    this.#hasChanged ||= hasExpired || deadline !== this.#readyDeadline;
    this.#readyDeadline = hasExpired ? undefined : deadline;
  }

  #publishChanges(): void {
    if (!this.#hasChanged) return;
    this.#hasChanged = false;
    const { state } = this;
    this.#broadcast(["room", state]);
    this.#options.onChange?.(state);
  }

  #broadcast(message: ServerMessage): void {
    for (const peer of this.#membersByPeer.keys()) peer.send(message);
  }
}
