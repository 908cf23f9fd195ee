// Every address in the arcade. This one table both builds and reads them.
// They live in the URL's hash, so that any static host serves them under any path.
import { inject, parse } from "regexparam";

/** The first pattern that matches wins. Ids and data are optional, so that a truncated link reaches the page that can explain it. */
const ROUTES = {
  hub: "/",
  scores: "/scores/:game?/:board?",
  /** The calendar of dailies, on a date. */
  dailies: "/dailies/:day?",
  replays: "/replays",
  settings: "/settings/:section?",
  /** A game's menu, on one mode. A toy opens in that mode, and may keep its set-up in `data`. */
  mode: "/:game/mode/:mode?/:data?",
  /** A game's menu, on a saved game. Older links give its slot in place of its id. */
  save: "/:game/saved/:id?",
  /** A game's menu, on the setup and seed that `packChallenge` put in the link. */
  challenge: "/:game/with/:data?",
  /** The results of a stored run. */
  result: "/:game/result/:id?",
  /** `source` is `run` or `entry` with an id, `link` with the replay itself, or `file`. */
  replay: "/:game/replay/:source?/:data?",
  /** A toy, on the scene in the link. */
  scene: "/:game/scene/:data?",
  lobby: "/:game/online",
  room: "/:game/room/:code?",
  /** A game's menu, or with `page` one of the pages that the game adds. */
  game: "/:game/:page?/:data?",
} as const;

type RouteName = keyof typeof ROUTES;

/** The parameters in a pattern: "/:game/mode/:mode?" has `{ game: string; mode?: string }`. */
type ParamsOf<Pattern> = Pattern extends `${infer Head}/${infer Tail}`
  ? ParamsOf<Head> & ParamsOf<Tail>
  : Pattern extends `:${infer Name}?`
    ? Partial<Record<Name, string>>
    : Pattern extends `:${infer Name}`
      ? Record<Name, string>
      : unknown;

/** An address that has been read: its name in the table, and its parameters. */
export type Route = { [Name in RouteName]: { name: Name } & ParamsOf<(typeof ROUTES)[Name]> }[RouteName];

/** A route as the `href` of a link within the page, such as `#/air-hockey/online`. */
export function hrefOf(route: Route): string {
  return `#${inject<string>(ROUTES[route.name], route)}`;
}

/** A route as a full URL, to share. */
export const urlOf = (route: Route): string => new URL(hrefOf(route), location.href).href;

/** Reads a path, such as `/air-hockey/online`. Surplus parts after a game's address are ignored. */
export function parseRoute(path: string): Route {
  for (const [name, template] of Object.entries(ROUTES)) {
    const { keys, pattern } = parse(template, template.startsWith("/:game"));
    const match = pattern.exec(path);
    if (!match) continue;
    const params = Object.fromEntries(keys.map((key, k) => [key, match[k + 1]]));
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the keys are those of this name's pattern
    return { name, ...params } as Route;
  }
  return { name: "game", game: "" };
}

/**
 * The path in an address's hash, without what messengers and mail do to a link: an escaped `#` or `/`, tracking
 * parameters, a capital first letter, and the punctuation that followed the link in its sentence.
 */
export function pathOfUrl(href: string): string {
  const unescaped = href.replaceAll(/%(25)?23/g, "#").replaceAll(/%(25)?2F/gi, "/");
  const [, path = ""] = /.*#\/(.*)/.exec(unescaped) ?? /#(.*)/.exec(unescaped) ?? [];
  const [game, ...rest] = path
    .replace(/([?&#]|%3F|%26|%20|%0[AD]).*/i, "")
    .replace(/([.,;:!'"*)\]}>/]|%(2[1279AC]|3[ABE]|[57]D|E2%80%(9[9D]|8B|A6)|E3%80%8[2D]))+$/i, "")
    .split("/");
  return ["", game.toLowerCase(), ...rest].join("/");
}
