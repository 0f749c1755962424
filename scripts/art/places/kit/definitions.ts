import { createHash } from 'node:crypto';

/** Without a transform, the minifier drops the parts above or left of the origin as being off the canvas. */
export const OWN_ORIGIN = 'transform="scale(1)"';

const DEFINITIONS = new Map<string, string>();

/** Keeps an element for drawings to refer to. Its id comes from its content, so no two can clash. */
export function define(tag: string, content: string, attributes = ''): string {
  const hash = createHash('sha256').update(JSON.stringify([tag, content, attributes]));
  const id = `def-${hash.digest('hex').slice(0, 16)}`;
  DEFINITIONS.set(id, `<${tag} id="${id}" ${attributes}>${content}</${tag}>`);
  return id;
}

/** The `<defs>` of all that some markup refers to, directly or through another definition. */
export function definitionsFor(markup: string): string {
  const used = new Set<string>();
  const collect = (text: string): void => {
    for (const [, id] of text.matchAll(/#(def-[0-9a-f]+)/g)) {
      const definition = DEFINITIONS.get(id);
      if (!definition) throw new Error(`Nothing is defined as ${id}`);
      if (used.has(definition)) continue;
      used.add(definition);
      collect(definition);
    }
  };
  collect(markup);
  return `<defs>${[...used].join('')}</defs>`;
}
