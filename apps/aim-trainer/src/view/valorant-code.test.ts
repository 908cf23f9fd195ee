import * as v from "valibot";
import { expect, test } from "vitest";
import { crossSchema, plainCrossOf } from "./cross.ts";
import { partsOf } from "./crosshair.ts";
import { parseValorantCode } from "./valorant-code.ts";

const CODE = "0;s;1;P;c;5;h;0;m;1;0l;4;0o;2;0a;1;0f;0;1b;0;S;c;4;o;1";

test("a code gives its colour, lines and outline, and the sniper's section changes nothing", () => {
  const { cross, colour } = parseValorantCode(CODE);
  expect(colour).toBe("#00ffff");
  expect(cross).toMatchObject({
    inner: { length: 4, gap: 2, thickness: 2, opacity: 1 },
    outer: undefined,
    dot: 0,
    outline: 0,
  });
  expect(partsOf(cross).map(({ x, y, width, height }) => [x, y, width, height])).toEqual([
    [2, -1, 4, 2],
    [-6, -1, 4, 2],
    [-1, 2, 2, 4],
    [-1, -6, 2, 4],
  ]);
});

test("the code 0 is Valorant's default, with outer lines", () => {
  expect(parseValorantCode("0")).toMatchObject({
    colour: "#ffffff",
    cross: {
      inner: { length: 6, gap: 3, opacity: 0.8 },
      outer: { length: 2, gap: 10 },
      outline: 1,
      outlineOpacity: 0.5,
    },
  });
});

test("a custom colour, a lone dot and a separate vertical length are read, and can be stored", () => {
  const dot = parseValorantCode("0;P;c;8;u;FF99FFFF;b;1;d;1;z;3;a;0,5;0b;0;1b;0;A;0t;9");
  expect(dot.colour).toBe("#ff99ff");
  expect(partsOf(dot.cross)).toEqual([{ x: -2, y: -2, width: 3, height: 3, opacity: 0.5 }]);
  expect(v.parse(crossSchema, dot.cross)).toEqual(dot.cross);
  expect(parseValorantCode("0;P;0l;5;0v;2;0g;1").cross.inner.verticalLength).toBe(2);
  expect(parseValorantCode("0;P;0l;5;0v;2").cross.inner.verticalLength).toBe(5);
});

test.each([`\uFEFF ${CODE};\r\n`, CODE.toLowerCase(), CODE.toUpperCase(), CODE.replaceAll(";", "; ")])(
  "%j is the same code",
  (pasted) => expect(parseValorantCode(pasted)).toEqual(parseValorantCode(CODE)),
);

test.each([
  ["", { code: "badStart" }],
  ["CSGO-O4Jsi-V36wY-rTMGK-9w7qF-jQ8WB", { code: "badStart" }],
  ["0;P;c;5;0l", { code: "noValue", key: "0l" }],
  ["0;P;c;9", { code: "outOfRange", key: "c", value: "9", min: 0, max: 8 }],
  ["0;P;0t;thick", { code: "notANumber", key: "0t", value: "thick" }],
  ["0;P;0o;-1", { code: "outOfRange", key: "0o", value: "-1", min: 0, max: 40 }],
  ["0;P;c;8;u;pink", { code: "badColour", value: "pink" }],
  ["0;P;0b;0;1b;0", { code: "invisible" }],
  ["0;hello;world", { code: "notANumber", key: "hello", value: "world" }],
  ["0;".repeat(600), { code: "tooLong" }],
])("%j is refused with its cause", (code, problem) => {
  expect(() => parseValorantCode(code)).toThrow(expect.objectContaining({ problem }));
});

test("a cross that was stored as a size alone keeps its reach", () => {
  expect(partsOf(plainCrossOf(12))[0]).toMatchObject({ x: 4, width: 9, height: 2 });
  for (const size of [4, 32]) expect(v.is(crossSchema, plainCrossOf(size))).toBe(true);
});
