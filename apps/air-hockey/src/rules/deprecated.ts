import { SKILLS, type Skill } from "./computer-skills.ts";
import type { Setup } from "./setup.ts";

export {
  /** @deprecated Use `createComputer`. */
  createComputer as computer,
} from "./computer.ts";

type Opponents = Record<Setup["level"], Skill & { name: string; style: string }>;

// The English text is part of the released value. No screen shows this copy of it.
const createOpponents = (): Opponents => ({
  1: { name: "Rookie", style: "Rookie taps gently, and wanders after the puck.", ...SKILLS[1] },
  2: {
    name: "Slugger",
    style: "Slugger stands well forward, and hits everything straight back.",
    ...SKILLS[2],
  },
  3: { name: "Banker", style: "Banker sits deep, and comes at you off the rails.", ...SKILLS[3] },
  4: {
    name: "Ace",
    style: "Ace walks the puck up, and fires through whatever you leave open.",
    ...SKILLS[4],
  },
});

/** @deprecated Use `SKILLS`, which has the same numbers and no text. */
export const OPPONENTS: Opponents = /* @__PURE__ */ createOpponents();
