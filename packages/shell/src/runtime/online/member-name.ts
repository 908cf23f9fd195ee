import type { MemberState } from "@carom/netplay";
import { playerName } from "../../scores/match-text.ts";

/** A member's name, or their number if they gave none. */
export const memberName = ({ name, number }: Pick<MemberState, "name" | "number">): string =>
  playerName(name, number);
