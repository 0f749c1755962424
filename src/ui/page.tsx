import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { bootText } from '../locales/text.ts';
import { useTitle } from './hooks.ts';
import { Glyph } from './icon.tsx';
import { goBack } from './router.ts';

interface Props {
  title: string;
  /** At the far end of the heading. */
  aside?: ComponentChildren;
  /** Buttons that stay in reach while the page scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A scrolling screen with a labelled way back, which an installed iPad app has no other. */
export function Page({ title, aside, footer, children }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  // Tells a screen reader that the screen has changed.
  useEffect(() => heading.current?.focus(), []);
  return (
    <main class="page">
      <header>
        <button type="button" class="button quiet" onClick={() => goBack()}>
          <Glyph name="back" />
          {bootText().common.back}
        </button>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {aside}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a page of plain text. */}
      <section class="page-scroll" tabIndex={0} aria-label={title}>
        <div class="page-body">{children}</div>
      </section>
      {footer && <footer class="actions">{footer}</footer>}
    </main>
  );
}

export function Panel({ title, children }: Partial<Pick<Props, 'title' | 'children'>>): JSX.Element {
  return (
    <div class="panel">
      {title && <h2>{title}</h2>}
      {children}
    </div>
  );
}
