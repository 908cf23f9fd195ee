import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ONLINE_GAMES } from "./games.ts";

test.each(ONLINE_GAMES.map(({ rules }) => rules.id))(
  "the tests of %s run the online conformance suite",
  (id) => {
    const folder = new URL(`../../${id}/src/rules/`, import.meta.url);
    const tests = readdirSync(folder).filter((name) => name.endsWith(".test.ts"));
    const source = tests.map((name) => readFileSync(new URL(name, folder), "utf8")).join("");
    expect(source.includes("describeOnlineConformance(")).toBe(true);
  },
);
