import { mismatch } from '../../engine/inputError.ts';

/** Gives a field by its name in any letter case; `null` counts as left out. */
export type Fields = (name: string) => unknown;

export function fieldsOf(value: unknown, expected: string): Fields {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw mismatch('damaged', expected, value);
  const object = value as Record<string, unknown>;
  return (name) => {
    if (name in object) return object[name] ?? undefined;
    const spelled = Object.keys(object).find((key) => key.toLowerCase() === name.toLowerCase());
    return spelled === undefined ? undefined : (object[spelled] ?? undefined);
  };
}

export function listOf(value: unknown, name: string): unknown[] {
  if (!Array.isArray(value)) throw mismatch('damaged', `"${name}" to be a list`, value);
  return value;
}

export function wordOf(value: unknown): unknown {
  return typeof value === 'string' ? value.trim().toLowerCase() : value;
}
