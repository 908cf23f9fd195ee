import type { SetupFormProps } from "@carom/shell";
import { Button, confirm, ErrorText, Icon, InlineForm, TextField } from "@carom/ui";
import { X } from "lucide";
import { type ReactNode, useState } from "react";
import { m } from "#messages";
import { type CustomSetup, MAX_NAME_LENGTH, tidyName } from "../rules/setup.ts";
import {
  deleteDrill,
  listDrills,
  type NamedDrill,
  namedDrillOf,
  readDrill,
  saveDrill,
} from "../saved-drills.ts";
import styles from "./custom-fields.module.css";

/** A custom drill's name, which gives it bests of its own, and the list of saved drills. */
export function DrillName({ setup, change }: SetupFormProps<CustomSetup>): ReactNode {
  const [typed, setTyped] = useState(setup.name ?? "");
  const [drills, setDrills] = useState(listDrills);
  const [error, setError] = useState<string>();
  const drill = namedDrillOf(setup);
  const isSaved = drills.some((each) => JSON.stringify(each) === JSON.stringify(drill));

  function rename(text: string): void {
    setTyped(text);
    change({ name: tidyName(text).slice(0, MAX_NAME_LENGTH) || undefined });
  }

  async function save(): Promise<void> {
    if (!drill || isSaved) return;
    const { name } = drill;
    const question = {
      title: m.drill_replace_title({ name }),
      text: m.drill_replace_text(),
      confirm: m.replace(),
    };
    if (readDrill(name) && !(await confirm(question))) return;
    setError(saveDrill(drill) ? undefined : m.storage_refused());
    setDrills(listDrills());
  }

  function open(saved: NamedDrill): void {
    setTyped(saved.name);
    change(saved);
  }

  async function remove({ name }: NamedDrill): Promise<void> {
    if (!(await confirm({ title: m.delete_title({ name }), text: m.delete_text(), confirm: m.delete() })))
      return;
    deleteDrill(name);
    setDrills(listDrills());
  }

  return (
    <>
      <InlineForm
        onSubmit={(event) => {
          event.preventDefault();
          void save();
        }}
      >
        <TextField
          label={m.drill_name()}
          maxLength={MAX_NAME_LENGTH}
          value={typed}
          onChange={({ target }) => rename(target.value)}
        />
        <Button type="submit" aria-disabled={!drill || isSaved}>
          {isSaved ? m.saved() : m.save()}
        </Button>
      </InlineForm>
      <ErrorText>{error}</ErrorText>
      {drills.length > 0 && (
        <ul className={styles.saved} aria-label={m.drill_saved_list()}>
          {drills.map((saved) => (
            <li key={saved.name}>
              <button type="button" onClick={() => open(saved)}>
                {saved.name}
              </button>
              <button type="button" aria-label={m.delete_named(saved)} onClick={() => void remove(saved)}>
                <Icon icon={X} size={16} />
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
