import { download, errorMessageOf } from "@carom/storage";
import { Button, ButtonRow, confirm, ErrorText, FileButton, ShareLink, TextField } from "@carom/ui";
import { Download, Link, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { SandboxController } from "../controller/sandbox-controller.ts";
import { type Layout, MAX_NAME_LENGTH } from "../rules/layout.ts";
import { readSceneFile, writeScene } from "../storage/scene-file.ts";
import { createSceneLink } from "../storage/scene-link.ts";
import { deleteScene, listSceneNames, loadScene, saveScene } from "../storage/scene-store.ts";
import styles from "./pages.module.css";
import { sceneTitleOf } from "./scene-text.ts";

type Outcome = { error: string } | { done: string } | { link: string };

/** Saving by name, files and links. */
export function SavePage({ controller }: { controller: SandboxController }): ReactNode {
  const [typedName, setTyped] = useState("");
  const [names, setNames] = useState<string[]>([]);
  const [outcome, setOutcome] = useState<Outcome>();
  const name = typedName.trim().normalize() || sceneTitleOf(controller.readout.get());

  // With storage blocked the list is just empty. Saving then says why.
  useEffect(() => void listSceneNames().then(setNames, () => {}), []);

  function attempt(failure: string, work: () => Promise<Outcome | undefined>): void {
    work().then(setOutcome, (error: unknown) => {
      setOutcome({ error: `${failure} ${errorMessageOf(error)}` });
    });
  }

  const open = (quotedName: string, read: () => Promise<Layout>): void =>
    attempt(`${quotedName} can't be opened.`, async () => {
      controller.load(await read());
      return { done: `${quotedName} is open.` };
    });

  const save = (): void =>
    attempt("It isn't saved. If the browser's storage is full or blocked, export it instead.", async () => {
      const text = "The scene that is saved under this name will be gone.";
      if (names.includes(name) && !(await confirm({ title: `Replace “${name}”?`, text, confirm: "Replace" })))
        return undefined;
      await saveScene(controller.layout(name));
      controller.hasUnsavedChanges.set(false);
      setNames(await listSceneNames());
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
      setNames(await listSceneNames());
      return undefined;
    });

  const exportFile = (): void =>
    attempt("It can't be exported.", async () => {
      download(`${name}.json`, writeScene(controller.layout(name)), "application/json");
      controller.hasUnsavedChanges.set(false);
      return undefined;
    });

  const share = (): void =>
    attempt("It can't be linked.", async () => {
      const link = createSceneLink(controller.layout(name));
      return link
        ? { link }
        : { error: "A link holds about 100 balls, and this scene is larger. Export it instead." };
    });

  return (
    <>
      <form className={styles.row} action={save}>
        <TextField
          label="Name"
          placeholder={name}
          maxLength={MAX_NAME_LENGTH}
          value={typedName}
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
      {outcome && "error" in outcome && <ErrorText>{outcome.error}</ErrorText>}
      <ul className={styles.saved} aria-label="Saved scenes">
        {names.map((saved) => (
          <li key={saved}>
            <button type="button" onClick={() => open(`“${saved}”`, () => loadScene(saved))}>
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
