import { useObservable } from "@carom/ui";
import { Droplets, Eraser, Expand, Hand, type LucideIcon, Magnet, Move, Pencil } from "lucide-react";
import type { ReactNode } from "react";
import type { SandboxController, Tool } from "../controller/sandbox-controller.ts";
import { IconButton } from "./IconButton.tsx";
import styles from "./panel.module.css";

const TOOLS: { tool: Tool; label: string; icon: LucideIcon; hint: string }[] = [
  {
    tool: "throw",
    label: "Throw",
    icon: Hand,
    hint: "Drag a ball to throw it. Tap one to edit it, or a gap to add one.",
  },
  { tool: "pour", label: "Pour", icon: Droplets, hint: "Hold to pour balls." },
  { tool: "wall", label: "Wall", icon: Pencil, hint: "Drag to draw a wall." },
  { tool: "erase", label: "Erase", icon: Eraser, hint: "Rub out balls and walls." },
  { tool: "attract", label: "Attract", icon: Magnet, hint: "Hold to draw balls in." },
  { tool: "repel", label: "Repel", icon: Expand, hint: "Hold to push balls away." },
  { tool: "move", label: "Zoom", icon: Move, hint: "Pinch or scroll to zoom, and drag to pan." },
];

export function hintOf(tool: Tool): string | undefined {
  return TOOLS.find((each) => each.tool === tool)?.hint;
}

export function Toolbar({
  controller,
  onPick,
}: {
  controller: SandboxController;
  onPick: () => void;
}): ReactNode {
  const activeTool = useObservable(controller.uiState).tool;
  return (
    <div role="toolbar" aria-label="Tool" className={styles.tools}>
      {TOOLS.map(({ tool, label, icon, hint }) => (
        <IconButton
          key={tool}
          {...{ label, icon }}
          title={hint}
          aria-pressed={tool === activeTool}
          onClick={() => {
            controller.updateUiState({ tool, selected: undefined });
            onPick();
          }}
        />
      ))}
    </div>
  );
}
