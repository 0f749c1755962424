import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { bootText } from '../locales/text.ts';
import { useTitle } from './hooks.ts';
import { Glyph } from './icon.tsx';
import { goBack, screenMemory } from './router.ts';
import './styles/pages.css';

interface Props {
  title: string;
  class?: string;
  /** At the far end of the heading. */
  aside?: ComponentChildren;
  /** Buttons that stay in reach while the page scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A scrolling screen with a labelled way back, which an installed iPad app has no other. */
export function Page({ title, class: kind = '', aside, footer, children }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const scroller = useRef<HTMLElement>(null);
  useTitle(title);
  useKeptScroll(scroller);
  // Tells a screen reader that the screen has changed.
  useEffect(() => heading.current?.focus(), []);
  return (
    <main class={`page ${kind}`}>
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
      <section ref={scroller} class="page-scroll" tabIndex={0} aria-label={title}>
        <div class="page-body">{children}</div>
      </section>
      {footer && <footer class="actions">{footer}</footer>}
    </main>
  );
}

/** Back finds a page where it was left, even one whose content arrives late. */
function useKeptScroll(ref: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const scroller = ref.current;
    if (!scroller?.firstElementChild) return;
    const memory = screenMemory();
    const top = memory.scroll;
    const growth = new ResizeObserver(() => scroller.scrollTo({ top: Number(top) }));
    if (top !== undefined) growth.observe(scroller.firstElementChild);
    for (const type of ['pointerdown', 'wheel', 'keydown'])
      scroller.addEventListener(type, () => growth.disconnect(), { passive: true });
    return () => {
      growth.disconnect();
      memory.scroll = scroller.scrollTop;
    };
  }, []);
}

export function Panel({ title, children }: Partial<Pick<Props, 'title' | 'children'>>): JSX.Element {
  return (
    <div class="panel">
      {title && <h2>{title}</h2>}
      {children}
    </div>
  );
}
