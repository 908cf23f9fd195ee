import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import styles from "./panel.module.css";

/** A button with an icon above its label. */
export function IconButton({
  label,
  icon: Icon,
  ...props
}: ComponentProps<"button"> & { label: string; icon: LucideIcon }): ReactNode {
  return (
    <button type="button" className={styles.iconButton} {...props}>
      <Icon size={21} />
      {label}
    </button>
  );
}
