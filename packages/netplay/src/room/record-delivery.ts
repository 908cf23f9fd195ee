import type { WireMatchRecord } from "../match-record.ts";
import type { OnlineKind } from "../online.ts";
import type { Match } from "./match.ts";
import type { Member } from "./member.ts";

/** A record that is not acknowledged within this time is taken for lost. */
const ACK_TIMEOUT_MS = 15_000;

/** A finished match from each seat's side. A racer gets their own run and their best rival's, since 32 would be too many. */
export function recordsOf(
  match: Match,
  kind: OnlineKind,
  room: string,
  finishedAt: number,
): WireMatchRecord[] {
  const { id, players, recordings, result } = match.snapshot();
  if (!result) return [];
  const { standings = [] } = result;
  const seatsByRank = [...standings.keys()].toSorted((a, b) => standings[a].rank - standings[b].rank);
  return players.map((_, seat) => {
    const kept = [seat, seatsByRank.find((other) => other !== seat)];
    return {
      version: 1,
      id,
      kind,
      room,
      seat,
      finishedAt,
      ...result,
      names: players.map(({ name }) => name),
      numbers: players.map(({ number }) => number),
      playerIds: players.map((player) => player.id),
      recordings: recordings.map((recording, index) =>
        kind !== "race" || kept.includes(index) ? recording : null,
      ),
    };
  });
}

/** Sends players their records. One that can't be delivered is handed on, to be fetched later. */
export class RecordDelivery {
  readonly #onUndelivered: (record: WireMatchRecord) => void;
  #unacknowledged: { member: Member; record: WireMatchRecord; sentAt: number }[] = [];

  constructor(onUndelivered: (record: WireMatchRecord) => void) {
    this.#onUndelivered = onUndelivered;
  }

  send(member: Member | undefined, record: WireMatchRecord, now: number): void {
    if (!member?.peer) {
      this.#onUndelivered(record);
      return;
    }
    // Noted first, since a peer in this process may acknowledge it at once.
    this.#unacknowledged.push({ member, record, sentAt: now });
    member.peer.send(["record", record]);
  }

  /** What was sent to a member's old socket may have been lost with it. */
  resend(member: Member): void {
    for (const each of this.#unacknowledged)
      if (each.member === member) member.peer?.send(["record", each.record]);
  }

  acknowledge(member: Member, matchId: string): void {
    this.#unacknowledged = this.#unacknowledged.filter(
      (each) => each.member !== member || each.record.id !== matchId,
    );
  }

  /** Gives up on the records whose players have gone, or have not answered in time. */
  expire(now: number): void {
    if (this.#unacknowledged.length === 0) return;
    this.#unacknowledged = this.#unacknowledged.filter(({ member, record, sentAt }) => {
      const mayArrive = member.peer !== undefined && now - sentAt < ACK_TIMEOUT_MS;
      if (!mayArrive) this.#onUndelivered(record);
      return mayArrive;
    });
  }
}
