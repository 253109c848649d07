import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  // A worker keeps the real `process` in a constant, and gives the global one to the program.
  { rules: { 'no-redeclare': ['error', { builtinGlobals: false }] } },
];
