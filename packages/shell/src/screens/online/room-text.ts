// How things stand in a room between matches, in words.
import type { RoomState } from "@carom/netplay";
import { m } from "#messages";
import { memberName } from "../../runtime/online/member-name.ts";
import { FORMAT_NAMES } from "./setup-text.ts";

/** At most this many of those who aren't ready are named. */
const MAX_NAMED = 2;

/** The title that its host gave a room, or else a default in the page's language. */
export function roomTitle({ code, title, isQuick }: Pick<RoomState, "code" | "title" | "isQuick">): string {
  return title || (isQuick ? m.quick_match() : m.room_default_title({ code }));
}

/** The format of a series, with its score from the side of `ownId`, or its winner. */
export function seriesText(
  { series: { format, wins, winner }, members, seats }: RoomState,
  ownId: string,
): string | undefined {
  if (format === "winner-stays") return undefined;
  const name = FORMAT_NAMES[format]();
  const ids = Object.keys(wins).toSorted(
    (a, b) => Number(b === (winner ?? ownId)) - Number(a === (winner ?? ownId)),
  );
  const score = ids.map((id) => wins[id]).join("–");
  const champion = members.find(({ id }) => id === winner);
  if (champion)
    return winner === ownId
      ? m.series_won({ score })
      : m.series_won_by({ name: memberName(champion), score });
  const isUnderWay = ids.some((id) => wins[id] > 0) && ids.every((id) => seats.includes(id));
  return isUnderWay ? m.series_score({ format: name, score }) : name;
}

/** What the next match is waiting for. */
export function waitText(
  { members, seats }: RoomState,
  ownId: string,
  minSeats: number,
  secondsLeft?: number,
): string {
  const seated = members.filter(({ id }) => seats.includes(id));
  const awaited = seated.filter(({ isReady, presence }) => !isReady || presence !== "here");
  if (seats.length < minSeats) return m.wait_for_players();
  if (awaited.some(({ id }) => id === ownId))
    return secondsLeft === undefined ? m.wait_for_you() : m.wait_for_you_within({ seconds: secondsLeft });
  if (awaited.length === 0 || awaited.length > MAX_NAMED) return m.wait_for_others();
  return m.wait_for({ names: awaited.map((member) => memberName(member)).join(", ") });
}
