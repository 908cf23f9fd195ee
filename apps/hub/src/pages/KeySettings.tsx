import { boundKeys, customKeys, type KeyBindings, keyName } from "@carom/shell";
import { Button, Disclosure, useObservable } from "@carom/ui";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import styles from "./pages.module.css";

const RESERVED = /^(Escape|Tab|Shift|Control|Alt|Meta|$)/;

export function KeySettings({
  game,
  title,
  keys,
}: {
  game: string;
  title: string;
  keys: KeyBindings;
}): ReactNode {
  const own = useObservable(customKeys);
  const bound = boundKeys(game, keys);
  const [listening, setListening] = useState<string>();
  const without = (drop: (code: string) => boolean): Record<string, string> =>
    Object.fromEntries(
      Object.entries(own).filter(([name, code]) => !(name.startsWith(`${game}:`) && drop(code))),
    );

  function hear(action: string, event: KeyboardEvent): void {
    if (listening !== action) return;
    setListening(undefined);
    if (RESERVED.test(event.code)) return;
    event.preventDefault();
    const next = without((code) => code === event.code);
    // An action that would be left with no key gets this one's in exchange.
    const loser = Object.keys(bound).find((other) => bound[other].keys?.join() === event.code);
    const spare = bound[action].keys?.[0];
    if (loser && spare) next[`${game}:${loser}`] = spare;
    customKeys.set({ ...next, [`${game}:${action}`]: event.code });
  }

  return (
    <Disclosure label={title}>
      <ul className={styles.keys}>
        {Object.entries(bound).map(([action, { label, keys: codes = [] }]) => (
          <li key={action}>
            <Button
              onClick={() => setListening(action)}
              onKeyDown={(event) => hear(action, event)}
              onBlur={() => setListening(undefined)}
            >
              <small>{label}</small>{" "}
              {listening === action ? "Press a key" : codes.map(keyName).join(", ") || "None"}
            </Button>
          </li>
        ))}
      </ul>
      <Button onClick={() => customKeys.set(without(() => true))}>Back to the usual keys</Button>
    </Disclosure>
  );
}
