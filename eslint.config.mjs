import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import globals from 'globals';
import ts from 'typescript-eslint';

const restrictImports = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

export default ts.config(
  { ignores: ['dist', '.demo'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/essential'],
  { files: ['**/*.mjs', '**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.vue'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    rules: { 'vue/no-v-html': 'error' },
  },
  {
    files: ['**/*.ts'],
    ignores: ['test/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  restrictImports(['runtime/**'], '^(?!\\.|cc$|cc/env$)', 'Creator compiles the runtime, so it imports only cc.'),
  restrictImports(['audit/**'], '^cc$|\\.\\./(editor|panels|cli|inspector)/', 'The core knows nothing of its hosts.'),
  restrictImports(['panels/**'], '^cc$|\\.\\./(editor|cli)/', 'Panels see only the host interface.'),
);
