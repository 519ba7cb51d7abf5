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

/** What a step of reading gives, or its fault. */
export function attempt<T>(step: () => T): T | InputError {
  try {
    return step();
  } catch (error) {
    if (isInputError(error)) return error;
    throw error;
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

/** The same fault with more facts, and any `label` in front of its message. */
export function extended(cause: InputError, facts: Facts, label?: string): InputError {
  const message = label ? `${label}: ${cause.message}` : cause.message;
  const fault = inputError(cause.code, message, { ...cause.facts, ...facts });
  return Object.assign(fault, { cause, draft: cause.draft });
}
