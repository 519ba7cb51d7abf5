import { messageOf } from '../engine/quote.ts';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EADDRINUSE: 'the port is in use; choose another with --port',
  EADDRNOTAVAIL: 'this computer has no such address',
  EEXIST: 'the file already exists; choose another name, or add --force to overwrite it',
  EISDIR: 'it is a directory, not a file',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'no such file or directory',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'no such file or directory',
  ENOTFOUND: 'no such host',
};

/** Any fault as one line that starts with its subject, with the system's codes put into words. */
export function faultOf(subject: string, cause: unknown): Error {
  const reason = CAUSES[(cause as NodeJS.ErrnoException).code ?? ''] ?? messageOf(cause);
  return new Error(`${subject}: ${reason}`, { cause });
}
