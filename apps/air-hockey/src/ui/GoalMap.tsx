import type { Recording } from "@carom/engine";
import { PALETTE } from "@carom/ui";
import { type ReactNode, useMemo } from "react";
import { m } from "#messages";
import { goalsOf } from "../goals.ts";
import {
  BUMPER_RADIUS,
  CORNER_RADIUS,
  HALF_LENGTH,
  HALF_WIDTH,
  SEATS,
  STANDARD_TABLE,
  sideOf,
  type Table,
} from "../rules/table.ts";
import { TEAMS } from "../view/paint.ts";
import styles from "./results.module.css";

const MARGIN = 40;
/** A path of more points than this is drawn faintly, so that it doesn't hide the others. */
const MAX_PLAIN_POINTS = 5;

/** The table with the player's own goal on the left, a dot where each goal was shot from, and the way that it took. */
export function GoalMap({
  recording,
  table = STANDARD_TABLE,
  seat: ownSeat = 0,
}: {
  recording: Recording;
  table?: Table;
  seat?: number;
}): ReactNode {
  const goals = useMemo(() => goalsOf(recording), [recording]);
  if (goals.length === 0) return null;
  const [red, blue] = SEATS.map((seat) => goals.filter((goal) => goal.seat === seat).length);
  return (
    <figure className={styles.goalMap}>
      <figcaption>
        {goals.some(({ isOwnGoal }) => isOwnGoal) ? m.map_title_with_own_goals() : m.map_title()}
      </figcaption>
      <svg
        viewBox={`${-HALF_LENGTH - MARGIN} ${-HALF_WIDTH - MARGIN} ${2 * (HALF_LENGTH + MARGIN)} ${2 * (HALF_WIDTH + MARGIN)}`}
        role="img"
        aria-label={m.map_description({ red, blue })}
      >
        <g transform={`rotate(${ownSeat === 0 ? 90 : -90})`} fill="none" strokeWidth="10">
          <rect
            x={-HALF_WIDTH}
            y={-HALF_LENGTH}
            width={2 * HALF_WIDTH}
            height={2 * HALF_LENGTH}
            rx={CORNER_RADIUS}
            fill={PALETTE.white}
            stroke={PALETTE.ink}
          />
          <path d={`M${-HALF_WIDTH} 0H${HALF_WIDTH}`} stroke="#c3cbee" />
          {table.bumpers.map(({ x, y }) => (
            <circle key={x} cx={x} cy={y} r={BUMPER_RADIUS} fill="#f5b722" />
          ))}
          {SEATS.map((seat) => (
            <path
              key={seat}
              d={`M${-table.goalHalfWidths[seat]} ${HALF_LENGTH * sideOf(seat)}h${2 * table.goalHalfWidths[seat]}`}
              stroke={TEAMS[seat].colour}
              strokeWidth="44"
              strokeLinecap="round"
            />
          ))}
          {goals.map(({ ms, seat, path, isOwnGoal }) => (
            <g key={`${ms} ${path[0].x}`} stroke={TEAMS[seat].colour}>
              <polyline
                points={path.map(({ x, y }) => `${x},${y}`).join(" ")}
                opacity={path.length > MAX_PLAIN_POINTS ? 0.13 : 0.35}
              />
              <circle
                cx={path[0].x}
                cy={path[0].y}
                r="26"
                fill={isOwnGoal ? PALETTE.white : TEAMS[seat].colour}
              />
            </g>
          ))}
        </g>
      </svg>
    </figure>
  );
}
