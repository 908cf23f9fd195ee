import type { ComponentType, ReactNode } from "react";
import { m } from "#messages";
import { ErrorText } from "./controls/text.tsx";
import { useAsync } from "./hooks/use-async.ts";

/** A component that is downloaded when it is first shown. React's `lazy` would hold its fallback for 300 ms. */
export function lazyComponent<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return function LazyComponent(props: Props): ReactNode {
    const { value: Loaded, error } = useAsync(load);
    if (Loaded) return <Loaded {...props} />;
    return error === undefined ? null : <ErrorText>{m.load_failed()}</ErrorText>;
  };
}
