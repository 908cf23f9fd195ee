import type { Binding } from "@carom/input";
import * as v from "valibot";
import { Preference } from "./preference.ts";

/** A game's actions, each with its usual keys and a label for the settings. */
export type Keys = Record<string, Binding & { label: string }>;

/** The player's own key for an action, by `<game>:<action>`. */
export const ownKeys: Preference<Record<string, string>> = new Preference(
  "keys",
  v.record(v.string(), v.string()),
  {},
);

/** A game's bindings as the player has set them. An own key is taken from whichever action had it. */
export function boundKeys(game: string, usual: Keys): Keys {
  const own = (action: string): string | undefined => ownKeys.get()[`${game}:${action}`];
  const taken = Object.keys(usual).map(own);
  return Object.fromEntries(
    Object.entries(usual).map(([action, binding]) => {
      const key = own(action);
      return [
        action,
        { ...binding, keys: key ? [key] : binding.keys?.filter((code) => !taken.includes(code)) },
      ];
    }),
  );
}

/** A key as it is called: "KeyW" is "W". */
export const keyName = (code: string): string => code.replace(/^(Key|Digit|Arrow)/, "");

/** For a line of help: `words` while these actions have their usual keys, and else the keys' names. */
export function keyWords(game: string, usual: Keys, actions: readonly string[], words: string): string {
  const firsts = (keys: Keys): string =>
    actions.flatMap((action) => keys[action].keys?.slice(0, 1).map(keyName) ?? []).join("/");
  const own = firsts(boundKeys(game, usual));
  return own === firsts(usual) ? words : own;
}
