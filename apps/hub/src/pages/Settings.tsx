import {
  Button,
  ButtonRow,
  Choice,
  CONSENT,
  calm,
  download,
  Fault,
  FileButton,
  formatTally,
  Hint,
  identity,
  MAX_BACKUP_MB,
  type Merged,
  mergeBackup,
  NameForm,
  NumberField,
  readFile,
  reasonOf,
  reveal,
  setIdentity,
  theme,
  today,
  useObserved,
  volume,
  writeBackup,
} from "@carom/shell";
import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { GAMES } from "../games.ts";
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

async function exportAll(): Promise<void> {
  download(`carom-${today()}.json`, await writeBackup(GAMES), "application/json");
}

/** The page is loaded anew, so that the settings that came take hold. */
async function importAll(file: File): Promise<void> {
  const { added, clashes } = await mergeBackup(await readFile(file, MAX_BACKUP_MB), GAMES);
  location.replace(`#/settings/imported-${added}-${clashes}`);
  location.reload();
}

function reportOf({ added, clashes }: Merged): string {
  if (added + clashes === 0) return "All of it was here already.";
  const left = `Left out ${formatTally(clashes, "item")}: this device keeps its own leaderboard key, and its own unfinished game in each mode.`;
  return `Imported ${formatTally(added, "item")}. ${clashes > 0 ? left : ""}`;
}

function Backup({ note }: { note?: string }): ReactNode {
  const [fault, setFault] = useState<string>();
  const failing =
    (what: string) =>
    (error: unknown): void =>
      setFault(`${what} ${reasonOf(error)}.`);
  const counts = /^imported-(\d+)-(\d+)$/.exec(note ?? "");
  return (
    <section>
      <h2>Your saves</h2>
      <Hint>
        One file holds your results, replays, games, scenes and settings, and your leaderboard key: keep it to
        yourself. Importing only adds what is missing.
      </Hint>
      <ButtonRow>
        <Button onClick={() => void exportAll().catch(failing("The storage can't be read."))}>
          <Download size={18} /> Export
        </Button>
        <FileButton
          label="Import"
          onPick={(file) => void importAll(file).catch(failing(`“${file.name}” can't be imported.`))}
        />
      </ButtonRow>
      <Fault>{fault}</Fault>
      {counts && !fault && (
        <output ref={reveal}>{reportOf({ added: Number(counts[1]), clashes: Number(counts[2]) })}</output>
      )}
    </section>
  );
}

export function Settings({ note }: { note?: string }): ReactNode {
  const player = useObserved(identity);
  const [loudness, look, still] = [useObserved(volume), useObserved(theme), useObserved(calm)];
  return (
    <div className={styles.wide}>
      <header className={styles.head}>
        <h1>Settings</h1>
      </header>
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
          <NameForm button="Save" onName={(name) => setIdentity(name, player?.agreed ?? false)} />
          {player && (
            <Choice
              label={`Ranked runs by ${player.name}`}
              options={SENDING}
              value={player.agreed}
              onChange={(agreed) => setIdentity(player.name, agreed)}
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
        <Backup note={note} />
      </div>
    </div>
  );
}
