import { expect, test } from "vitest";
import { pathIn } from "./link.ts";

test.each([
  ["", "/"],
  ["#/?ref=x", "/"],
  ["?utm_source=x#/air-hockey", "/air-hockey"],
  ["#/air-hockey?utm_source=x&fbclid=y", "/air-hockey"],
  ["#/air-hockey&fbclid=y", "/air-hockey"],
  ["#/air-hockey/", "/air-hockey"],
  ["#air-hockey", "/air-hockey"],
  ["#/Air-Hockey/room/AB23CD).", "/air-hockey/room/AB23CD"],
  ["#/air-hockey/room/AB23CD%5D%20see%20you", "/air-hockey/room/AB23CD"],
  ["%23/block-puzzle/mode/daily", "/block-puzzle/mode/daily"],
  ["#/%23/block-puzzle", "/block-puzzle"],
  ["#%2Fscores%2Fblock-puzzle%3Fref=x", "/scores/block-puzzle"],
  ["#/block-puzzle/with/q1Y_-%E2%80%9D", "/block-puzzle/with/q1Y_-"],
])("a link that ends in %j leads to %s", (end, path) => {
  expect(pathIn(`https://example.org/carom/${end}`)).toBe(path);
});
