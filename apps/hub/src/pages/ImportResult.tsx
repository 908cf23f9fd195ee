import { errorMessageOf, type ImportReport, identity, type PreferenceConflict } from "@carom/storage";
import { Button, confirm, ErrorText, scrollIntoView } from "@carom/ui";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { m } from "#messages";
import { loadedGames } from "../games.ts";

/** By the name that each preference is stored under. */
const PREFERENCE_LABELS = new Map([
  ["language", m.preference_language],
  ["theme", m.preference_theme],
  ["calm", m.preference_motion],
  ["volume", m.preference_sound],
  ["muted", m.preference_sound],
  ["emotes-muted", m.preference_emotes],
  ["keys", m.preference_keys],
]);
/** Something that the player has made and named, such as a routine. */
const namedSchema = v.object({ name: v.pipe(v.string(), v.nonEmpty()) });
const playerSchema = v.object({ name: v.string(), key: v.string() });

/** Does what `<bdi>` does, inside a message: a right-to-left name doesn't reorder the text around it. */
const isolate = (name: string): string => `\u2068${name}\u2069`;

function labelOf({ name, backupValue }: PreferenceConflict): string {
  const game = loadedGames().find(({ id }) => name.startsWith(`${id}:`));
  if (game && v.is(namedSchema, backupValue))
    return m.preference_named({ name: isolate(backupValue.name), title: game.title });
  return game ? m.preference_game({ title: game.title }) : (PREFERENCE_LABELS.get(name)?.() ?? name);
}

function describeReport({ added, finished, diverged, conflicts }: ImportReport): string {
  const sentences = [
    added > 0 && m.import_added({ count: added }),
    finished > 0 && m.import_finished({ count: finished }),
    diverged > 0 && m.import_diverged({ count: diverged }),
  ];
  return (
    sentences.filter(Boolean).join(" ") ||
    (conflicts.length > 0 ? m.import_no_new_runs() : m.import_nothing_new())
  );
}

/** Asks first if the backup has another key, since this device's key is then lost, and with it control of its entries. */
async function confirmIdentity(backupPlayer: v.InferOutput<typeof playerSchema>): Promise<boolean> {
  const own = identity.get();
  if (!own || own.key === backupPlayer.key) return true;
  return confirm({
    title: m.import_switch_title({ name: backupPlayer.name }),
    text: m.import_switch_text({ name: own.name }),
    confirm: m.import_switch_confirm(),
  });
}

/** What an import did, with buttons that accept the backup's settings and name where they differ. */
export function ImportResult({ report }: { report: ImportReport }): ReactNode {
  const [unresolved, setUnresolved] = useState(report.conflicts);
  const [errorText, setErrorText] = useState<string>();
  const identityConflict = unresolved.find(({ name }) => name === "identity");
  const onlineConflict = unresolved.find(({ name }) => name === "online-identity");
  const settingConflicts = unresolved.filter((each) => each !== identityConflict && each !== onlineConflict);
  const backupPlayer = identityConflict && v.parse(playerSchema, identityConflict.backupValue);

  function accept(conflicts: PreferenceConflict[]): void {
    try {
      for (const conflict of conflicts) conflict.accept();
      setUnresolved(unresolved.filter((conflict) => !conflicts.includes(conflict)));
    } catch (error) {
      setErrorText(`${errorMessageOf(error)}.`);
    }
  }

  return (
    <>
      <output>
        {describeReport(report)} {unresolved.length < report.conflicts.length && m.import_accepted()}
      </output>
      {settingConflicts.length > 0 && (
        <>
          <p>
            {m.import_settings_differ({ settings: [...new Set(settingConflicts.map(labelOf))].join(", ") })}
          </p>
          <Button onClick={() => accept(settingConflicts)}>{m.import_use_settings()}</Button>
        </>
      )}
      {backupPlayer && (
        <>
          <p>{m.import_name_differs({ name: isolate(backupPlayer.name) })}</p>
          <Button
            onClick={() =>
              void confirmIdentity(backupPlayer).then((agreed) => agreed && accept([identityConflict]))
            }
          >
            {m.import_use_name()}
          </Button>
        </>
      )}
      {onlineConflict && (
        <>
          <p>{m.import_online_differs()}</p>
          <Button onClick={() => accept([onlineConflict])}>{m.import_use_online()}</Button>
        </>
      )}
      <ErrorText>{errorText}</ErrorText>
      <span ref={scrollIntoView} />
    </>
  );
}
