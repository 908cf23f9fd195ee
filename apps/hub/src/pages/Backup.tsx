import { formatTally } from "@carom/shell";
import {
  download,
  errorMessageOf,
  type ImportReport,
  identity,
  importBackup,
  MAX_BACKUP_MB,
  type PreferenceConflict,
  readFile,
  today,
  writeBackup,
} from "@carom/storage";
import { Button, ButtonRow, confirm, ErrorText, FileButton, Hint, scrollIntoView } from "@carom/ui";
import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { GAMES } from "../games.ts";

const SETTINGS: Record<string, string> = {
  theme: "theme",
  calm: "motion",
  volume: "sound",
  muted: "sound",
  keys: "keys",
};
const playerSchema = v.object({ name: v.string(), key: v.string() });

function settingName({ name }: PreferenceConflict): string {
  const game = GAMES.find(({ id }) => name.startsWith(`${id}:`));
  return game ? `${game.title} options` : (SETTINGS[name] ?? name);
}

function reportText({ added, finished, diverged, conflicts }: ImportReport): string {
  const sentences = [
    added > 0 && `Imported ${formatTally(added, "item")}.`,
    finished > 0 && `${formatTally(finished, "game")} that you had open here turned out to be finished.`,
    diverged > 0 &&
      `Left out ${formatTally(diverged, "game")} that you played on differently here: a game has only one ending.`,
  ];
  return (
    sentences.filter(Boolean).join(" ") ||
    (conflicts.length > 0 ? "It has no new runs or games." : "All of it was here already.")
  );
}

/** Another key is another player, so this device's would be lost. */
async function mayTakeIdentity(theirs: v.InferOutput<typeof playerSchema>): Promise<boolean> {
  const own = identity.get();
  if (!own || own.key === theirs.key) return true;
  const text = `This device stops being ${own.name}, so it can't rename or remove those entries, and sends none of the runs that still wait. Export first to keep that key.`;
  return confirm({ title: `Play as ${theirs.name}?`, text, confirm: "Switch" });
}

/** What an import did, with the offer to take what differs. */
function Imported({ report }: { report: ImportReport }): ReactNode {
  const [left, setLeft] = useState(report.conflicts);
  const [fault, setFault] = useState<string>();
  const [player, settings] = [
    left.find(({ name }) => name === "identity"),
    left.filter(({ name }) => name !== "identity"),
  ];
  const theirs = player && v.parse(playerSchema, player.backupValue);

  function take(differences: PreferenceConflict[]): void {
    try {
      for (const difference of differences) difference.accept();
      setLeft(left.filter((each) => !differences.includes(each)));
    } catch (error) {
      setFault(`${errorMessageOf(error)}.`);
    }
  }

  return (
    <>
      <output>
        {reportText(report)} {left.length < report.conflicts.length && "What you chose from it is in use."}
      </output>
      {settings.length > 0 && (
        <>
          <p>The backup differs from this device in: {[...new Set(settings.map(settingName))].join(", ")}.</p>
          <Button onClick={() => take(settings)}>Use the backup's settings</Button>
        </>
      )}
      {theirs && (
        <>
          <p>
            On the leaderboards, the backup plays as <bdi>{theirs.name}</bdi>, with its own key and consent.
            Its runs can be sent only under that name.
          </p>
          <Button onClick={() => void mayTakeIdentity(theirs).then((agreed) => agreed && take([player]))}>
            Use the backup's name
          </Button>
        </>
      )}
      <ErrorText>{fault}</ErrorText>
      <span ref={scrollIntoView} />
    </>
  );
}

export function Backup(): ReactNode {
  const [outcome, setOutcome] = useState<{ fault?: string; report?: ImportReport }>({});

  async function exportAll(): Promise<void> {
    download(`carom-${today()}.json`, await writeBackup(GAMES), "application/json");
  }

  async function importAll(file: File): Promise<void> {
    setOutcome({});
    setOutcome({ report: await importBackup(await readFile(file, MAX_BACKUP_MB), GAMES) });
  }

  const failing =
    (what: string) =>
    (error: unknown): void =>
      setOutcome({ fault: `${what} ${errorMessageOf(error)}.` });
  return (
    <section>
      <h2>Your saves</h2>
      <Hint>
        One file holds your results, replays, games, scenes and settings, and your leaderboard key: keep it to
        yourself. Importing adds what is missing, and asks about what differs.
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
      <ErrorText>{outcome.fault}</ErrorText>
      {outcome.report && <Imported report={outcome.report} />}
    </section>
  );
}
