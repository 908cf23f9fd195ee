import { headToHeadRecords, type Run } from "@carom/scoring";
import { playerName } from "@carom/shell";
import { Button, formatCount } from "@carom/ui";
import { type ReactNode, useState } from "react";
import { m } from "#messages";
import styles from "./pages.module.css";

/** One large race adds up to 31 rivals. */
const INITIAL_COUNT = 8;

/** The player's wins, losses and draws against each rival in one game's runs. */
export function HeadToHead({ runs }: { runs: readonly Run[] }): ReactNode {
  const [count, setCount] = useState(INITIAL_COUNT);
  const records = headToHeadRecords(runs);
  return (
    <>
      <table className={styles.rivals} aria-label={m.rivals_title()}>
        <thead>
          <tr>
            <th scope="col">{m.rivals_rival()}</th>
            <th scope="col">{m.rivals_won()}</th>
            <th scope="col">{m.rivals_lost()}</th>
            <th scope="col">{m.rivals_drawn()}</th>
          </tr>
        </thead>
        <tbody>
          {records.slice(0, count).map(({ rivalId, name, number, wins, losses, draws }) => (
            <tr key={rivalId}>
              <th scope="row">{playerName(name, number)}</th>
              <td>{formatCount(wins)}</td>
              <td>{formatCount(losses)}</td>
              <td>{formatCount(draws)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {records.length > count && <Button onClick={() => setCount(4 * count)}>{m.runs_show_more()}</Button>}
    </>
  );
}
