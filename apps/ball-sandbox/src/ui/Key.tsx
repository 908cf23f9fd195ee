import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import styles from "./panel.module.css";

/** An icon over a word. */
export function Key({
  label,
  icon: Icon,
  ...props
}: ComponentProps<"button"> & { label: string; icon: LucideIcon }): ReactNode {
  return (
    <button type="button" className={styles.key} {...props}>
      <Icon size={21} />
      {label}
    </button>
  );
}
