import { parse } from 'acorn';
import { below, compat, isTooNew } from './data.ts';

const { builtins, regular_expressions: patterns } = compat.javascript;
const OWNERS = { ...compat.api, ...builtins };
const GLOBALS = { ...compat.api.Window, ...OWNERS };
/** What a script's objects are is not known, so a member counts only if it is too new on all that have one. */
const MEMBERS = new Map<string, boolean>();
for (const [key, feature] of Object.values(OWNERS).flatMap(Object.entries)) {
  const name = key.replace(/_static$/, '');
  MEMBERS.set(name, (MEMBERS.get(name) ?? true) && isTooNew(feature));
}
/** A method of the app's own may share its name with one of the browser's, but excuses none of these. */
const EVERYDAY = { ...builtins.Array, ...builtins.String, ...compat.api.HTMLElement };
const INTL_OPTIONS = new Set(
  below(builtins.Intl)
    .filter(([, feature]) => isTooNew(feature))
    .map(([name]) => name.match(/^options_(\w+)_parameter$/)?.[1]),
);
for (const [name, feature] of below(builtins.Intl)) {
  if (!isTooNew(feature)) INTL_OPTIONS.delete(name.match(/^options_(\w+)_parameter$/)?.[1]);
}

/** Names the globals, methods, options, styles and patterns in some scripts that one of the oldest browsers lacks. */
export function tooNewInScripts(...scripts: string[]): string[] {
  const ownMethods = new Set<string>();
  const found = new Set<string>();
  const check = (name: string, feature) => isTooNew(feature) && found.add(name);
  const checkPattern = (source: string, flags = '') => {
    if (/\(\?<[=!]/.test(source)) check('lookbehind', patterns.lookbehind_assertion);
    if (flags.includes('v')) check('/v', builtins.RegExp.unicodeSets);
  };

  const visit = (node) => {
    const defined = (node.key ?? node.left?.property)?.name;
    if (/Function/.test((node.value ?? node.right)?.type) && !(defined in EVERYDAY))
      ownMethods.add(`.${defined}()`);
    if (node.regex) checkPattern(node.regex.pattern, node.regex.flags);
    if (node.type === 'TemplateElement') checkPattern(node.value.raw);
    if (node.type === 'Literal' && typeof node.value === 'string') checkPattern(node.value);
    if (node.type === 'StaticBlock')
      check('static {}', compat.javascript.classes.static.initialization_blocks);
    // The minifier has shortened every name of the script's own.
    if (node.type === 'Identifier' && node.name.length > 3) check(node.name, GLOBALS[node.name]);
    if (node.type === 'MemberExpression' && !node.computed) {
      const [owner, name] = [node.object.name ?? '', node.property.name];
      const members = /^(window|self|globalThis)$/.test(owner)
        ? GLOBALS
        : OWNERS[owner.replace(/^[a-z](?=\w{3})/, (initial) => initial.toUpperCase())];
      check(`${owner}.${name}`, members?.[`${name}_static`] ?? members?.[name]);
      if (name in compat.api.HTMLElement && MEMBERS.get(name)) found.add(`.${name}`);
    }
    if (node.type === 'CallExpression' && !node.callee.computed && MEMBERS.get(node.callee.property?.name))
      found.add(`.${node.callee.property.name}()`);
    if (node.type === 'Property' && !node.computed) {
      const name = node.key.name ?? '';
      if (INTL_OPTIONS.has(name) || name === 'inert') found.add(`${name}:`);
      // A style or a keyframe, by its measured value.
      const value = node.value.quasis?.map(({ value }) => value.raw).join('0') ?? node.value.value;
      if (/\d(px|%|deg|turn)/.test(value)) check(`${name}:`, compat.css.properties[name]);
    }
    for (const [key, child] of Object.entries(node)) {
      const isName = (key === 'property' || key === 'key') && !node.computed;
      if (!isName) for (const each of [child].flat()) if (each?.type) visit(each);
    }
  };
  for (const script of scripts) visit(parse(script, { ecmaVersion: 'latest', sourceType: 'module' }));
  return [...found].filter((name) => !ownMethods.has(name));
}
