import type { MemberState } from "@carom/netplay";
import { m } from "#messages";

/** A member's name, or their number if they gave none. */
export const memberName = ({ name, number }: Pick<MemberState, "name" | "number">): string =>
  name || m.room_player_number({ number });
