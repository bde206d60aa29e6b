import { create } from 'zustand';

export interface Toast {
  text: string;
  tone: 'problem' | 'news';
}

const MOST_TOASTS = 3;
const SHORTEST_MS = 4000;
const MS_PER_CHARACTER = 40;

export const useToasts = create<Toast[]>(() => []);

function dismiss(toast: Toast): void {
  useToasts.setState((toasts) => toasts.filter((other) => other !== toast), true);
}

/** Shows a sentence for as long as it takes to read. */
export function notify(text: string, tone: Toast['tone'] = 'problem'): void {
  const toast = { text, tone };
  useToasts.setState((toasts) => [...toasts.filter((other) => other.text !== text), toast].slice(-MOST_TOASTS), true);
  setTimeout(() => dismiss(toast), SHORTEST_MS + text.length * MS_PER_CHARACTER);
}

export interface Question {
  title: string;
  /** A sentence above the lines. */
  text?: string;
  lines?: string[];
  /** The words on the button that agrees. */
  yes: string;
}

export const useQuestion = create<{ asked?: Question & { answer: (yes: boolean) => void } }>(() => ({}));

/** Asks in a dialog. Closing it, or a newer question, counts as no. */
export function confirm(question: Question): Promise<boolean> {
  useQuestion.getState().asked?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      useQuestion.setState({ asked: undefined });
      resolve(yes);
    };
    useQuestion.setState({ asked: { ...question, answer } });
  });
}
