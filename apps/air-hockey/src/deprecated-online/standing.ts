import type { RoomState } from "@carom/netplay";
import { rivalOf, type Seat } from "../rules/table.ts";
import type { Standing } from "./protocol.ts";

export const toSeat = (index: number): Seat => (index === 1 ? 1 : 0);

/** Reads a room as protocol 1.1 knew it: with no Ready to press, and a rematch to ask for. */
export class StandingReader {
  /** The finished match after which the player has asked for another. */
  #rematchAfter: string | undefined;

  /** False if there is no finished match, or the player has asked already. */
  askForRematch({ match }: RoomState): boolean {
    if (match?.phase !== "over" || match.id === this.#rematchAfter) return false;
    this.#rematchAfter = match.id;
    return true;
  }

  /** Whether Ready is to be pressed for this member now. */
  needsReady({ members, seats, match }: RoomState, id: string): boolean {
    const wantsMatch = !match?.players.some((player) => player.id === id) || match.id === this.#rematchAfter;
    return wantsMatch && seats.includes(id) && members.some((member) => member.id === id && !member.isReady);
  }

  standingOf({ code, title, isQuick, members, seats, match }: RoomState, id: string): Standing {
    const memberOf = (memberId: string | undefined): RoomState["members"][number] | undefined =>
      members.find((member) => member.id === memberId);
    const isConnected = (memberId: string | undefined): boolean =>
      ["here", "away"].includes(memberOf(memberId)?.presence ?? "left");
    const waiting: Standing = {
      phase: "waiting",
      seat: toSeat(seats.indexOf(id)),
      title: title || (isQuick ? "Quick match" : `Room ${code}`),
      defaultTitle: isQuick ? "quick-match" : title ? undefined : "room-code",
      quick: isQuick,
      rivalHere: isConnected(seats.find((other) => other !== id)),
      msLeft: 0,
      rematch: [false, false],
      forfeit: false,
    };
    const ids = match?.players.map((player) => player.id) ?? [];
    if (!match || !ids.includes(id)) return waiting;

    const { phase, awaited, waitMs, result } = match;
    const seat = toSeat(ids.indexOf(id));
    const rivalHere = isConnected(ids[rivalOf(seat)]) && !awaited.includes(rivalOf(seat));
    const rematch = ids.map((each) => memberOf(each)?.isReady ?? false);
    rematch[seat] ||= match.id === this.#rematchAfter;
    if (rematch[seat] && !(rivalHere && ids.every((each) => seats.includes(each)))) return waiting;
    const winner = result?.winner === undefined ? undefined : toSeat(result.winner);
    const forfeit = winner !== undefined && result?.reason !== "finished";
    return { ...waiting, phase, seat, rivalHere, msLeft: waitMs, rematch, winner, forfeit };
  }
}
