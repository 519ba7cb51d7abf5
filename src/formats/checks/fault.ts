import {
  type Facts,
  type Format,
  type InputError,
  inputError,
  isInputError,
  type Place,
} from '../../engine/inputError.ts';

/** The same fault with its place in front, as in "line 3, move 2: expected…". */
export function placed(place: Place, fault: InputError): InputError {
  const label = Object.entries(place).map(([name, number]) => `${name} ${number}`);
  return extended(fault, place, label.join(', '));
}

/** Runs one step of reading, and puts its place in front of any fault. */
export function at<T>(place: Place, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw isInputError(error) ? placed(place, error) : error;
  }
}

/** Reads a text as one format, which any fault then carries. A `title` goes in front of its message. */
export function readAs<T>(format: Format, read: () => T, title?: string): T {
  try {
    return read();
  } catch (error) {
    throw isInputError(error) ? extended(error, { format }, title) : error;
  }
}

export function newerVersion(latest: number, version: number): InputError {
  const message = `expected version ${latest}, found version ${version}, which needs a newer Tileslide`;
  return inputError('newer-version', message, { found: String(version) });
}

/** The same fault with more facts, and any `label` in front of its message. */
export function extended(cause: InputError, facts: Facts, label?: string): InputError {
  const message = label ? `${label}: ${cause.message}` : cause.message;
  return Object.assign(inputError(cause.code, message, { ...cause.facts, ...facts }), { cause });
}
