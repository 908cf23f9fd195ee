import {
  Choice,
  CONSENT,
  calm,
  Fault,
  Hint,
  identity,
  NameForm,
  NumberField,
  ownKeys,
  sendWaitingRuns,
  setIdentity,
  theme,
  useObserved,
  volume,
} from "@carom/shell";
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
  void sendWaitingRuns();
}

export function Settings(): ReactNode {
  const player = useObserved(identity);
  useObserved(ownKeys);
  const [loudness, look, still] = [useObserved(volume), useObserved(theme), useObserved(calm)];
  return (
    <div className={styles.wide}>
      <header className={styles.head}>
        <h1>Settings</h1>
      </header>
      <Fault>
        {[volume, theme, calm, identity, ownKeys].every(({ kept }) => kept)
          ? undefined
          : "The browser's storage is full or blocked, so your changes last only until you close the page."}
      </Fault>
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
          <Choice label="Theme" options={THEMES} value={look} onChange={(to) => theme.set(to)} />
          <Choice label="Motion" options={MOTIONS} value={still} onChange={(to) => calm.set(to)} />
        </section>
        <section>
          <h2>Leaderboards</h2>
          <NameForm
            key={player?.name}
            button="Save"
            onName={(name) => savePlayer(name, player?.agreed ?? false)}
          />
          {player && (
            <Choice
              label={`Ranked runs by ${player.name}`}
              options={SENDING}
              value={player.agreed}
              onChange={(agreed) => savePlayer(player.name, agreed)}
            />
          )}
          <Hint>Nothing is sent until you agree. {CONSENT}</Hint>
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
