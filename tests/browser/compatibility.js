/** Finds what a given Chromium lacks in a style sheet or a script, by MDN's compatibility data. */
import { createRequire } from 'node:module';
import { parse } from 'acorn';
import { full } from 'acorn-walk';
import postcss from 'postcss';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The one in OBS 28 to 30. */
const CHROMIUM = 103;
/** It has all of this edition's syntax. */
const ECMASCRIPT = 2022;
/** The data lists units by family, and not by name. */
const NEWER_UNITS = /\d(cq(w|h|i|b|min|max)|[dsl]v(w|h|i|b|min|max)|v[ib]|r?(lh|cap|ic)|rex|rch)\b/;
const COMMON_INTERFACES = ['Window', 'Document', 'Node', 'Element', 'HTMLElement', 'Navigator', 'Response', 'Blob'];

function isLacking(feature) {
  if (!feature?.__compat) return false;
  const hasIt = ({ version_added: version, prefix, alternative_name: alias, flags }) =>
    !prefix && !alias && !flags && parseFloat(String(version).replace('≤', '')) <= CHROMIUM;
  return ![feature.__compat.support.chrome].flat().some(hasIt);
}

/** Those of these names that it has under no parent. */
function lackingNames(features) {
  const had = new Set(features.filter(([, feature]) => !isLacking(feature)).map(([name]) => name));
  return new Set(features.map(([name]) => name).filter((name) => !had.has(name)));
}

const partsOf = (parent) => Object.entries(parent).filter(([name]) => name !== '__compat');
const everyPartOf = (parent) => partsOf(parent).flatMap((part) => [part, ...everyPartOf(part[1])]);

const { builtins } = data.javascript;
const functions = lackingNames(
  everyPartOf(data.css.types).map(([name, feature]) => [name.replace(/-function$/, ''), feature]),
);
const methods = lackingNames(
  [...Object.values(builtins), ...COMMON_INTERFACES.map((name) => data.api[name])]
    .filter((parent) => !isLacking(parent))
    .flatMap(partsOf),
);

export const lacksProperty = (name) => !name.startsWith('-') && isLacking(data.css.properties[name]);

export function lackingInValue(value) {
  const called = [...value.matchAll(/([a-z-]+)\(/g)].map(([, name]) => name);
  return [...called.filter((name) => functions.has(name)), ...(value.match(NEWER_UNITS)?.slice(1, 2) ?? [])];
}

/** Anything may stand inside `@supports`, or after a declaration that it will fall back on. */
export function lackingInStyles(css) {
  const found = [];
  const declarationLacks = ({ prop, value }) =>
    lacksProperty(prop) || isLacking(data.css.properties[prop]?.[value]) || lackingInValue(value).length > 0;
  // With a variable in it, a bad value is not dropped in favour of the one before.
  const hasFallback = ({ prop, value, parent }) =>
    parent.some((other) => other.prop === `-webkit-${prop}`) ||
    (!value.includes('var(') && parent.some((other) => other.prop === prop && !declarationLacks(other)));
  const look = (node) => {
    if (node.type === 'decl' && declarationLacks(node) && !hasFallback(node)) found.push(node.toString());
    if (node.type === 'atrule' && isLacking(data.css['at-rules'][node.name])) found.push(`@${node.name}`);
    if (node.type === 'rule') {
      const pseudos = [...node.selector.matchAll(/:([a-z-]+)/g)].map(([, name]) => data.css.selectors[name]);
      if (node.parent.type === 'rule' || pseudos.some(isLacking)) found.push(node.selector);
    }
    if (node.name !== 'supports') node.nodes?.forEach(look);
  };
  look(postcss.parse(css));
  return found;
}

/** It throws at newer syntax. A method is known by its name alone, so one that an older class also has is missed. */
export function lackingInScript(script) {
  const found = [];
  const globalOf = (name) => builtins[name] ?? data.api[name];
  full(parse(script, { ecmaVersion: ECMASCRIPT, sourceType: 'module' }), (node) => {
    const { type, name, object, property, callee, value } = node;
    if (type === 'Identifier' && /^[A-Z]\w{3}/.test(name) && isLacking(globalOf(name))) found.push(name);
    if (type === 'MemberExpression') {
      const parent = globalOf(object.name);
      if (isLacking(parent?.[`${property.name}_static`] ?? parent?.[property.name])) {
        found.push(`${object.name}.${property.name}`);
      }
    }
    if (type === 'CallExpression' && methods.has(callee.property?.name)) found.push(`.${callee.property.name}()`);
    const text = type === 'TemplateElement' ? value.cooked : value;
    if (typeof text === 'string' && text.includes('(')) found.push(...lackingInValue(text));
  });
  return found;
}
