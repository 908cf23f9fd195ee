import { Button, formatNumber, Hint, useObservable } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { findSensitivity } from "../analysis/sensitivity-finding.ts";
import type { DrillState } from "../rules/index.ts";
import { SENSITIVITY_FACTORS } from "../rules/sensitivity-trials.ts";
import { aimSettings, changeAimSettings, sensitivityFor } from "../view/aim-settings.ts";
import { BarChart } from "./BarChart.tsx";
import styles from "./run-analysis.module.css";
import { formatTrialCm } from "./text/results.ts";
import { SOURCE_LABELS } from "./text/sources.ts";

const OWN_LEVEL = SENSITIVITY_FACTORS.indexOf(1);

function UseSensitivity({ cmPerTurn, level }: { cmPerTurn: number; level: number }): ReactNode {
  const settings = useObservable(aimSettings);
  const { source } = settings;
  const sensitivity = sensitivityFor(settings, source, cmPerTurn / SENSITIVITY_FACTORS[level]);
  const [cm, isInUse] = [formatTrialCm(cmPerTurn, level), sensitivity === settings.sensitivity];
  return (
    <>
      <Button aria-disabled={isInUse} onClick={() => changeAimSettings({ sensitivity })}>
        {isInUse ? m.finder_in_use({ cm }) : m.finder_use({ cm })}
      </Button>
      {source !== "cm/360" && (
        <Hint>
          {m.finder_in_game({
            game: SOURCE_LABELS[source](),
            sensitivity,
            dpi: formatNumber(settings.dpi, 0),
          })}
        </Hint>
      )}
    </>
  );
}

/** What the sensitivity trials found, with the throughput at each sensitivity. */
export function SensitivityResult({ drill, cmPerTurn }: { drill: DrillState; cmPerTurn: number }): ReactNode {
  const finding = findSensitivity(drill);
  if (finding.code === "unfinished") return <Hint>{m.finder_unfinished()}</Hint>;
  if (finding.code === "tooFewHits") return <Hint>{m.finder_too_few_hits()}</Hint>;
  const range = finding.code === "best" ? finding : undefined;
  const isBest = (level: number): boolean => !range || (level >= range.from && level <= range.to);
  const own = formatTrialCm(cmPerTurn, OWN_LEVEL);
  const suggested = range && !isBest(OWN_LEVEL) ? range.best : undefined;
  const isAtEdge = suggested === 0 || suggested === SENSITIVITY_FACTORS.length - 1;
  const verdict = !range
    ? m.finder_keep_no_difference
    : suggested === undefined
      ? m.finder_keep
      : m.finder_change;
  const bars = finding.throughputs.map((value, level) => ({
    label: formatTrialCm(cmPerTurn, level),
    value,
    digits: 2,
    isFaint: !isBest(level),
  }));
  return (
    <>
      <p className={styles.advice}>
        {verdict({ cm: own })} {isAtEdge && m.finder_edge()}
      </p>
      <BarChart title={m.finder_chart()} bars={bars.toReversed()} />
      {suggested !== undefined && <UseSensitivity cmPerTurn={cmPerTurn} level={suggested} />}
    </>
  );
}
