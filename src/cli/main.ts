#!/usr/bin/env node
import { run } from './run.ts';

// A reader such as `head` may leave early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  console.error(`tileslide: cannot write the result: ${error.message}`);
  process.exit(1);
});

process.exitCode = await run(process.argv.slice(2), process);
