import { Component, type ReactNode } from "react";
import { Button } from "./button";
import { LoadError, WhileLoading } from "./lazy";
import { Failed, Waiting } from "./states";

type Props = {
  children: ReactNode;
  waiting?: ReactNode;
  /** For a part that has no place of its own in which to say that it failed. */
  onFault?: (error: Error) => void;
};

export const RELOAD = { label: "Reload the page", perform: (): void => location.reload() };

/** Keeps a part of the page that is still loading, or has a fault, from taking the rest with it. */
export class Boundary extends Component<Props, { error?: Error }> {
  state: { error?: Error } = {};

  static getDerivedStateFromError = (error: Error): { error: Error } => ({ error });

  componentDidCatch(error: Error): void {
    this.props.onFault?.(error);
  }

  render(): ReactNode {
    const { children, waiting = <Waiting />, onFault } = this.props;
    const { error } = this.state;
    if (!error) return <WhileLoading value={waiting}>{children}</WhileLoading>;
    if (onFault) return null;
    return (
      <div className="flex flex-col items-start gap-2 p-4">
        <Failed problem={{ message: "This part of the page failed. Your work is safe.", hint: error.message }} />
        {error instanceof LoadError ? (
          <Button onClick={RELOAD.perform}>{RELOAD.label}</Button>
        ) : (
          <Button onClick={() => this.setState({ error: undefined })}>Try again</Button>
        )}
      </div>
    );
  }
}
