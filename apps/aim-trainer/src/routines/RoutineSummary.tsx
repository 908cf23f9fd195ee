import { describeScore, hrefOf, useRuns } from "@carom/shell";
import { ButtonLink, formatCount, Heading, Hint } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { manifest } from "../manifest.ts";
import { routeOf } from "../pages.ts";
import { nameOf } from "../ui/text/drills.ts";
import { type Comparison, compareRoutine, RECENT_RUNS } from "./comparison.ts";
import { drillsOf, type Routine } from "./routine.ts";
import styles from "./routines.module.css";

const NONE = "–";

/** In whole percent, as it is shown. */
const percentOf = ({ change }: Comparison): number | undefined =>
  change === undefined ? undefined : Math.round(100 * change);

function formatChange(percent: number | undefined): string {
  if (percent === undefined) return NONE;
  const sign = percent > 0 ? "+" : percent < 0 ? "−" : "";
  return sign + m.unit_percent({ value: formatCount(Math.abs(percent)) });
}

function ComparisonRow({ comparison }: { comparison: Comparison }): ReactNode {
  const { drill, run, score, recent, isNewBest } = comparison;
  const percent = percentOf(comparison);
  const format = (value: number | undefined): string =>
    value === undefined ? NONE : describeScore(manifest, { ...run, score: value }).text;
  return (
    <tr>
      <th scope="row">
        {nameOf(drill)}
        {isNewBest && <mark>{m.summary_new_best()}</mark>}
      </th>
      <td>
        <b>{format(score)}</b>
      </td>
      <td>{format(recent)}</td>
      <td data-better={(percent ?? 0) > 0}>{formatChange(percent)}</td>
    </tr>
  );
}

/** The end of a routine: each drill's score beside the player's recent ones. */
export function RoutineSummary({
  routine,
  runIds,
}: {
  routine: Routine;
  runIds: readonly string[];
}): ReactNode {
  const runs = useRuns(manifest);
  if (!runs) return null;
  const comparisons = compareRoutine(drillsOf(routine), runIds, runs);
  const percents = comparisons.flatMap((each) => percentOf(each) ?? []);
  const better = percents.filter((percent) => percent > 0).length;
  return (
    <>
      <Heading title={routine.name}>
        {percents.length > 0 ? m.summary_better({ better, count: percents.length }) : m.summary_first()}
      </Heading>
      <table className={styles.comparison}>
        <thead>
          <tr>
            <th scope="col">{m.menu_drill()}</th>
            <th scope="col">{m.summary_now()}</th>
            <th scope="col">{m.summary_recent()}</th>
            <th scope="col">{m.summary_change()}</th>
          </tr>
        </thead>
        <tbody>
          {comparisons.map((comparison) => (
            <ComparisonRow key={comparison.run.id} comparison={comparison} />
          ))}
        </tbody>
      </table>
      <Hint>{m.summary_hint({ count: RECENT_RUNS })}</Hint>
      <ButtonLink plain href={hrefOf(routeOf("progress"))}>
        {m.progress_title()}
      </ButtonLink>
    </>
  );
}
