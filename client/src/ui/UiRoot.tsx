import { Info, TriangleAlert } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Dialog, DialogActions } from './Dialog.tsx';
import { useQuestion, useToasts } from './notices.ts';
import './notices.css';

/** What tooltips, `notify` and `confirm` need around the page. */
export function UiRoot({ children }: { children: ReactNode }): ReactElement {
  return (
    <Tooltip.Provider delayDuration={250}>
      {children}
      <Confirmation />
      <Toasts />
    </Tooltip.Provider>
  );
}

function Toasts(): ReactElement {
  const toasts = useToasts();
  // An open dialog hides all else from screen readers, except what is marked aria-live.
  return (
    <div className="toasts" aria-live="polite">
      {toasts.map(({ text, tone }) => (
        <p key={text} className={`panel row toast toast-${tone}`} role={tone === 'problem' ? 'alert' : 'status'}>
          {tone === 'problem' ? <TriangleAlert size={18} /> : <Info size={18} />}
          {text}
        </p>
      ))}
    </div>
  );
}

function Confirmation(): ReactNode {
  const { asked } = useQuestion();
  if (!asked) return null;
  const { title, text, lines, yes, answer } = asked;
  return (
    <Dialog title={title} width={400} open onOpenChange={() => answer(false)}>
      {text && <p className="soft">{text}</p>}
      {lines && <p className="card confirmation-lines">{lines.join('\n')}</p>}
      <DialogActions>
        <Button onClick={() => answer(false)}>Cancel</Button>
        <Button look="go" onClick={() => answer(true)}>
          {yes}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
