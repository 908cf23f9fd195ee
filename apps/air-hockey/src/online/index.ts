// What a server needs to host matches.
export { STEP_MS } from "../rules/mallet.ts";
export { rivalOf, SEATS, type Seat } from "../rules/table.ts";
export {
  type Listing,
  moveSchema,
  PROTOCOL,
  REFUSALS,
  type Refusal,
  type Report,
  ROOM_FAULT,
  requestSchema,
  type Standing,
  TAKEN_OVER,
} from "./protocol.ts";
export { Referee } from "./referee.ts";
