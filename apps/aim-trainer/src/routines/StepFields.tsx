import { Button, Icon, Select } from "@carom/ui";
import { ArrowUp, X } from "lucide";
import type { ReactNode } from "react";
import { m } from "#messages";
import { nameOf } from "../ui/text/drills.ts";
import { type Drill, MAX_REPEATS, type Step } from "./routine.ts";

interface StepFieldsProps {
  step: Step;
  /** From 1. */
  number: number;
  drills: readonly Drill[];
  onChange: (step: Step) => void;
  /** Absent for the first step. */
  onMoveUp?: () => void;
  onRemove: () => void;
}

const REPEATS = Array.from({ length: MAX_REPEATS }, (_, k) => ({ value: k + 1, label: String(k + 1) }));

const labelOf = (drill: Drill): string => (drill.mode === "custom" ? m.board_custom(drill) : nameOf(drill));

/** One row of the routine editor. */
export function StepFields({
  step,
  number,
  drills,
  onChange,
  onMoveUp,
  onRemove,
}: StepFieldsProps): ReactNode {
  const options = drills.map((drill) => ({ value: drill, label: labelOf(drill) }));
  // The step may hold a custom drill that came in a link, or that has been changed or deleted since.
  const known = options.find(({ value }) => JSON.stringify(value) === JSON.stringify(step.drill));
  const chosen = known ?? { value: step.drill, label: m.editor_unsaved_drill({ name: nameOf(step.drill) }) };
  return (
    <li>
      <Select
        label={m.editor_drill({ number })}
        options={known ? options : [...options, chosen]}
        value={chosen.value}
        onChange={(drill) => onChange({ ...step, drill })}
      />
      <Select
        label={m.editor_repeats()}
        options={REPEATS}
        value={step.repeats}
        onChange={(repeats) => onChange({ ...step, repeats })}
      />
      <Button aria-label={m.editor_move_up({ number })} aria-disabled={!onMoveUp} onClick={onMoveUp}>
        <Icon icon={ArrowUp} size={18} />
      </Button>
      <Button aria-label={m.editor_remove({ number })} onClick={onRemove}>
        <Icon icon={X} size={18} />
      </Button>
    </li>
  );
}
