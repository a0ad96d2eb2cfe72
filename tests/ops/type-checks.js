// Writes TypeScript that compiles only if the generated types agree with an OpenAPI document: each object has
// the fields that it describes, requires just those that it requires, and each example is a request.

/** @typedef {Record<string, any>} Schema */

const PREAMBLE = `import type {components, operations} from './caravan.js';
type RequiredKeys<T> = {[K in keyof T]-?: {} extends Pick<T, K> ? never : K}[keyof T];
type NamedKeys<T> = keyof {[K in keyof T as string extends K ? never : K]: 0};
type Differ<A, B> = Exclude<A, B> | Exclude<B, A>;
declare function none<Names extends never>(): void;`;

/** @param {string[]} names */
const union = names => names.map(name => JSON.stringify(name)).join(' | ') || 'never';

/** @param {Schema} spec @param {Schema} schema @returns {Schema[]} A schema and all that it extends. */
function partsOf(spec, schema) {
  const named = schema.$ref ? [spec.components.schemas[schema.$ref.split('/').pop()]] : [];
  return [schema, ...[...named, ...(schema.allOf ?? [])].flatMap(part => partsOf(spec, part))];
}

/** @param {Schema} spec @param {Schema} schema @param {string} type Its generated type. @returns {string[]} */
function checksOf(spec, schema, type) {
  if (schema.items) return checksOf(spec, schema.items, `Extract<${type}, unknown[]>[number]`);
  if (!schema.properties) return [];
  const parts = partsOf(spec, schema),
    object = `NonNullable<${type}>`,
    keys = schema.additionalProperties ? `NamedKeys<${object}>` : `keyof ${object}`;
  return [
    `none<Differ<${keys}, ${union(parts.flatMap(part => Object.keys(part.properties ?? {})))}>>();`,
    `none<Differ<RequiredKeys<${object}>, ${union(parts.flatMap(part => part.required ?? []))}>>();`,
    ...Object.entries(schema.properties).flatMap(([name, field]) =>
      checksOf(spec, field, `${object}['${name}']`),
    ),
  ];
}

/** @param {Schema} spec @param {Schema | undefined} body A request or a reply. @param {string} type @returns {string[]} */
function checksOfBody(spec, body, type) {
  const {schema = {}, examples = {}} = body?.content['application/json'] ?? {},
    json = `${type}['content']['application/json']`;
  return [
    ...checksOf(spec, schema, json),
    ...Object.values(examples).map(({value}) => `(${JSON.stringify(value)}) satisfies ${json};`),
  ];
}

/** @param {Schema} spec @returns {string} */
export function typeChecksFor(spec) {
  const schemas = Object.entries(spec.components.schemas).flatMap(([name, schema]) =>
    checksOf(spec, schema, `components['schemas']['${name}']`),
  );
  const bodies = Object.values(spec.paths)
    .flatMap(Object.values)
    .flatMap(({operationId, requestBody, responses}) => [
      ...checksOfBody(spec, requestBody, `operations['${operationId}']['requestBody']`),
      ...checksOfBody(spec, responses[200], `operations['${operationId}']['responses'][200]`),
    ]);
  return [PREAMBLE, ...schemas, ...bodies].join('\n');
}
