import { MAX_MEMBERS } from "../limits.ts";
import { createMember, type Member } from "./member.ts";
import type { RosterSnapshot } from "./snapshot.ts";

/** Those who have left are forgotten, the earliest first, once a room knows this many people. */
const MAX_REMEMBERED = 2 * MAX_MEMBERS;

export const EMPTY_ROSTER: RosterSnapshot = { members: [], seats: [], queue: [], removed: [] };

/** Who is in a room: its host, those who have a seat, those who queue for one, and those who only watch. */
export class Roster {
  /** Everyone who is remembered, in the order of arrival. */
  readonly members: Member[];
  readonly seats: Member[];
  readonly queue: Member[];
  host: Member | undefined;
  readonly #removed: Set<string>;
  readonly #seatCount: number;

  constructor(seatCount: number, { members, seats, queue, removed, hostId }: RosterSnapshot, now: number) {
    this.#seatCount = seatCount;
    this.members = members.map((member) => createMember(member, now));
    [this.seats, this.queue] = [seats, queue].map((ids) => ids.flatMap((id) => this.find(id) ?? []));
    this.host = this.members.find(({ id }) => id === hostId);
    this.#removed = new Set(removed);
  }

  get hasFreeSeat(): boolean {
    return this.seats.length < this.#seatCount;
  }

  find(id: string): Member | undefined {
    return this.members.find((member) => member.id === id);
  }

  /** Lets someone in, to a seat if one is free, or says why not. Whoever is in already keeps their place. */
  admit(id: string, now: number): Member | "removed" | "crowded" {
    if (this.#removed.has(id)) return "removed";
    const known = this.find(id);
    if (known && !known.hasLeft) return known;
    if (this.members.filter(({ hasLeft }) => !hasLeft).length >= MAX_MEMBERS) return "crowded";
    const member = known ?? this.#add(id, now);
    Object.assign(member, { hasLeft: false, hasConnected: false, disconnectedAt: now });
    if (this.hasFreeSeat) this.seats.push(member);
    return member;
  }

  /** Gives a member a free seat, or else the last place in the queue. */
  sit(member: Member): void {
    if (this.seats.includes(member) || this.queue.includes(member)) return;
    (this.hasFreeSeat ? this.seats : this.queue).push(member);
  }

  /** Takes a member out of the seats and the queue. The first in the queue gets their seat. */
  stand(member: Member): void {
    member.isReady = false;
    if (this.queue.includes(member)) this.queue.splice(this.queue.indexOf(member), 1);
    if (this.seats.includes(member))
      this.seats.splice(this.seats.indexOf(member), 1, ...this.queue.splice(0, 1));
  }

  /** Swaps a loser with the first in the queue, if anyone waits. The loser joins the queue's end. */
  rotate(loser: Member): void {
    if (this.queue.length === 0 || !this.seats.includes(loser)) return;
    this.stand(loser);
    this.queue.push(loser);
  }

  leave(member: Member): void {
    this.stand(member);
    member.hasLeft = true;
    if (member !== this.host) return;
    const others = this.members.filter(({ hasLeft }) => !hasLeft);
    this.host = others.find(({ peer }) => peer) ?? others.at(0);
  }

  /** Keeps someone from coming back. */
  ban(member: Member): void {
    this.#removed.add(member.id);
  }

  snapshot(): RosterSnapshot {
    return {
      members: this.members.map(({ id, name, number, device, isReady, wins, hasLeft, matchId }) => ({
        id,
        name,
        number,
        device,
        isReady,
        wins,
        hasLeft,
        matchId,
      })),
      seats: this.seats.map(({ id }) => id),
      queue: this.queue.map(({ id }) => id),
      removed: [...this.#removed],
      hostId: this.host?.id,
    };
  }

  #add(id: string, now: number): Member {
    const number = (this.members.at(-1)?.number ?? 0) + 1;
    if (this.members.length >= MAX_REMEMBERED)
      this.members.splice(
        this.members.findIndex(({ hasLeft }) => hasLeft),
        1,
      );
    const member = createMember(
      { id, name: "", number, device: "mouse", isReady: false, wins: 0, hasLeft: false },
      now,
    );
    this.members.push(member);
    return member;
  }
}
