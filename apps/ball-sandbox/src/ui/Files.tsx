import {
  Button,
  ButtonRow,
  confirm,
  download,
  Fault,
  FileButton,
  reasonOf,
  ShareLink,
  TextField,
} from "@carom/shell";
import { Download, Link, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Lab } from "../lab/lab.ts";
import { readSceneFile, writeScene } from "../lab/scene-file.ts";
import { linkTo } from "../lab/scene-link.ts";
import { deleteScene, savedNames, savedScene, saveScene } from "../lab/shelf.ts";
import { type Layout, MAX_NAME } from "../rules/layout.ts";
import styles from "./pages.module.css";

type Outcome = { fault: string } | { done: string } | { link: string };

/** Saving by name, files and links. */
export function Files({ lab }: { lab: Lab }): ReactNode {
  const [typed, setTyped] = useState("");
  const [names, setNames] = useState<string[]>([]);
  const [outcome, setOutcome] = useState<Outcome>();
  const name = typed.trim().normalize() || lab.readout.get().name;

  // With storage blocked the list is just empty. Saving then says why.
  useEffect(() => void savedNames().then(setNames, () => {}), []);

  function attempt(failure: string, work: () => Promise<Outcome | undefined>): void {
    work().then(setOutcome, (error: unknown) => {
      setOutcome({ fault: `${failure} ${reasonOf(error)}` });
    });
  }

  const open = (what: string, read: () => Promise<Layout>): void =>
    attempt(`${what} can't be opened.`, async () => {
      lab.load(await read());
      return { done: `${what} is open.` };
    });

  const save = (): void =>
    attempt("It isn't saved. If the browser's storage is full or blocked, export it instead.", async () => {
      const text = "The scene that is saved under this name will be gone.";
      if (names.includes(name) && !(await confirm({ title: `Replace “${name}”?`, text, confirm: "Replace" })))
        return undefined;
      await saveScene(lab.layout(name));
      lab.unsaved.set(false);
      setNames(await savedNames());
      return { done: `“${name}” is saved on this device.` };
    });

  const remove = (saved: string): void =>
    attempt(`“${saved}” can't be deleted.`, async () => {
      if (
        !(await confirm({
          title: `Delete “${saved}”?`,
          text: "It can't be brought back.",
          confirm: "Delete",
        }))
      )
        return undefined;
      await deleteScene(saved);
      setNames(await savedNames());
      return undefined;
    });

  const exportFile = (): void =>
    attempt("It can't be exported.", async () => {
      download(`${name}.json`, writeScene(lab.layout(name)), "application/json");
      lab.unsaved.set(false);
      return undefined;
    });

  const share = (): void =>
    attempt("It can't be linked.", async () => {
      const link = linkTo(lab.layout(name));
      return link
        ? { link }
        : { fault: "A link holds about 100 balls, and this scene is larger. Export it instead." };
    });

  return (
    <>
      <form className={styles.beside} action={save}>
        <TextField
          label="Name"
          placeholder={name}
          maxLength={MAX_NAME}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button primary type="submit">
          {names.includes(name) ? "Replace" : "Save scene"}
        </Button>
      </form>
      <ButtonRow>
        <Button onClick={exportFile}>
          <Download size={18} /> Export
        </Button>
        <FileButton label="Import" onPick={(file) => open(`“${file.name}”`, () => readSceneFile(file))} />
        <Button onClick={share}>
          <Link size={18} /> Link
        </Button>
      </ButtonRow>
      {outcome && "link" in outcome && <ShareLink href={outcome.link} />}
      {outcome && "done" in outcome && <output className={styles.done}>{outcome.done}</output>}
      {outcome && "fault" in outcome && <Fault>{outcome.fault}</Fault>}
      <ul className={styles.saved} aria-label="Saved scenes">
        {names.map((saved) => (
          <li key={saved}>
            <button type="button" onClick={() => open(`“${saved}”`, () => savedScene(saved))}>
              {saved}
            </button>
            <button type="button" aria-label={`Delete ${saved}`} onClick={() => remove(saved)}>
              <Trash2 size={18} />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
