import { Button, ErrorText, InlineForm, TextField } from "@carom/ui";
import { type ReactNode, type SyntheticEvent, useState } from "react";
import { m } from "#messages";
import { changeAimSettings } from "../view/aim-settings.ts";
import {
  type CodeProblem,
  CrosshairCodeError,
  MAX_CODE_LENGTH,
  parseValorantCode,
} from "../view/valorant-code.ts";

function describeProblem(problem: CodeProblem): string {
  switch (problem.code) {
    case "tooLong":
      return m.code_too_long({ max: MAX_CODE_LENGTH });
    case "badStart":
      return m.code_bad_start();
    case "noValue":
      return m.code_no_value(problem);
    case "notANumber":
      return m.code_not_a_number(problem);
    case "badColour":
      return m.code_bad_colour(problem);
    case "outOfRange":
      return m.code_out_of_range(problem);
    default:
      problem.code satisfies "invisible";
      return m.code_invisible();
  }
}

/** Takes a pasted Valorant crosshair code. A code that is refused changes nothing. */
export function ValorantCodeForm(): ReactNode {
  const [code, setCode] = useState("");
  const [outcome, setOutcome] = useState<{ error?: string }>();

  function importCode(event: SyntheticEvent): void {
    event.preventDefault();
    try {
      const { cross, colour } = parseValorantCode(code);
      changeAimSettings({ crosshair: "cross", cross, crosshairColour: colour });
      setOutcome({});
    } catch (error) {
      if (!(error instanceof CrosshairCodeError)) throw error;
      setOutcome({ error: describeProblem(error.problem) });
    }
  }

  return (
    <>
      <InlineForm onSubmit={importCode}>
        <TextField
          label={m.code_label()}
          spellCheck={false}
          value={code}
          onChange={({ target }) => {
            setCode(target.value);
            setOutcome(undefined);
          }}
        />
        <Button type="submit">{outcome && !outcome.error ? m.code_imported() : m.code_import()}</Button>
      </InlineForm>
      <ErrorText>{outcome?.error}</ErrorText>
    </>
  );
}
