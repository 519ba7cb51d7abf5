import { PassThrough, Writable } from 'node:stream';
import { run } from '../../src/cli/run.ts';

function recorder(isTTY: boolean) {
  const stream = Object.assign(
    new Writable({
      write(chunk, _, done) {
        stream.text += chunk;
        done();
      },
    }),
    { isTTY, text: '' },
  );
  return stream;
}

/** Runs a command line in this process, on pipes or on a make-believe terminal. */
export async function tileslide(
  args: string[],
  input: string | Uint8Array = '',
  { isTTY = false, env = {} } = {},
) {
  const rawModes: boolean[] = [];
  const stdin = Object.assign(new PassThrough(), {
    isTTY,
    setRawMode: (isRaw: boolean) => rawModes.push(isRaw),
  });
  const [stdout, stderr] = [recorder(isTTY), recorder(isTTY)];
  stdin.end(input);
  const code = await run(args, { stdin, stdout, stderr, env });
  return { code, out: stdout.text, err: stderr.text, rawModes };
}

export const jsonOf = async (args: string[], input?: string) =>
  JSON.parse((await tileslide([...args, '--json'], input)).out);
