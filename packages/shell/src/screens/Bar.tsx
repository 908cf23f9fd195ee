import { ArrowLeft, type LucideIcon, Maximize, Minimize, Pause, Play, Volume2, VolumeX } from "lucide-react";
import { type MouseEvent, type ReactNode, useSyncExternalStore } from "react";
import { keepFocus } from "../controls/Button.tsx";
import { useObserved } from "../observable.ts";
import { muted } from "../run/sounds.ts";
import styles from "./bar.module.css";

interface ToolProps {
  label: string;
  icon: LucideIcon;
  className: string;
  onClick: () => void;
}

function Tool({ label, icon: Icon, className, onClick }: ToolProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...{ className, onClick }}
      onMouseDown={keepFocus}
    >
      <Icon size={22} />
    </button>
  );
}

function watchFullscreen(onChange: () => void): () => void {
  document.addEventListener("fullscreenchange", onChange);
  return () => document.removeEventListener("fullscreenchange", onChange);
}

function Fullscreen(): ReactNode {
  const full = useSyncExternalStore(watchFullscreen, () => Boolean(document.fullscreenElement));
  // An iPhone, or a frame without the permission.
  if (!document.fullscreenEnabled) return null;
  const toggle = (): void =>
    void (full ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  const label = full ? "Exit fullscreen" : "Fullscreen";
  return (
    <Tool label={label} icon={full ? Minimize : Maximize} className={styles.fullscreen} onClick={toggle} />
  );
}

export interface BarProps {
  /** Where the arrow leads, and what it is called. */
  home: string | undefined;
  homeLabel?: string;
  /** Called in place of leaving, to ask first. */
  onHome?: () => void;
  paused: boolean;
  /** Absent when there is nothing to pause. */
  onPause?: () => void;
  /** The game's HUD. */
  children: ReactNode;
}

export function Bar({
  home,
  homeLabel = "Back to the hub",
  onHome,
  paused,
  onPause,
  children,
}: BarProps): ReactNode {
  const silent = useObserved(muted);
  function leave(event: MouseEvent): void {
    if (onHome) event.preventDefault();
    onHome?.();
  }
  return (
    <header className={styles.bar}>
      {home !== undefined && (
        <a href={home} className={styles.back} aria-label={homeLabel} title={homeLabel} onClick={leave}>
          <ArrowLeft size={24} />
        </a>
      )}
      <div className={styles.hud}>{children}</div>
      <Tool
        label={silent ? "Unmute" : "Mute"}
        icon={silent ? VolumeX : Volume2}
        className={styles.mute}
        onClick={() => muted.set(!silent)}
      />
      <Fullscreen />
      {onPause && (
        <Tool
          label={paused ? "Continue" : "Pause"}
          icon={paused ? Play : Pause}
          className={styles.pause}
          onClick={onPause}
        />
      )}
    </header>
  );
}
