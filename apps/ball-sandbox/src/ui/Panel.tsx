import { useLeaveGuard } from "@carom/shell";
import { confirm, lazyComponent, useObservable } from "@carom/ui";
import {
  ChartColumn,
  LayoutGrid,
  type LucideIcon,
  Rewind,
  RotateCcw,
  Save,
  Shuffle,
  SlidersHorizontal,
  StepForward,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { createPortal } from "react-dom";
import { m } from "#messages";
import type { SandboxController } from "../controller/sandbox-controller.ts";
import { IconButton } from "./IconButton.tsx";
import styles from "./panel.module.css";
import { ScenesPage } from "./ScenesPage.tsx";
import { SCENE_TEXT } from "./scene-text.ts";
import { hintOf, Toolbar } from "./Toolbar.tsx";

const BallInspector = lazyComponent(async () => (await import("./BallInspector.tsx")).BallInspector);
const PhysicsPage = lazyComponent(async () => (await import("./PhysicsPage.tsx")).PhysicsPage);
const PlotsPage = lazyComponent(async () => (await import("./PlotsPage.tsx")).PlotsPage);
const SavePage = lazyComponent(async () => (await import("./SavePage.tsx")).SavePage);
const ZoomButtons = lazyComponent(async () => (await import("./ZoomButtons.tsx")).ZoomButtons);

type PageId = "scenes" | "physics" | "plots" | "save";

const PAGES: { page: PageId; label: () => string; icon: LucideIcon }[] = [
  { page: "scenes", label: m.panel_scenes, icon: LayoutGrid },
  { page: "physics", label: m.panel_physics, icon: SlidersHorizontal },
  { page: "plots", label: m.panel_plots, icon: ChartColumn },
  { page: "save", label: m.panel_save, icon: Save },
];

const confirmLeave = (): Promise<boolean> =>
  confirm({
    title: m.leave_title(),
    text: m.leave_text(),
    confirm: m.leave_confirm(),
    cancel: m.leave_cancel(),
  });

/** In portrait the panel is below the playfield and an open page shrinks it, so pages can be closed. */
const isPortrait = (): boolean => matchMedia("(orientation: portrait)").matches;

/** The slowdown notice and the zoom buttons. */
function PlayfieldOverlay({ controller }: { controller: SandboxController }): ReactNode {
  const { zoom, slowdown } = useObservable(controller.readout);
  const { tool } = useObservable(controller.uiState);
  return (
    <>
      <p role="status" className={styles.slowdown}>
        {slowdown !== undefined && m.notice_slowdown({ percent: Math.max(1, Math.round(100 * slowdown)) })}
      </p>
      {(tool === "move" || zoom > 1) && <ZoomButtons controller={controller} />}
    </>
  );
}

export function Panel({ controller }: { controller: SandboxController }): ReactNode {
  const { base, selected, canRewind } = useObservable(controller.readout);
  const { tool } = useObservable(controller.uiState);
  const [openPage, setOpenPage] = useState<PageId | undefined>(isPortrait() ? undefined : "scenes");
  /** A phone has room for one sentence: on the tool or on the scene, whichever was picked last. */
  const [topic, setTopic] = useState<"tool" | "scene">("tool");
  useLeaveGuard(useObservable(controller.hasUnsavedChanges) ? confirmLeave : undefined);
  const visiblePage = selected ? undefined : openPage;

  function togglePage(page: PageId): void {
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
        <p className={styles.description}>{SCENE_TEXT[base].description()}</p>
        <p className={styles.hint}>{hintOf(tool)}</p>
      </div>
      <Toolbar controller={controller} onPick={() => setTopic("tool")} />
      <div className={styles.buttons}>
        {PAGES.map(({ page, label, icon }) => (
          <IconButton
            key={page}
            label={label()}
            icon={icon}
            aria-expanded={page === visiblePage}
            onClick={() => togglePage(page)}
          />
        ))}
        <IconButton
          label={m.panel_rewind()}
          icon={Rewind}
          disabled={!canRewind}
          onClick={() => controller.rewind()}
        />
        <IconButton label={m.panel_step()} icon={StepForward} onClick={() => controller.step()} />
        <IconButton
          label={base === "classic" ? m.panel_shuffle() : m.panel_restart()}
          icon={base === "classic" ? Shuffle : RotateCcw}
          onClick={() => controller.restart()}
        />
      </div>
      <div key={visiblePage === "physics" ? base : visiblePage} className={styles.page}>
        {selected && <BallInspector controller={controller} ball={selected} />}
        {visiblePage === "scenes" && <ScenesPage controller={controller} onOpen={onSceneOpened} />}
        {visiblePage === "physics" && <PhysicsPage controller={controller} />}
        {visiblePage === "plots" && <PlotsPage controller={controller} />}
        {visiblePage === "save" && <SavePage controller={controller} />}
      </div>
    </>
  );
}
