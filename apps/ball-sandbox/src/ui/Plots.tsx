import { Button, ButtonRow, download, useHost, useObserved } from "@carom/shell";
import { Download } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import type { Lab } from "../lab/lab.ts";
import type { Entry } from "../lab/logbook.ts";
import { formatBrief } from "./brief.ts";
import { mountChart } from "./chart.ts";
import { Histogram } from "./Histogram.tsx";
import styles from "./plots.module.css";

interface Line {
  label: string;
  colour: string;
  of: (entry: Entry) => number;
}

const [TEAL, ORANGE] = ["#1f9a94", "#e8642e"];
const ENERGY: Line[] = [
  { label: "kinetic", colour: ORANGE, of: ({ kinetic }) => kinetic },
  { label: "total", colour: TEAL, of: ({ kinetic, potential }) => kinetic + potential },
];
const MOMENTUM: Line[] = [
  { label: "right", colour: ORANGE, of: ({ momentumX }) => momentumX },
  { label: "down", colour: TEAL, of: ({ momentumY }) => momentumY },
];

function Chart({ lab, title, lines }: { lab: Lab; title: string; lines: Line[] }): ReactNode {
  const last = useObserved(lab.readout).entries.at(-1);
  const attach = useCallback(
    (host: HTMLElement, signal: AbortSignal) => {
      const show = mountChart(
        host,
        lines.map(({ colour }) => colour),
        signal,
      );
      const update = (): void => {
        const { entries } = lab.readout.get();
        show(
          entries.map(({ seconds }) => seconds),
          lines.map(({ of }) => entries.map(of)),
        );
      };
      update();
      signal.addEventListener("abort", lab.readout.subscribe(update));
    },
    [lab, lines],
  );
  return (
    <figure className={styles.plot}>
      <figcaption>
        {title}
        {lines.map(({ label, colour, of }) => (
          <span key={label}>
            <i style={{ background: colour }} /> {label} <b>{last && formatBrief(of(last))}</b>
          </span>
        ))}
      </figcaption>
      <div ref={useHost(attach)} className={styles.chart} />
    </figure>
  );
}

export function Plots({ lab }: { lab: Lab }): ReactNode {
  const { spread } = useObserved(lab.readout);
  const { logbook } = lab;
  return (
    <>
      {spread && <Histogram spread={spread} />}
      <Chart lab={lab} title="Energy" lines={ENERGY} />
      <Chart lab={lab} title="Momentum" lines={MOMENTUM} />
      <ButtonRow>
        <Button onClick={() => download("speeds.csv", logbook.spreadCsv(), "text/csv")}>
          <Download size={18} /> Speeds CSV
        </Button>
        <Button onClick={() => download("totals.csv", logbook.totalsCsv(), "text/csv")}>
          <Download size={18} /> Totals CSV
        </Button>
      </ButtonRow>
    </>
  );
}
