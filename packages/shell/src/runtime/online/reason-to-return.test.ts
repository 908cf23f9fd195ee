import type { MatchState, MemberState, RoomState, RoomView } from "@carom/netplay";
import { expect, test } from "vitest";
import { reasonToReturn } from "./reason-to-return.ts";

const ann: MemberState = { id: "a", name: "Ann", number: 1, presence: "away", isReady: false, wins: 0 };
const bob: MemberState = { ...ann, id: "b", name: "Bob", number: 2, presence: "here" };
const match: MatchState = {
  id: "m",
  phase: "playing",
  players: [ann, bob],
  nowMs: 0,
  awaited: [],
  waitMs: 0,
};

/** The room as Ann sees it. */
const viewOf = (changes: Partial<RoomState> = {}): RoomView => ({
  connection: "connected",
  id: "a",
  receivedMs: 0,
  room: {
    code: "ABC234",
    title: "",
    isQuick: false,
    members: [ann, bob],
    seats: ["a", "b"],
    queue: [],
    setupIndex: 0,
    device: "mouse",
    series: { format: "winner-stays", wins: {} },
    ...changes,
  },
});

test.each<[Partial<RoomState>, Partial<RoomState>, string]>([
  [{ members: [ann], seats: ["a"] }, {}, "\u2068Bob\u2069 is here"],
  [{}, { members: [ann, { ...bob, isReady: true }] }, "\u2068Bob\u2069 is ready"],
  [{ seats: ["b"], queue: ["a"] }, {}, "You play next"],
  [{ match: { ...match, turn: 1 } }, { match: { ...match, turn: 0 } }, "Your turn"],
  [{ match }, { match: { ...match, phase: "paused", awaited: [0] } }, "Your match is on"],
])("a hidden page calls its player back (%#)", (before, after, text) => {
  expect(reasonToReturn(viewOf(before), viewOf(after))).toContain(text);
});

test("a spectator's arrival, or the rival's turn, calls nobody back", () => {
  expect(reasonToReturn(viewOf(), viewOf({ members: [ann, bob, { ...bob, id: "c" }] }))).toBeUndefined();
  expect(
    reasonToReturn(viewOf({ match: { ...match, turn: 0 } }), viewOf({ match: { ...match, turn: 1 } })),
  ).toBeUndefined();
});
