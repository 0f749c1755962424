import { parse, walk } from 'css-tree';
import { BROWSERS, below, compat, has, isTooNew } from './data.ts';

const { properties, selectors, types, 'at-rules': atRules } = compat.css;
const TYPES = below(types);
const FUNCTIONS = [...TYPES, ...below(properties)];

/** Names all in a style sheet that one of the oldest browsers would drop. */
export function tooNewInCss(css: string): string[] {
  const found = new Set<string>();
  const check = (name: string, feature) => isTooNew(feature) && found.add(name);
  const onParseError = (error: Error) => found.add(error.message);

  walk(parse(css, { parseCustomProperty: true, onParseError }), function (node) {
    const name = typeof node.name === 'string' ? node.name.toLowerCase() : '';
    switch (node.type) {
      case 'Declaration':
        if (!isUnderstood(node.property, this.block)) found.add(node.property);
        break;
      case 'Identifier': {
        const property = this.declaration?.property;
        // The keywords of a property that is itself too new add nothing.
        if (!found.has(property)) check(`${property}: ${name}`, keyword(property, name));
        break;
      }
      case 'Function': {
        const meanings = FUNCTIONS.filter(([key]) => key === name);
        if (meanings.length > 0 && meanings.every(([, feature]) => isTooNew(feature))) found.add(`${name}()`);
        break;
      }
      case 'Dimension':
        check(node.unit, unit(node.unit));
        break;
      case 'PseudoClassSelector':
      case 'PseudoElementSelector':
        check(`:${name}`, selectors[name]);
        break;
      case 'Rule':
      case 'Atrule':
        if (this.rule) check('nesting', selectors.nesting);
        check(`@${name}`, atRules[name]);
        break;
      case 'Feature':
        check(`(${name})`, atRules.media[name]);
        break;
      case 'FeatureRange':
        check('media ranges', atRules.media.range_syntax);
    }
  });
  return [...found];
}

/** By each browser, as it is or in a prefixed twin of the same block. */
function isUnderstood(property: string, block): boolean {
  if (property.startsWith('-')) return true;
  const feature = properties[property];
  const twinned = block?.children.some((other) => other.property === `-webkit-${property}`);
  return BROWSERS.every(
    (browser) => feature && (has(browser, feature) || (twinned && has(browser, feature, '-webkit-'))),
  );
}

function keyword(property: string, name: string) {
  // The data lists these keywords only under `align-self`.
  const feature = properties[property === 'align-items' ? 'align-self' : property];
  return feature?.[name] ?? feature?.[`${name}_dark`] ?? types.global_keywords[name];
}

/** Related units share an entry, whose description lists them. */
function unit(name: string) {
  const units = below(types.length);
  const listed = ([, { __compat }]) => __compat.description?.includes(`<code>${name}</code>`);
  return (units.find(([key]) => key === name) ?? units.find(listed))?.[1];
}
