import { Counter, formatCount, Icon, Stars, useObservable } from "@carom/ui";
import { Blocks, Crown, Flame, Gem, type IconNode, Rows3, Snowflake } from "lucide";
import type { ReactNode } from "react";
import { m } from "#messages";
import type { Puzzle } from "../rules/index.ts";
import { type Level, remainsOf, starsFor, startLevel } from "../rules/levels.ts";
import { bestScore } from "../view/best-score.ts";
import styles from "./hud.module.css";

const STREAK_PIPS = [1, 2, 3, 4, 5];

export interface HudState {
  score: number;
  ranked: boolean;
  streak: number;
  placed: number;
  over: boolean;
  /** The rest is given only in a level: what is left of its goal. */
  level?: Level;
  clears?: number;
  gems?: number;
  ice?: number;
}

export function hudStateOf({ score, rankedOn, streak, placed, over, level, goal }: Puzzle): HudState {
  return { score, ranked: rankedOn !== undefined, streak, placed, over, level, ...(goal && remainsOf(goal)) };
}

function StreakMeter({ streak }: { streak: number }): ReactNode {
  return (
    <span
      role="img"
      aria-label={m.hud_streak({ count: streak })}
      title={m.hud_streak({ count: streak })}
      className={styles.streak}
    >
      <Icon icon={Flame} size={14} />
      {STREAK_PIPS.map((pip) => (
        <i key={pip} data-lit={pip <= streak} />
      ))}
      {streak > STREAK_PIPS.length && streak}
    </span>
  );
}

function BestScore({ score }: { score: number }): ReactNode {
  const best = useObservable(bestScore);
  if (best === undefined) return null;
  return (
    <span className={styles.best} data-passed={score > best}>
      <Icon icon={Crown} size={14} role="img" aria-label={m.hud_best()} />
      {score > best ? m.hud_new_best() : formatCount(best)}
    </span>
  );
}

/** What is left of the goal and of a limit of pieces, and how many pieces earn the stars that are still within reach. */
function LevelHud({ level, hud, practice }: { level: Level; hud: HudState; practice?: boolean }): ReactNode {
  const total = remainsOf(startLevel(level).goal);
  const parts: [keyof typeof total, IconNode, string][] = [
    ["clears", Rows3, m.hud_clears_left()],
    ["gems", Gem, m.hud_gems_left()],
    ["ice", Snowflake, m.hud_ice_left()],
  ];
  const isSolved = parts.every(([part]) => hud[part] === 0);
  const stars = starsFor(level, hud.placed + Number(!isSolved));
  const canEarnStars = !practice && (isSolved || !hud.over);
  const most = canEarnStars ? level.stars.at(3 - stars) : undefined;
  return (
    <>
      <p className={styles.goal}>
        {parts.map(
          ([part, icon, label]) =>
            total[part] > 0 && (
              <span key={part}>
                <Icon icon={icon} size={24} role="img" aria-label={label} /> {hud[part]}
              </span>
            ),
        )}
        {level.limit !== undefined && (
          <span>
            <Icon icon={Blocks} size={24} role="img" aria-label={m.hud_pieces_left()} />{" "}
            {level.limit - hud.placed}
          </span>
        )}
      </p>
      <p className={styles.row}>
        {most === undefined
          ? m.hud_pieces({ count: hud.placed })
          : m.hud_pieces_of({ count: hud.placed, most })}
        {canEarnStars && <Stars count={stars} />}
      </p>
    </>
  );
}

/** The shell itself says that a `practice` run is unranked. */
export function Hud({ hud, practice }: { hud: HudState; practice?: boolean }): ReactNode {
  const { score, ranked, streak, level } = hud;
  if (level) return <LevelHud {...{ level, hud, practice }} />;
  return (
    <>
      <Counter value={score} />
      <p className={styles.row}>
        {ranked ? <BestScore score={score} /> : !practice && <span>{m.play_unranked()}</span>}
        <StreakMeter streak={streak} />
      </p>
    </>
  );
}
