import { currentRoute, navigate, PageFrame, readHistoryState, writeHistoryState } from "@carom/shell";
import { randomId } from "@carom/storage";
import { Button, ButtonRow, confirm, ErrorText, Hint, TextField } from "@carom/ui";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import { m } from "#messages";
import { dataOf, routeOf } from "../pages.ts";
import { MAX_NAME_LENGTH, tidyName } from "../rules/setup.ts";
import { listDrills } from "../saved-drills.ts";
import { builtInRoutine } from "./built-in-routines.ts";
import { describeRoutine } from "./RoutineCard.tsx";
import { MAX_STEPS, ROUTINE_MODES, type Routine, type Step, stepSchema } from "./routine.ts";
import { deleteRoutine, readRoutine, saveRoutine } from "./routine-store.ts";
import styles from "./routines.module.css";
import { StepFields } from "./StepFields.tsx";

/** A routine that is being edited. It is kept in the history entry, so that a reload or Back finds it. */
type Draft = Routine & { id: string };

const DRAFT_KEY = "aim-trainer:routine-draft";
const draftSchema = v.object({ id: v.string(), name: v.string(), steps: v.array(stepSchema) });
const NEW_STEP: Step = { drill: { mode: "grid" }, repeats: 1 };

/** The routine in the address. A built-in one is edited as a copy. */
function openDraft(): Draft {
  const id = dataOf(currentRoute()).toLowerCase();
  const own = readRoutine(id);
  const fresh = own
    ? { ...own, id }
    : { id: randomId(), name: "", steps: builtInRoutine(id)?.steps ?? [NEW_STEP] };
  return readHistoryState(DRAFT_KEY, draftSchema) ?? fresh;
}

export function RoutineEditor(): ReactNode {
  const [draft, setDraft] = useState(openDraft);
  const [error, setError] = useState<string>();
  const { id, name, steps } = draft;
  const drills = [...ROUTINE_MODES.map((mode) => ({ mode })), ...listDrills()];
  const saved = readRoutine(id);

  function change(changes: Partial<Routine>): void {
    setDraft({ ...draft, ...changes });
    setError(undefined);
    writeHistoryState({ [DRAFT_KEY]: { ...draft, ...changes } });
  }

  function save(): void {
    const routine = { name: tidyName(name).slice(0, MAX_NAME_LENGTH), steps };
    if (routine.name === "") setError(m.editor_no_name());
    else if (steps.length === 0) setError(m.editor_no_steps());
    else if (saveRoutine(id, routine)) navigate(routeOf("routine", id));
    else setError(m.storage_refused());
  }

  async function remove(routine: Routine): Promise<void> {
    if (!(await confirm({ title: m.delete_title(routine), text: m.delete_text(), confirm: m.delete() })))
      return;
    deleteRoutine(id);
    navigate(routeOf("routines"));
  }

  return (
    <PageFrame
      title={saved ? m.routine_edit() : m.routine_new()}
      back={{ route: routeOf("routines"), label: m.routines_title() }}
    >
      <div className={styles.editor}>
        <TextField
          label={m.editor_name()}
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onChange={({ target }) => change({ name: target.value })}
        />
        <ol>
          {steps.map((step, k) => (
            <StepFields
              key={k}
              {...{ step, drills }}
              number={k + 1}
              onChange={(changed) => change({ steps: steps.with(k, changed) })}
              onMoveUp={
                k > 0 ? () => change({ steps: steps.toSpliced(k - 1, 2, step, steps[k - 1]) }) : undefined
              }
              onRemove={() => change({ steps: steps.toSpliced(k, 1) })}
            />
          ))}
        </ol>
        {steps.length < MAX_STEPS ? (
          <Button onClick={() => change({ steps: [...steps, NEW_STEP] })}>{m.editor_add()}</Button>
        ) : (
          <Hint>{m.editor_full({ max: MAX_STEPS })}</Hint>
        )}
        {steps.length > 0 && <strong>{describeRoutine(draft)}</strong>}
        <Hint>{m.editor_hint()}</Hint>
        <ErrorText>{error}</ErrorText>
        <ButtonRow>
          <Button primary onClick={save}>
            {m.save()}
          </Button>
          {saved && <Button onClick={() => void remove(saved)}>{m.delete()}</Button>}
        </ButtonRow>
      </div>
    </PageFrame>
  );
}
