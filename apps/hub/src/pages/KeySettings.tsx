import { boundKeys, customKeys, type KeyBindings, keyName } from "@carom/shell";
import { Button, Disclosure, useObservable } from "@carom/ui";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { m } from "#messages";
import styles from "./pages.module.css";

/** Keys that can't be bound. The empty code is a key that the browser can't identify. */
const RESERVED_CODES = /^(Escape|Tab|Shift|Control|Alt|Meta|$)/;

interface KeySettingsProps {
  game: string;
  title: string;
  /** The game's default bindings. */
  keys: KeyBindings;
}

/** A game's actions, each as a button that binds the next key pressed. */
export function KeySettings({ game, title, keys }: KeySettingsProps): ReactNode {
  const custom = useObservable(customKeys);
  const bindings = boundKeys(game, keys);
  const [editedAction, setEditedAction] = useState<string>();
  /** The custom keys, less those of this game that `isDropped` picks. */
  const customKeysWithout = (isDropped: (code: string) => boolean): Record<string, string> =>
    Object.fromEntries(
      Object.entries(custom).filter(([name, code]) => !(name.startsWith(`${game}:`) && isDropped(code))),
    );

  function bindKey(action: string, event: KeyboardEvent): void {
    if (editedAction !== action) return;
    setEditedAction(undefined);
    if (RESERVED_CODES.test(event.code)) return;
    event.preventDefault();
    const next = customKeysWithout((code) => code === event.code);
    // If this was another action's only key, the two actions swap keys.
    const displaced = Object.keys(bindings).find((other) => bindings[other].keys?.join() === event.code);
    const previousKey = bindings[action].keys?.[0];
    if (displaced && previousKey) next[`${game}:${displaced}`] = previousKey;
    customKeys.set({ ...next, [`${game}:${action}`]: event.code });
  }

  return (
    <Disclosure label={title}>
      <ul className={styles.keyList}>
        {Object.entries(bindings).map(([action, { label, keys: codes = [] }]) => (
          <li key={action}>
            <Button
              onClick={() => setEditedAction(action)}
              onKeyDown={(event) => bindKey(action, event)}
              onBlur={() => setEditedAction(undefined)}
            >
              <small>{label}</small>{" "}
              {editedAction === action ? m.keys_press() : codes.map(keyName).join(", ") || m.keys_none()}
            </Button>
          </li>
        ))}
      </ul>
      <Button onClick={() => customKeys.set(customKeysWithout(() => true))}>{m.keys_reset()}</Button>
    </Disclosure>
  );
}
