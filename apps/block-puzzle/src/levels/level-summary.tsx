import type { Summary } from "@carom/shell";
import { Hint, Stars } from "@carom/ui";
import { m } from "#messages";
import { type Puzzle, rules } from "../rules/index.ts";
import { LEVELS, starsFor } from "../rules/levels.ts";
import styles from "../ui/puzzle.module.css";
import { LEVELS_HREF, levelHrefOf } from "./level-routes.ts";
import { describeGoal } from "./level-text.ts";
import { StarLimits } from "./StarLimits.tsx";

/** The results of a level. `number` counts from 1. A run from a link is `practice`, and earns no stars. */
export function levelSummaryOf(puzzle: Puzzle, number: number, practice = false): Summary {
  const [level, caption] = [LEVELS[number - 1], m.level_name({ number })];
  if (rules.status(puzzle).incomplete) {
    const headline = puzzle.placed === level.limit ? m.play_out_of_pieces() : m.level_no_room();
    return {
      caption,
      headline,
      figures: [],
      award: <StarLimits level={level} />,
      details: (
        <Hint>
          {describeGoal(level)} {m.level_same_pieces()}
        </Hint>
      ),
    };
  }
  const solved = { caption, headline: m.level_pieces({ count: puzzle.placed }), figures: [] };
  if (practice) return { ...solved, next: { label: m.level_play_for_stars(), href: levelHrefOf(number) } };
  const stars = starsFor(level, puzzle.placed);
  return {
    ...solved,
    stars,
    award: (
      <>
        <p className={styles.levelStars}>
          <Stars count={stars} animated />
        </p>
        <StarLimits level={level} />
      </>
    ),
    next:
      number < LEVELS.length
        ? { label: m.level_next(), href: levelHrefOf(number + 1) }
        : { label: m.levels_all(), href: LEVELS_HREF },
  };
}
