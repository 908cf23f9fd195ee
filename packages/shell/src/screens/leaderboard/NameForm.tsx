import { errorMessageOf, identity } from "@carom/storage";
import { Button, ErrorText, InlineForm, TextField } from "@carom/ui";
import { type ReactNode, useState } from "react";
import { m } from "#messages";

/** Asks for the player's name. What `onName` throws is shown. */
export function NameForm({ button, onName }: { button: string; onName: (name: string) => void }): ReactNode {
  const [name, setName] = useState(identity.get()?.name ?? "");
  const [errorText, setErrorText] = useState<string>();
  function submit(): void {
    try {
      onName(name);
      setErrorText(undefined);
    } catch (error) {
      setErrorText(`${errorMessageOf(error)}.`);
    }
  }
  return (
    <>
      <InlineForm action={submit}>
        <TextField label={m.your_name()} value={name} onChange={({ target }) => setName(target.value)} />
        <Button type="submit">{button}</Button>
      </InlineForm>
      <ErrorText>{errorText}</ErrorText>
    </>
  );
}
