import type { Plugin } from 'vite';

const POLICY = [
  "default-src 'self'",
  "img-src 'self' blob: data:",
  "media-src 'self' blob: data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Puts the Content-Security-Policy in the page, so that it holds on any host. The dev server needs inline styles. */
export function policy(): Plugin {
  return {
    name: 'lianlian:policy',
    apply: 'build',
    transformIndexHtml: (html) =>
      html.replace(
        /<meta charset[^>]*>/,
        `$&<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
      ),
  };
}
