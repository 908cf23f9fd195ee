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
