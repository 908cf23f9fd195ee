import { m } from "#messages";
import { modes } from "../modes.ts";
import { SKILL_MODES, type Skill } from "../rules/boards.ts";
import type { ROUTINE_MODES, Routine, Step } from "./routine.ts";

const step = (mode: (typeof ROUTINE_MODES)[number], repeats: number): Step => ({ drill: { mode }, repeats });

/** By id. They take 5, 10 and 20 minutes, and the first also works by touch. */
export const listedRoutines = (): Map<string, Routine> =>
  new Map([
    [
      "warm-up",
      {
        name: m.routine_warm_up(),
        steps: [
          step("grid", 1),
          step("tracking", 2),
          step("flick", 1),
          step("precision", 2),
          step("reaction", 1),
        ],
      },
    ],
    [
      "all-round",
      { name: m.routine_all_round(), steps: SKILL_MODES.map((skill, k) => step(skill, k % 2 === 0 ? 2 : 1)) },
    ],
    ["full-session", { name: m.routine_full_session(), steps: SKILL_MODES.map((skill) => step(skill, 3)) }],
  ]);

export const focusIdOf = (skill: Skill): string => `focus-${skill}`;

/** Clicking, tracking or switching. */
const kindOf = (skill: Skill): string => skill.split("-")[1];

/** Ten minutes on one skill, with a change to the other skill of its kind in the middle. */
function focusRoutineOf(skill: Skill): Routine {
  const sibling = SKILL_MODES.find((other) => other !== skill && kindOf(other) === kindOf(skill)) ?? skill;
  return {
    name: m.routine_focus({ skill: modes[skill].label }),
    steps: [step(skill, 4), step(sibling, 2), step(skill, 3)],
  };
}

export function builtInRoutine(id: string): Routine | undefined {
  const skill = SKILL_MODES.find((each) => focusIdOf(each) === id);
  return skill ? focusRoutineOf(skill) : listedRoutines().get(id);
}
