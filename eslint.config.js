import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TEXT = ['core', 'languages', 'reviews', 'text'];
const OPINIONS = [...TEXT, 'opinions'];
const LIBRARY = [
  ...OPINIONS,
  'aspects',
  'sentiment',
  'rows',
  'dispersion',
  'explain',
  'ranking',
  'pipeline',
  'contingency',
  'shifters',
];

/** For each folder of `src`, the folders that it may import from. */
const UPSTREAM = {
  core: [],
  languages: ['core', 'adapters/inflectors'],
  reviews: ['core'],
  text: ['core', 'languages', 'reviews'],
  opinions: ['core', 'languages', 'text'],
  aspects: OPINIONS,
  sentiment: [...OPINIONS, 'aspects'],
  dispersion: ['core'],
  rows: [...OPINIONS, 'aspects', 'sentiment'],
  explain: ['core', 'reviews', 'rows', 'dispersion', 'contingency'],
  ranking: ['core', 'reviews', 'rows', 'dispersion', 'explain'],
  pipeline: [...OPINIONS, 'aspects', 'sentiment', 'rows', 'ranking'],
  contingency: ['core'],
  shifters: [...TEXT, 'contingency'],
  evaluation: LIBRARY,
  adapters: [...TEXT, 'sentiment'],
  report: LIBRARY,
  node: LIBRARY,
  cli: [...LIBRARY, 'report', 'node'],
};

function importRules(stage, upstream) {
  const allowed = [stage, ...upstream];
  const stages = Object.keys(UPSTREAM).join('|');
  const patterns = [
    {
      regex: `^(\\.\\./)+(?!(${allowed.join('|')})[/.])(${stages})/`,
      message: `Data flows one way: ${stage} may import only from ${allowed.join(', ')}.`,
    },
  ];
  if (stage !== 'node' && stage !== 'cli') {
    patterns.push({ regex: '^node:', message: 'Only src/node and src/cli may use Node modules.' });
  }
  if (stage !== 'adapters') {
    patterns.push({ regex: '^(natural|compromise|@huggingface)(/|$)', message: 'Wrap it in src/adapters.' });
  }
  return { files: [`src/${stage}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  globalIgnores(['dist', 'docs/api', '.cache', '**/node_modules']),
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
    },
  },
  Object.entries(UPSTREAM).map(([stage, upstream]) => importRules(stage, upstream)),
);
