// `@carom/air-hockey/online`, as it was released. New programs use `@carom/netplay`, with `online` from the rules.
import { CLOSE_CODES } from "@carom/netplay";

export {
  /** @deprecated Use `REFUSALS` from `@carom/netplay`. */
  REFUSALS,
  /** @deprecated Use `Refusal` from `@carom/netplay/client`. */
  type Refusal,
} from "@carom/netplay";
export {
  /** @deprecated Use `rules.clock.stepMs`. */
  STEP_MS,
} from "../rules/mallet.ts";
export {
  /** @deprecated Netplay numbers the seats of any game from 0. */
  rivalOf,
  /** @deprecated Use `online.seats`. */
  SEATS,
  /** @deprecated Netplay numbers the seats of any game from 0. */
  type Seat,
} from "../rules/table.ts";
export {
  /** @deprecated Use `Listing` from `@carom/netplay/client`. */
  type Listing,
  /** @deprecated Use `rules.command`. */
  moveSchema,
  /** @deprecated Use `protocolOf` from `@carom/netplay`. */
  PROTOCOL,
  /** @deprecated Use `Report` from `@carom/netplay`. */
  type Report,
  /** @deprecated Use the functions of `@carom/netplay/client`, which make the requests. */
  requestSchema,
  /** @deprecated Use `RoomState` from `@carom/netplay`. */
  type Standing,
} from "./protocol.ts";
export {
  /** @deprecated Use `Room` from `@carom/netplay`. */
  Referee,
} from "./referee.ts";

/** @deprecated Use `CLOSE_CODES` from `@carom/netplay`. */
export const TAKEN_OVER: number = CLOSE_CODES["taken-over"];
/** @deprecated Use `CLOSE_CODES` from `@carom/netplay`. */
export const ROOM_FAULT: number = CLOSE_CODES["room-error"];
