import { Component, type ReactNode, Suspense } from "react";
import { Button } from "./button";
import { Failed, Waiting } from "./states";

type Props = { children: ReactNode; waiting?: ReactNode };

/** Keeps a part of the page that is still loading, or has a fault, from taking the rest with it. */
export class Boundary extends Component<Props, { error?: Error }> {
  state: { error?: Error } = {};

  static getDerivedStateFromError = (error: Error): { error: Error } => ({ error });

  render(): ReactNode {
    const { children, waiting = <Waiting /> } = this.props;
    if (!this.state.error) return <Suspense fallback={waiting}>{children}</Suspense>;
    return (
      <div className="flex flex-col items-start gap-2 p-4">
        <Failed
          problem={{ message: "This part of the page failed. Your work is safe.", hint: this.state.error.message }}
        />
        <Button onClick={() => this.setState({ error: undefined })}>Try again</Button>
      </div>
    );
  }
}
