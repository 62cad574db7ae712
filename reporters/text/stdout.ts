/** A reader such as `head` may leave before the output ends, which must not end a paid run. */
export function survivePipeClosing(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}
