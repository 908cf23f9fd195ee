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
import type { SandboxController } from "../controller/sandbox-controller.ts";
import { SCENES } from "../rules/scenes.ts";
import { IconButton } from "./IconButton.tsx";
import styles from "./panel.module.css";
import { ScenesPage } from "./ScenesPage.tsx";
import { hintOf, Toolbar } from "./Toolbar.tsx";

const BallInspector = later(async () => (await import("./BallInspector.tsx")).BallInspector);
const PhysicsPage = later(async () => (await import("./PhysicsPage.tsx")).PhysicsPage);
const PlotsPage = later(async () => (await import("./PlotsPage.tsx")).PlotsPage);
const SavePage = later(async () => (await import("./SavePage.tsx")).SavePage);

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

/** In portrait the panel is below the playfield and an open page shrinks it, so pages can be closed. */
const isPortrait = (): boolean => matchMedia("(orientation: portrait)").matches;

/** The slowdown notice and the zoom buttons. */
function PlayfieldOverlay({ controller }: { controller: SandboxController }): ReactNode {
  const { zoom, slowdown } = useObserved(controller.readout);
  const { tool } = useObserved(controller.uiState);
  return (
    <>
      <p role="status" className={styles.slowdown}>
        {slowdown !== undefined &&
          `Time runs at ${Math.max(1, Math.round(100 * slowdown))}%: this machine can't keep up`}
      </p>
      {(tool === "move" || zoom > 1) && (
        <div className={styles.zoom}>
          <IconButton label="In" icon={ZoomIn} onClick={() => controller.panZoom.zoomBy(ZOOM_STEP)} />
          <IconButton
            label="Out"
            icon={ZoomOut}
            disabled={zoom === 1}
            onClick={() => controller.panZoom.zoomBy(1 / ZOOM_STEP)}
          />
          <IconButton
            label="Fit"
            icon={Scan}
            disabled={zoom === 1}
            onClick={() => controller.panZoom.zoomBy(0)}
          />
        </div>
      )}
    </>
  );
}

export function Panel({ controller }: { controller: SandboxController }): ReactNode {
  const { base, selected, canRewind } = useObserved(controller.readout);
  const { tool } = useObserved(controller.uiState);
  const [openPage, setOpenPage] = useState(isPortrait() ? undefined : "Scenes");
  /** A phone has room for one sentence: on the tool or on the scene, whichever was picked last. */
  const [topic, setTopic] = useState<"tool" | "scene">("tool");
  useLeaveGuard(useObserved(controller.hasUnsavedChanges) ? confirmLeave : undefined);
  const visiblePage = selected ? undefined : openPage;

  function togglePage(page: string): void {
    controller.updateUiState({ selected: undefined });
    setOpenPage(page === visiblePage && isPortrait() ? undefined : page);
  }

  function onSceneOpened(): void {
    setTopic("scene");
    if (isPortrait()) setOpenPage(undefined);
  }

  return (
    <>
      {createPortal(<PlayfieldOverlay controller={controller} />, controller.stage.host)}
      <div className={styles.captions} data-topic={selected || visiblePage ? "none" : topic}>
        <p className={styles.description}>{SCENES[base].watch}</p>
        <p className={styles.hint}>{hintOf(tool)}</p>
      </div>
      <Toolbar controller={controller} onPick={() => setTopic("tool")} />
      <div className={styles.buttons}>
        {PAGES.map(({ page, icon }) => (
          <IconButton
            key={page}
            label={page}
            icon={icon}
            aria-expanded={page === visiblePage}
            onClick={() => togglePage(page)}
          />
        ))}
        <IconButton label="Rewind" icon={Rewind} disabled={!canRewind} onClick={() => controller.rewind()} />
        <IconButton label="Step" icon={StepForward} onClick={() => controller.step()} />
        <IconButton
          label={base === "classic" ? "Shuffle" : "Restart"}
          icon={base === "classic" ? Shuffle : RotateCcw}
          onClick={() => controller.restart()}
        />
      </div>
      <div key={visiblePage === "Physics" ? base : visiblePage} className={styles.page}>
        {selected && <BallInspector controller={controller} ball={selected} />}
        {visiblePage === "Scenes" && <ScenesPage controller={controller} onOpen={onSceneOpened} />}
        {visiblePage === "Physics" && <PhysicsPage controller={controller} />}
        {visiblePage === "Plots" && <PlotsPage controller={controller} />}
        {visiblePage === "Save" && <SavePage controller={controller} />}
      </div>
    </>
  );
}
