import { expect, test } from "vitest";
import { readRoomCode } from "./room-code.ts";

test.each(["ABC234", " abc 234 ", "abc-234", "ＡＢＣ２３４", "“ABC234”."])("%j is a room's code", (typed) => {
  expect(readRoomCode(typed)).toEqual({ code: "ABC234" });
});

test.each([
  "https://example.org/#/air-hockey/room/ABC234",
  "https://example.org/#/air-hockey/room/abc234?utm_source=chat/x",
  "https://example.org/#/air-hockey/room/ABC234/",
  "Come and play (https://example.org/#/air-hockey/room/ABC234). Tonight at 8/9",
  "https://example.org/#/air-hockey/room/ABC234로 와",
])("%j is a link to a room", (typed) => {
  expect(readRoomCode(typed)).toEqual({ code: "ABC234", game: "air-hockey" });
});

test.each([
  ["뮻234", "hangul"],
  ["ABC23", "not-a-code"],
  ["https://example.org/#/air-hockey", "not-a-code"],
  ["https://example.org/#/air-hockey/room/AB", "not-a-code"],
])("%j is refused as %s", (typed, error) => {
  expect(readRoomCode(typed)).toEqual({ error });
});
