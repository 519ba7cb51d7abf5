/** Code that is fetched at its first need did not arrive. */
export class MissingPart extends Error {}

/** Wraps an `import()`, whose own failure looks like any other error. */
export function fetchPart<Part>(importing: Promise<Part>): Promise<Part> {
  return importing.catch((cause) => {
    throw new MissingPart('a part of the app did not load', { cause });
  });
}
