import { ConsentHint, customKeys, NameForm, reducedMotion, theme, volume } from "@carom/shell";
import { flushOutbox, identity, setIdentity } from "@carom/storage";
import { ErrorText, Hint, NumberField, RadioGroup, useObservable } from "@carom/ui";
import type { ReactNode } from "react";
import { GAMES } from "../games.ts";
import { Backup } from "./Backup.tsx";
import { KeySettings } from "./KeySettings.tsx";
import styles from "./pages.module.css";

const THEMES = [
  { value: "system", label: "System" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;
const MOTIONS = [
  { value: false, label: "System" },
  { value: true, label: "Reduced" },
];
const SENDING = [
  { value: false, label: "Keep them here" },
  { value: true, label: "Send them" },
];

/** A new name, or new consent, is told to the server at once. */
function savePlayer(name: string, agreed: boolean): void {
  setIdentity(name, agreed);
  void flushOutbox();
}

export function Settings(): ReactNode {
  const player = useObservable(identity);
  useObservable(customKeys);
  const [loudness, look, still] = [useObservable(volume), useObservable(theme), useObservable(reducedMotion)];
  return (
    <div className={styles.wide}>
      <header className={styles.head}>
        <h1>Settings</h1>
      </header>
      <ErrorText>
        {[volume, theme, reducedMotion, identity, customKeys].every(({ kept }) => kept)
          ? undefined
          : "The browser's storage is full or blocked, so your changes last only until you close the page."}
      </ErrorText>
      <div className={styles.columns}>
        <section>
          <h2>Sound and looks</h2>
          <NumberField
            label="Volume"
            whole
            min={0}
            max={100}
            step={5}
            value={Math.round(100 * loudness)}
            onChange={(percent) => volume.set(percent / 100)}
          />
          <RadioGroup label="Theme" options={THEMES} value={look} onChange={(to) => theme.set(to)} />
          <RadioGroup
            label="Motion"
            options={MOTIONS}
            value={still}
            onChange={(to) => reducedMotion.set(to)}
          />
        </section>
        <section>
          <h2>Leaderboards</h2>
          <NameForm
            key={player?.name}
            button="Save"
            onName={(name) => savePlayer(name, player?.agreed ?? false)}
          />
          {player && (
            <RadioGroup
              label={`Ranked runs by ${player.name}`}
              options={SENDING}
              value={player.agreed}
              onChange={(agreed) => savePlayer(player.name, agreed)}
            />
          )}
          <Hint>Nothing is sent until you agree.</Hint>
          <ConsentHint />
        </section>
        <section>
          <h2>Keys</h2>
          <div>
            {GAMES.map(
              ({ id, title, keys }) => keys && <KeySettings key={id} game={id} title={title} keys={keys} />,
            )}
          </div>
        </section>
        <Backup />
      </div>
    </div>
  );
}
