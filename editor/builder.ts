export const configs = { '*': { hooks: './build-hooks' } };
