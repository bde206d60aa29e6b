import { Command, Id } from '@setpiece/shared';
import fc from 'fast-check';
import { z } from 'zod';

const jsonOf = (schema) => z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
const MOST_ROUNDS = 50;
const ID_PATTERN = jsonOf(Id).pattern;

/** The members of a union of commands, however deep, by verb. */
export function verbsOf(union = Command): Map<string, z.ZodObject> {
  if (!union.options) return new Map([...union.shape.do.values].map((verb) => [verb, union]));
  return new Map(union.options.flatMap((option) => [...verbsOf(option)]));
}

/** Mostly what fits on a map, and sometimes the very ends of the range. */
function numberFor({ type, multipleOf: step = 1, ...range }) {
  const least = range.minimum ?? (range.exclusiveMinimum ?? -1e9) + 1;
  const most = range.maximum ?? (range.exclusiveMaximum ?? 1e9) - 1;
  const within = (value: number) => Math.min(most, Math.max(least, value));
  const usual = fc.integer({ min: 0, max: 20 }).map((value) => within(value * step));
  const fraction = fc.integer({ min: -20, max: 200 }).map((value) => within(value / 10));
  return fc.oneof(
    { arbitrary: usual, weight: 8 },
    { arbitrary: fc.constantFrom(least, most), weight: 1 },
    { arbitrary: fraction, weight: type === 'integer' ? 0 : 4 },
  );
}

/** Values that a schema allows. `idFor` is given the name of the field. */
function valuesOf(schema: z.ZodType, idFor: (field: string) => fc.Arbitrary<string>) {
  const root = jsonOf(schema);
  function build(node, field: string) {
    const inner = (part) => build(part, field);
    if (node.$ref) return fc.constant(undefined).chain(() => inner(root.$defs[node.$ref.split('/').at(-1)]));
    if ('const' in node) return fc.constant(node.const);
    if (node.enum) return fc.constantFrom(...node.enum);
    if (node.anyOf || node.oneOf) return fc.oneof(...(node.anyOf ?? node.oneOf).map(inner));
    if (node.prefixItems) return fc.tuple(...node.prefixItems.map(inner));
    if (node.properties) {
      const fields = Object.entries(node.properties).map(([name, part]) => [name, build(part, name)]);
      return fc.record(Object.fromEntries(fields), { requiredKeys: node.required ?? [], noNullPrototype: true });
    }
    switch (node.type) {
      case 'object':
        if (node.required)
          return fc.record(Object.fromEntries(node.required.map((key) => [key, inner(node.additionalProperties)])));
        return fc.dictionary(inner(node.propertyNames), inner(node.additionalProperties), { maxKeys: 2 });
      case 'array': {
        const minLength = node.minItems ?? 0;
        return fc.array(inner(node.items), {
          minLength,
          maxLength: Math.min(node.maxItems ?? Infinity, minLength + 2),
        });
      }
      case 'string':
        if (node.pattern === ID_PATTERN) return idFor(field);
        if (node.pattern) return fc.stringMatching(new RegExp(node.pattern), { size: 'xsmall' });
        return fc.string({ unit: 'grapheme', minLength: node.minLength ?? 0, maxLength: (node.minLength ?? 0) + 5 });
      case 'integer':
      case 'number':
        return numberFor(node);
      case 'boolean':
        return fc.boolean();
      default:
        return fc.constant(null);
    }
  }
  return build(root, '');
}

/** Commands that pass the schema. JSON Schema cannot say all that it checks, so some draws are thrown away. */
export function commandsOf(
  schema: z.ZodType,
  idFor: (field: string) => fc.Arbitrary<string>,
  seed: number,
  count: number,
) {
  const [values, found] = [valuesOf(schema, idFor), []];
  for (let round = 0; round < MOST_ROUNDS && found.length < count; round++) {
    const drawn = fc.sample(values, { seed: seed * MOST_ROUNDS + round, numRuns: count, unbiased: true });
    found.push(...drawn.flatMap((value) => Command.safeParse(value).data ?? []));
  }
  return found.slice(0, count);
}
