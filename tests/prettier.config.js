// make format applies this, and make lint-js checks it.
export default {
  printWidth: 110,
  singleQuote: true,
  bracketSpacing: false,
  arrowParens: 'avoid',
};
