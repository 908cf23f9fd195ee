import { modeOf, parse } from "@carom/engine";
import { type SeriesFormat, setupsOf } from "@carom/netplay";
import { m } from "#messages";
import type { Manifest } from "../../manifest.ts";
import type { RoomGame } from "../../runtime/online/room-screen-state.ts";
import { modeName } from "../../scores/score-text.ts";

type SetupGame<Setup, State, Command, Event> = Pick<
  RoomGame<Setup, State, Command, Event>,
  "rules" | "online" | "describeSetup"
>;

export const FORMAT_NAMES: Record<SeriesFormat, () => string> = {
  "winner-stays": m.format_winner_stays,
  "best-of-3": () => m.format_best_of({ count: 3, wins: 2 }),
  "best-of-5": () => m.format_best_of({ count: 5, wins: 3 }),
};

/** The setups that a host may choose among, with the rules' defaults filled in. */
export const fullSetupsOf = <Setup, State, Command, Event>(
  { rules, online }: SetupGame<Setup, State, Command, Event>,
  device: string,
): Setup[] => setupsOf(online).map((setup) => parse(rules.setup, { ...setup, device }, "setup"));

export const setupName = <Setup, State, Command, Event>(
  game: SetupGame<Setup, State, Command, Event>,
  manifest: Manifest,
  setup: Setup,
): string => game.describeSetup?.(setup) ?? modeName(manifest, modeOf(setup) ?? "");
