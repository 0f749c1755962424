import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Confirm, type Question } from './dialog.tsx';

export type AskToConfirm = (question: Question, onConfirm: () => void) => void;

/** A way to ask before acting, and the dialog to render for it. */
export function useConfirm(): [AskToConfirm, JSX.Element | undefined] {
  const [asked, setAsked] = useState<{ question: Question; onConfirm: () => void }>();
  return [
    (question, onConfirm) => setAsked({ question, onConfirm }),
    asked && <Confirm {...asked} onClose={() => setAsked(undefined)} />,
  ];
}
