import { expect, test } from "vitest";
import { hrefOf, parseRoute, pathOfUrl, type Route } from "./routes.ts";

test.each<[string, Route]>([
  ["/", { name: "hub" }],
  ["/scores", { name: "scores" }],
  ["/scores/darts/501", { name: "scores", game: "darts", board: "501" }],
  ["/replays", { name: "replays" }],
  ["/settings/keys", { name: "settings", section: "keys" }],
  ["/darts", { name: "game", game: "darts" }],
  ["/darts/mode/daily", { name: "mode", game: "darts", mode: "daily" }],
  ["/darts/saved/a1", { name: "save", game: "darts", id: "a1" }],
  ["/darts/with/q1Y_-", { name: "challenge", game: "darts", data: "q1Y_-" }],
  ["/darts/replay/run/a1", { name: "replay", game: "darts", source: "run", data: "a1" }],
  ["/darts/replay/file", { name: "replay", game: "darts", source: "file" }],
  ["/darts/scene/q1Y", { name: "scene", game: "darts", data: "q1Y" }],
  ["/darts/online", { name: "lobby", game: "darts" }],
  ["/darts/room/AB23CD", { name: "room", game: "darts", code: "AB23CD" }],
])("%s is read and built as %j", (path, route) => {
  expect(parseRoute(path)).toEqual(route);
  expect(hrefOf(route)).toBe(`#${path}`);
});

test("any other page is left to the game, and surplus parts are ignored", () => {
  expect(parseRoute("/darts/onlineish/1")).toEqual({
    name: "game",
    game: "darts",
    page: "onlineish",
    data: "1",
  });
  expect(parseRoute("/darts/saved/7/more")).toEqual({ name: "save", game: "darts", id: "7" });
});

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
  expect(pathOfUrl(`https://example.org/carom/${end}`)).toBe(path);
});
