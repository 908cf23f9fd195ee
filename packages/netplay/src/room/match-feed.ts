import type { Peer, ServerMessage } from "../protocol.ts";
import type { Match } from "./match.ts";
import type { Member } from "./member.ts";

const STANDINGS_MS = 250;

/** Keeps a room's members up to date with one match: it sends each the recording so far, and subscribes them to the rest. */
export class MatchFeed {
  readonly #match: Match;
  #standingsJson = "";
  #standingsAt = -Infinity;

  constructor(match: Match) {
    this.#match = match;
  }

  /** Sends what is due. */
  update(members: readonly Member[], now: number): void {
    for (const member of members) {
      if (member.needsSync && member.peer && member.limits.syncs.take(now)) this.#sync(member, member.peer);
    }
    if (now - this.#standingsAt < STANDINGS_MS || this.#match.phase !== "playing") return;
    this.#standingsAt = now;
    const { standings } = this.#match.authority;
    const json = JSON.stringify(standings);
    if (!standings || json === this.#standingsJson) return;
    this.#standingsJson = json;
    const message: ServerMessage = ["standings", standings];
    for (const { peer } of members) peer?.send(message);
  }

  /** A racer's own run may have gone on past the end of the race, so each is sent what counted. */
  handleEnd(members: readonly Member[]): void {
    if (!this.#match.authority.standings) return;
    for (const member of members) member.needsSync ||= this.#match.seatOf(member.id) !== undefined;
  }

  unsubscribe(peer: Peer): void {
    for (const { subscribers } of this.#match.authority.sessions) subscribers.delete(peer);
  }

  #sync(member: Member, peer: Peer): void {
    const { id, phase, nowMs } = this.#match.state;
    member.needsSync = false;
    // A match that ended before someone came is of no interest to them.
    if (phase === "over" && member.matchId !== id) return;
    member.matchId = id;
    const { sessions, standings } = this.#match.authority;
    const ownSeat = this.#match.seatOf(member.id);
    const seat = standings && (ownSeat ?? Math.min(member.watchedSeat, sessions.length - 1));
    const session = sessions[seat ?? 0];
    this.unsubscribe(peer);
    // The recording holds inputs that have not been reported, which the next report must not repeat.
    session.report();
    peer.send(["sync", { matchId: id, nowMs, recording: session.recording(), seat, standings }]);
    // A racer's own run is ahead of the server's.
    if (!standings || ownSeat === undefined) session.subscribers.add(peer);
  }
}
