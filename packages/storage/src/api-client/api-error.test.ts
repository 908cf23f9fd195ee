// @vitest-environment happy-dom
import { readFileSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import { apiErrorOf, PROXY_ERROR } from "./api-error.ts";

const refusal = (body: object, headers: Record<string, string> = { "carom-api": "1" }) =>
  apiErrorOf(new Response(null, { status: 422, headers }), { error: "In English.", ...body });

afterEach(() => document.documentElement.removeAttribute("lang"));

test("every code that the server documents is translated", () => {
  const [, table] = readFileSync("../../docs/hosting.md", "utf8").split(/^## (?:Errors|Limits)$/m);
  const cells = table.match(/^\| `[^|]+/gm)!.slice(1);
  // A room's refusals are worded by its game, from `reason`.
  const codes = cells.flatMap((cell) => cell.match(/[a-z-]+/g)!).filter((code) => code !== "room-refused");
  document.documentElement.lang = "ko";
  expect(codes.length).toBeGreaterThan(30);
  expect(codes.filter((code) => !/[가-힣]/.test(refusal({ code }).message))).toEqual([]);
});

test("a refusal's numbers go into its sentence", () => {
  document.documentElement.lang = "ko";
  expect(refusal({ code: "name-length", params: { min: 2, max: 20 } }).message).toContain("2~20자");
});

test("a code that this page doesn't know keeps the server's sentence", () => {
  expect(refusal({ code: "from-the-future" })).toMatchObject({
    message: "In English",
    code: "from-the-future",
  });
});

test("an answer without the server's header is a proxy's, whatever its body says", () => {
  expect(refusal({ code: "run-copied" }, {}).code).toBe(PROXY_ERROR);
});
