import type { ComponentType, ReactNode } from "react";
import { useAnswer } from "./answer.ts";
import { Fault } from "./screens/sheets.tsx";

/** A component that is downloaded when it is first shown. Unlike `lazy`, it appears as soon as it is there. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return function Later(props: Props): ReactNode {
    const { value: Part, fault } = useAnswer(load);
    return Part ? (
      <Part {...props} />
    ) : (
      <Fault>{fault && "This can't be loaded. Check the connection, and reload."}</Fault>
    );
  };
}
