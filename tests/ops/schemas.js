// Checks values against an OpenAPI document, and refuses fields that it does not describe.
import Ajv from 'ajv/dist/2020.js';

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

// The published schemas stay open, so that they compose and clients accept new fields. This copy is closed
// wherever a schema describes a whole value, but not where it is one part of several, as under allOf or $ref.
// So an object's fields must all be reachable from one place, and a free-form one needs additionalProperties.
function whole(schema) {
  return typeof schema === 'object' ? {unevaluatedProperties: false, ...part(schema)} : schema;
}

function part(schema) {
  if (typeof schema !== 'object') return schema;
  return mapValues(schema, (value, keyword) => {
    switch (keyword) {
      case 'properties':
      case 'patternProperties':
        return mapValues(value, whole);
      case 'items':
      case 'additionalProperties':
        return whole(value);
      case 'prefixItems':
        return value.map(whole);
      case 'allOf':
      case 'anyOf':
      case 'oneOf':
        return value.map(part);
      case 'then':
      case 'else':
        return part(value);
      case '$ref':
        return value.replace('#/components/schemas/', 'components#/$defs/');
      default:
        return value;
    }
  });
}

// Gives a function of a schema and a value, which lists the faults.
export function checkerFor(spec) {
  const ajv = new Ajv({allErrors: true, strictTypes: false, strictTuples: false, validateFormats: false});
  ajv.addVocabulary(['example', 'discriminator', 'externalDocs']);
  ajv.addSchema({$id: 'components', $defs: mapValues(spec.components.schemas, part)});
  const compiled = new Map();
  return (schema, value) => {
    if (!compiled.has(schema)) compiled.set(schema, ajv.compile(whole(schema)));
    const validate = compiled.get(schema);
    if (validate(value)) return [];
    return validate.errors.map(
      error => `${error.instancePath} ${error.message} ${JSON.stringify(error.params)}`,
    );
  };
}
