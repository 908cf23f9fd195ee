import { type ReactNode, useState } from "react";
import { Button } from "../controls/Button.tsx";
import styles from "../controls/controls.module.css";
import { TextField } from "../controls/TextField.tsx";
import { reasonOf } from "../document.ts";
import { Fault } from "../screens/sheets.tsx";
import { identity } from "./identity.ts";

/** Asks for the player's name. What `onName` throws is shown. */
export function NameForm({ button, onName }: { button: string; onName: (name: string) => void }): ReactNode {
  const [name, setName] = useState(identity.get()?.name ?? "");
  const [fault, setFault] = useState<string>();
  function submit(): void {
    try {
      onName(name);
      setFault(undefined);
    } catch (error) {
      setFault(`${reasonOf(error)}.`);
    }
  }
  return (
    <>
      <form className={styles.share} action={submit}>
        <TextField label="Your name" value={name} onChange={({ target }) => setName(target.value)} />
        <Button type="submit">{button}</Button>
      </form>
      <Fault>{fault}</Fault>
    </>
  );
}
