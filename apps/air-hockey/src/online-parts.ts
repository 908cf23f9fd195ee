// What only the lobby and rooms need. It is a download of its own.
import type { Device } from "@carom/shell";
import { m } from "#messages";
import { type game, keysOf, SHOT_CLOCK_SECONDS } from "./hockey-game.tsx";
import type { Setup } from "./rules/index.ts";
import { TABLE_NAMES } from "./table-names.ts";
import { createOnlineView } from "./view/online-view.ts";

const howToOnline = (_: Setup, device: Device): string =>
  device === "touch"
    ? m.how_to_online_touch({ seconds: SHOT_CLOCK_SECONDS })
    : m.how_to_online_mouse({ keys: keysOf(1), seconds: SHOT_CLOCK_SECONDS });

export const onlineParts: Partial<typeof game> = {
  view: createOnlineView,
  howToOnline,
  describeSetup: ({ firstTo: goals, table }) =>
    table ? m.room_table({ table: TABLE_NAMES[table](), goals }) : m.room_first_to({ goals }),
  describeSeat: (seat) => (seat === 0 ? m.room_you_are_red() : m.room_you_are_blue()),
};
