// Run from the repository's root, which the patterns are relative to: make lint-js
import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {rules: {eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error', 'no-eval': 'error'}},
  {files: ['tests/**/*.js'], languageOptions: {globals: globals.nodeBuiltin}},
  // Parts of these run in the page.
  {files: ['tests/browser/*.js'], languageOptions: {globals: {DataTransfer: 'readonly'}}},
  {files: ['server/web/**/*.js'], languageOptions: {globals: globals.browser}},
];
