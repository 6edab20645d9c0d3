import picomatch from 'picomatch';

export const matcher = (globs: string[]): ((file: string) => boolean) =>
  picomatch(
    // A folder's name stands for all that is in it.
    globs.map((glob) => glob.replace(/\\/g, '/').replace(/\/$/, '')).flatMap((glob) => [glob, `${glob}/**`]),
    { nocase: true },
  );
