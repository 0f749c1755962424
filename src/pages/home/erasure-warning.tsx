import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { bootText, restText } from '../../locales/text.ts';
import { isWeChat } from '../../platform/browser.ts';
import { Glyph } from '../../ui/icon.tsx';
import './erasure-warning.css';

export function ErasureWarning({ onShown }: { onShown: () => void }): JSX.Element | null {
  const { erasure } = restText().install;
  const [closed, setClosed] = useState(false);
  useEffect(onShown, []);
  if (closed) return null;
  return (
    <div class="notice erasure" role="status">
      <p>{isWeChat(navigator) ? erasure.wechat : erasure.safari}</p>
      <button type="button" aria-label={bootText().common.close} onClick={() => setClosed(true)}>
        <Glyph name="close" />
      </button>
      <a class="button quiet" href="#/install">
        {erasure.how}
      </a>
    </div>
  );
}
