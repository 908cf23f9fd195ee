import { useAttachedElement } from "@carom/ui";
import { type CSSProperties, type ReactNode, useEffect } from "react";
import { m } from "#messages";
import { useLeaveGuard } from "../hooks.ts";
import type { CoverArt, Manifest } from "../manifest.ts";
import type { LeaveGuard } from "../navigation.ts";
import type { Notice, Phase } from "../runtime/screen-state.ts";
import { Cover } from "./Cover.tsx";
import styles from "./game-layout.module.css";
import { TopBar, type TopBarProps } from "./TopBar.tsx";

interface GameLayoutProps extends Omit<TopBarProps, "children" | "paused"> {
  manifest: Manifest;
  /** The tab's title, if it is not the game's. */
  title?: string;
  /** The picture on the menu, if it is not the manifest's. */
  cover?: CoverArt;
  phase: Phase;
  /** Takes over the playfield's element. It must stay the same function. */
  attach?: (host: HTMLElement, signal: AbortSignal) => void;
  /** Given while leaving would lose something. It is asked before the top bar's arrow or the browser's Back. It must stay the same function. */
  confirmLeave?: LeaveGuard;
  howTo?: string;
  hud?: ReactNode;
  /** The number that a countdown shows. */
  count?: number;
  notice?: Notice;
  /** What lies over the playfield. */
  overlay?: ReactNode;
  /** A sheet, beside the playfield or under it. */
  children?: ReactNode;
}

function attachNothing(): void {}

/** The layout of any page of a game: top bar, playfield and sheet. A menu shows the game's cover. */
export function GameLayout(props: GameLayoutProps): ReactNode {
  const {
    manifest,
    title = manifest.title,
    cover,
    phase,
    attach = attachNothing,
    confirmLeave,
    howTo,
    hud,
    count,
    notice,
    overlay,
    children,
    ...bar
  } = props;
  const host = useAttachedElement(attach);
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
    <main className={styles.layout} data-phase={phase} style={colours}>
      <title>{m.page_title({ title })}</title>
      {phase !== "menu" && phase !== "over" && <h1 className="visually-hidden">{manifest.title}</h1>}
      <TopBar {...bar} paused={phase === "paused"}>
        {hud}
      </TopBar>
      <div className={styles.stage}>
        <div
          ref={host}
          className={styles.layer}
          role="application"
          tabIndex={inPlay ? 0 : -1}
          aria-label={manifest.title}
          aria-description={howTo}
        />
        {phase === "menu" && <Cover manifest={manifest} art={cover} className={styles.layer} />}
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
