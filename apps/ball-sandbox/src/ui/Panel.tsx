import { confirm, later, useLeaveGuard, useObserved } from "@carom/shell";
import {
  ChartColumn,
  LayoutGrid,
  type LucideIcon,
  Rewind,
  RotateCcw,
  Save,
  Scan,
  Shuffle,
  SlidersHorizontal,
  StepForward,
  ZoomIn,
  ZoomOut,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { createPortal } from "react-dom";
import type { Lab } from "../lab/lab.ts";
import { SCENES } from "../rules/scenes.ts";
import { Key } from "./Key.tsx";
import styles from "./panel.module.css";
import { Scenes } from "./Scenes.tsx";
import { hintFor, Toolbox } from "./Toolbox.tsx";

const Inspector = later(async () => (await import("./Inspector.tsx")).Inspector);
const Physics = later(async () => (await import("./Physics.tsx")).Physics);
const Plots = later(async () => (await import("./Plots.tsx")).Plots);
const Files = later(async () => (await import("./Files.tsx")).Files);

const PAGES: { page: string; icon: LucideIcon }[] = [
  { page: "Scenes", icon: LayoutGrid },
  { page: "Physics", icon: SlidersHorizontal },
  { page: "Plots", icon: ChartColumn },
  { page: "Save", icon: Save },
];
const ZOOM_STEP = 1.6;

const confirmLeave = (): Promise<boolean> =>
  confirm({
    title: "Leave this scene?",
    text: "What you have built is not saved.",
    confirm: "Leave",
    cancel: "Stay",
  });

/** Where the panel lies under the playfield, an open page takes room from it. */
const isBelow = (): boolean => matchMedia("(orientation: portrait)").matches;

/** What floats over the playfield: the zoom's buttons, and word of slow time. */
function Corners({ lab }: { lab: Lab }): ReactNode {
  const { zoom, slowedTo } = useObserved(lab.readout);
  const { tool } = useObserved(lab.choices);
  return (
    <>
      <p role="status" className={styles.slow}>
        {slowedTo !== undefined &&
          `Time runs at ${Math.max(1, Math.round(100 * slowedTo))}%: this machine can't keep up`}
      </p>
      {(tool === "move" || zoom > 1) && (
        <div className={styles.zoom}>
          <Key label="In" icon={ZoomIn} onClick={() => lab.lens.zoomBy(ZOOM_STEP)} />
          <Key
            label="Out"
            icon={ZoomOut}
            disabled={zoom === 1}
            onClick={() => lab.lens.zoomBy(1 / ZOOM_STEP)}
          />
          <Key label="Fit" icon={Scan} disabled={zoom === 1} onClick={() => lab.lens.zoomBy(0)} />
        </div>
      )}
    </>
  );
}

export function Panel({ lab }: { lab: Lab }): ReactNode {
  const { base, selected, canRewind } = useObserved(lab.readout);
  const { tool } = useObserved(lab.choices);
  const [open, setOpen] = useState(isBelow() ? undefined : "Scenes");
  /** A phone has room for one sentence: on the tool or on the scene, whichever was picked last. */
  const [topic, setTopic] = useState<"tool" | "scene">("tool");
  useLeaveGuard(useObserved(lab.unsaved) ? confirmLeave : undefined);
  const shown = selected ? undefined : open;

  function turnTo(page: string): void {
    lab.choose({ selected: undefined });
    setOpen(page === shown && isBelow() ? undefined : page);
  }

  function afterOpening(): void {
    setTopic("scene");
    if (isBelow()) setOpen(undefined);
  }

  return (
    <>
      {createPortal(<Corners lab={lab} />, lab.stage.host)}
      <div className={styles.words} data-topic={selected || shown ? "none" : topic}>
        <p className={styles.watch}>{SCENES[base].watch}</p>
        <p className={styles.hint}>{hintFor(tool)}</p>
      </div>
      <Toolbox lab={lab} onPick={() => setTopic("tool")} />
      <div className={styles.pages}>
        {PAGES.map(({ page, icon }) => (
          <Key
            key={page}
            label={page}
            icon={icon}
            aria-expanded={page === shown}
            onClick={() => turnTo(page)}
          />
        ))}
        <Key label="Rewind" icon={Rewind} disabled={!canRewind} onClick={() => lab.rewind()} />
        <Key label="Step" icon={StepForward} onClick={() => lab.step()} />
        <Key
          label={base === "classic" ? "Shuffle" : "Restart"}
          icon={base === "classic" ? Shuffle : RotateCcw}
          onClick={() => lab.restart()}
        />
      </div>
      <div key={shown === "Physics" ? base : shown} className={styles.page}>
        {selected && <Inspector lab={lab} ball={selected} />}
        {shown === "Scenes" && <Scenes lab={lab} onOpen={afterOpening} />}
        {shown === "Physics" && <Physics lab={lab} />}
        {shown === "Plots" && <Plots lab={lab} />}
        {shown === "Save" && <Files lab={lab} />}
      </div>
    </>
  );
}
