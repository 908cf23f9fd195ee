import { m } from "#messages";
import { LEVELS, type Level, remainsOf, startLevel } from "../rules/levels.ts";

/** Each idea is explained in the first level that has it. */
const IDEAS: [(level: Level) => boolean, () => string][] = [
  [() => true, m.idea_lines],
  [({ board }) => board.includes("g"), m.idea_gems],
  [({ board }) => board.includes("i"), m.idea_ice],
  [({ maxCells }) => maxCells === 5, m.idea_big_pieces],
  [({ limit }) => limit !== undefined, m.idea_limit],
  [({ board }) => board.includes("G"), m.idea_gems_in_ice],
];

export const newIdeasOf = (level: Level): string[] =>
  IDEAS.filter(([hasIdea]) => LEVELS.find(hasIdea) === level).map(([, explain]) => explain());

export function describeGoal(level: Level): string {
  const { clears, gems, ice } = remainsOf(startLevel(level).goal);
  const sentences = [
    clears > 0 && m.goal_clears({ count: clears }),
    gems > 0 && m.goal_gems({ count: gems }),
    ice > 0 && m.goal_ice(),
    level.limit !== undefined && m.goal_limit({ count: level.limit }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A level's goal, after any idea that is new in it. */
export const describeLevel = (level: Level): string => [...newIdeasOf(level), describeGoal(level)].join(" ");
