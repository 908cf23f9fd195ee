import { type CSSProperties, type ReactNode, useEffect } from "react";
import { type LeaveGuard, useLeaveGuard } from "../address.ts";
import type { Manifest } from "../manifest.ts";
import type { Phase } from "../run/scene.ts";
import { Bar, type BarProps } from "./Bar.tsx";
import { Cover } from "./Cover.tsx";
import styles from "./frame.module.css";
import { useHost } from "./host.ts";

interface CabinetProps extends Omit<BarProps, "children" | "paused"> {
  manifest: Manifest;
  phase: Phase;
  /** Takes over the playfield's element. It must stay the same function. */
  attach?: (host: HTMLElement, signal: AbortSignal) => void;
  /** Given while leaving would lose something: it asks, for the arrow and for the browser's Back. It must stay the same function. */
  confirmLeave?: LeaveGuard;
  howTo?: string;
  hud?: ReactNode;
  /** The number that a countdown shows. */
  count?: number;
  notice?: { id: number; message: string };
  /** What lies over the playfield. */
  overlay?: ReactNode;
  /** A sheet, beside the playfield or under it. */
  children?: ReactNode;
}

function leaveAlone(): void {}

/** The layout of any page of a game: top bar, playfield and sheet. A menu shows the game's cover. */
export function Cabinet(props: CabinetProps): ReactNode {
  const {
    manifest,
    phase,
    attach = leaveAlone,
    confirmLeave,
    howTo,
    hud,
    count,
    notice,
    overlay,
    children,
    ...bar
  } = props;
  const host = useHost(attach);
  const inPlay = phase === "countdown" || phase === "playing";
  useLeaveGuard(confirmLeave);
  // The button that had the focus is gone. A toy's tools stay, and keep it.
  useEffect(() => {
    if (inPlay && document.activeElement === document.body) host.current?.focus();
  }, [inPlay, host]);
  const colours: CSSProperties & Record<`--${string}`, string> = {
    "--ground": manifest.colour,
    "--on-ground": manifest.dark ? "var(--light)" : "var(--dark)",
  };
  return (
    <main className={styles.frame} data-phase={phase} style={colours}>
      <title>{`${manifest.title} · Carom`}</title>
      {phase !== "menu" && phase !== "over" && <h1 className="unseen">{manifest.title}</h1>}
      <Bar {...bar} paused={phase === "paused"}>
        {hud}
      </Bar>
      <div className={styles.stage}>
        <div
          ref={host}
          className={styles.layer}
          role="application"
          tabIndex={inPlay ? 0 : -1}
          aria-label={manifest.title}
          aria-description={howTo}
        />
        {phase === "menu" && <Cover manifest={manifest} className={styles.layer} />}
        {phase === "countdown" && (
          <div key={count} className={styles.count} role="timer">
            {count}
          </div>
        )}
        {overlay}
        <div role="status" className={styles.notice}>
          {notice && <p key={notice.id}>{notice.message}</p>}
        </div>
      </div>
      {children}
    </main>
  );
}
