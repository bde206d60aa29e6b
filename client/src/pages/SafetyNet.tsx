import { Component, type ReactNode } from 'react';
import { DeadEnd } from './DeadEnd.tsx';

/** Stands in for a page that failed to load or to draw. React offers this to classes alone. */
export class SafetyNet extends Component<{ children: ReactNode }, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <DeadEnd title="This page has stopped" problem="The game is saved on the server, and nothing is lost." retry />
    );
  }
}
