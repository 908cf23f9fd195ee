import { expect, test } from "vitest";
import { ParseError, packRecording, RecordingError, replay, Session, unpackRecording } from "./index.ts";
import { tally } from "./tally.fixture.ts";

const session = new Session(tally, { mode: "plain" }, 1);
session.advanceTo(300);
session.send({ add: 1 });
const good = session.recording();
const [input] = good.inputs;

function errorOf(action: () => unknown): unknown {
  try {
    return action();
  } catch (error) {
    return error;
  }
}

test.each([
  [
    "of another game",
    { game: "chess" },
    /recording of chess/,
    "recording-other-game",
    { game: "chess", expected: tally.id },
  ],
  ["under other rules", { version: 2 }, /version 2/, "recording-rules-version", { version: 2, expected: 1 }],
  [
    "with an illegal move",
    { inputs: [{ ...input, command: { add: 0 } }] },
    /Input 0.*against the rules/,
    "recording-illegal-input",
    { index: 0, atMs: 300 },
  ],
  [
    "with a malformed move",
    { inputs: [{ ...input, command: {} }] },
    /input 0 at add/,
    "invalid-data",
    { what: "input 0", field: "add" },
  ],
  [
    "that goes back in time",
    { inputs: [input, { ...input, at: 5 }] },
    /Input 1.*out of order/,
    "recording-input-order",
    { index: 1, atMs: 5 },
  ],
  [
    "with a fractional time",
    { inputs: [{ ...input, at: 1.5 }] },
    /inputs\.0\.at/,
    "invalid-data",
    { what: "recording", field: "inputs.0.at" },
  ],
])("a recording %s is refused with a message and a code", (_, change, message, code, params) => {
  const play = () => replay(tally, { ...good, ...change });
  expect(play).toThrow(message);
  expect(play).toThrow(code === "invalid-data" ? ParseError : RecordingError);
  expect(errorOf(play)).toMatchObject({ code, params });
});

const packed = packRecording(good);

test("a packed recording unpacks to the same", () => {
  expect(unpackRecording(packed)).toEqual(good);
});

test.each([
  ["is cut short", () => packed.subarray(0, 20), /damaged/, "recording-damaged", {}],
  ["has a later format", () => packed.with(0, 2), /format 2/, "recording-format", { format: 2, expected: 1 }],
  [
    "unpacks to over 30 MB",
    () => packRecording({ ...good, setup: " ".repeat(30e6) }),
    /over 30 MB/,
    "recording-too-large",
    { maxMb: 30 },
  ],
])(
  "a packed recording that %s is refused with a message and a code",
  (_, bytes, message, code, params) => {
    const error = errorOf(() => unpackRecording(bytes()));
    expect(error).toMatchObject({ code, params });
    expect(String(error)).toMatch(message);
  },
  30_000,
);
