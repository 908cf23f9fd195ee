import type { Run } from "@carom/scoring";
import { boardName, describeScore, hrefOf } from "@carom/shell";
import { ButtonLink, formatCount, Hint } from "@carom/ui";
import { type ReactNode, useMemo, useState } from "react";
import { m } from "#messages";
import { manifest } from "../manifest.ts";
import { isSkill, isTouchBoard, type Skill } from "../rules/boards.ts";
import cardStyles from "../ui/cards.module.css";
import { isTouchScreen } from "../ui/touch-screen.ts";
import { ProgressChart } from "./ProgressChart.tsx";
import styles from "./progress.module.css";
import { bestOn, dailyMediansOf, localDayOf, recentOf, runsOn, sensitivityChangesOf } from "./progress.ts";
import { RANK_NAMES } from "./rank-names.ts";
import { RANK_PLAYERS, rankOf } from "./ranks.ts";
import { type Trend, trendOf } from "./trend.ts";

/** After a longer break, the trend before it says nothing about today. */
const MAX_DAYS_AWAY = 30;

function describeTrend(trend: Trend, formatScore: (score: number) => string): string {
  if (trend.code === "tooFewDays") return m.trend_too_few({ count: trend.missing });
  if (trend.code === "noise") return m.trend_noise(trend);
  const values = { days: trend.days, change: formatScore(Math.max(1, Math.round(trend.perWeek))) };
  return trend.code === "better" ? m.trend_better(values) : m.trend_worse(values);
}

/** One segment for each rank, filled as far as the best score has got. */
function RankMeter({ skill, best }: { skill: Skill; best: number }): ReactNode {
  const { level, next, share } = rankOf(skill, best);
  return (
    <>
      <div className={styles.meter} aria-hidden>
        {RANK_PLAYERS.map((_, k) => (
          <i key={k} style={{ backgroundSize: `${k < level ? 100 : k === level ? 100 * share : 0}% 100%` }} />
        ))}
      </div>
      <p className={styles.scores}>
        <span>{m.progress_best({ score: formatCount(best) })}</span>
        {next !== undefined && (
          <span>{m.progress_next({ rank: RANK_NAMES[level + 1](), score: formatCount(next) })}</span>
        )}
      </p>
    </>
  );
}

function History({ board, best, runs }: { board: string; best: Run; runs: readonly Run[] }): ReactNode {
  const chart = useMemo(() => {
    const own = runsOn(board, runs);
    const medians = recentOf(dailyMediansOf(own));
    const isInChart = ({ day }: { day: number }): boolean =>
      day > medians[0].day && day <= medians[medians.length - 1].day;
    return {
      medians,
      // A finger has no sensitivity.
      changes: isTouchBoard(board) ? [] : sensitivityChangesOf(runs).filter(isInChart),
      formatScore: (score: number): string => describeScore(manifest, { ...own[0], score }).text,
    };
  }, [board, runs]);
  const [today] = useState(() => localDayOf(Date.now()));
  const daysAway = today - chart.medians[chart.medians.length - 1].day;
  const trend = trendOf(chart.medians, best.lowerIsBetter);
  return (
    <>
      {isSkill(board) ? (
        <RankMeter skill={board} best={best.score} />
      ) : (
        <p className={styles.scores}>{m.progress_best({ score: chart.formatScore(best.score) })}</p>
      )}
      <ProgressChart label={m.progress_chart({ drill: boardName(manifest, board) })} {...chart} />
      {daysAway > MAX_DAYS_AWAY && <Hint>{m.progress_away({ count: daysAway })}</Hint>}
      <p className={styles.trend} data-trend={trend.code} hidden={daysAway > MAX_DAYS_AWAY}>
        {describeTrend(trend, chart.formatScore)}
      </p>
    </>
  );
}

/** The progress on one board. A skill's board also has a rank. */
export function BoardCard({
  board,
  title,
  runs,
}: {
  board: string;
  title: string;
  runs: readonly Run[];
}): ReactNode {
  const best = bestOn(board, runs);
  const level = best && isSkill(board) ? rankOf(board, best.score).level : undefined;
  return (
    <section className={cardStyles.card}>
      <header className={styles.header}>
        <h2>{title}</h2>
        {level !== undefined && <strong data-ranked={level > 0}>{RANK_NAMES[level]()}</strong>}
      </header>
      {best ? (
        <History {...{ board, best, runs }} />
      ) : (
        <div className={styles.header}>
          <Hint>{m.progress_unplayed()}</Hint>
          {!isTouchScreen() && (
            <ButtonLink plain href={hrefOf({ name: "mode", game: manifest.id, mode: board })}>
              {m.progress_try()}
            </ButtonLink>
          )}
        </div>
      )}
    </section>
  );
}
