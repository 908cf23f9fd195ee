import { fingerprint } from "@carom/engine";
import { CUSTOM_BOARD_PREFIX, escapeName } from "./boards.ts";
import type { CustomSetup } from "./setup.ts";

/** A named drill's board. The id holds a hash of its values, so that only runs of the very same drill compete. Letter case doesn't count. */
export function customBoardOf(setup: CustomSetup): string | undefined {
  const { name, device, size, count, speed, lifetime, length, room } = setup;
  if (name === undefined) return undefined;
  const roomValues = room && [room.spread, room.depths, room.headHeight, room.health, room.fire, room.strafe];
  const hash = fingerprint([size, count, speed, lifetime, length, roomValues]);
  return `${CUSTOM_BOARD_PREFIX}${device}-${hash}-${escapeName(name.toLowerCase())}`;
}
