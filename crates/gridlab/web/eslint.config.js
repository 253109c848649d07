// Run from the crate's folder, so that the page's script is within reach: see package.json.

import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'prefer-const': 'error',
      // Names of files reach the page, and must stay text.
      'no-restricted-properties': ['error', ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property }))],
    },
  },
  {
    files: ['src/**'],
    languageOptions: { globals: globals.browser },
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex: '^(?!page/)', message: "The import map knows a module only as 'page/NAME.js'." }] }] },
  },
  // Tests hand functions to the browser.
  { files: ['web/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
