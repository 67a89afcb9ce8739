const js = require('@eslint/js');
const { defineConfig, globalIgnores } = require('eslint/config');
const { importX, createNodeResolver } = require('eslint-plugin-import-x');
const typescript = require('typescript-eslint');

/** The folders of src/, each with the folders that it may import. Any may import errors/. */
const LAYERS = {
  errors: [],
  stats: [],
  tables: [],
  analyses: ['stats', 'tables'],
  wizard: ['analyses'],
  audit: ['tables', 'analyses', 'wizard'],
  report: ['analyses', 'wizard', 'audit'],
  store: ['tables', 'analyses', 'wizard', 'audit'],
  jobs: ['tables', 'audit', 'report', 'store'],
  console: [],
  api: ['tables', 'analyses', 'wizard', 'audit', 'report', 'store', 'jobs', 'console'],
  cli: ['tables', 'analyses', 'wizard', 'audit', 'report', 'store', 'jobs', 'api'],
};

const zones = Object.entries(LAYERS).map(([layer, allowed]) => ({
  target: `./src/${layer}`,
  from: './src',
  except: [...new Set([layer, 'errors', ...allowed])].map((folder) => `./${folder}`),
}));

module.exports = defineConfig(
  globalIgnores(['dist', 'coverage', '**/generated']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['*.js'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: [
      'src/**/*.{ts,tsx}',
      'migrations/**/*.ts',
      'bench/**/*.ts',
      'examples/**/*.ts',
      'bundle.ts',
    ],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: ['error', 'always', { null: 'ignore' }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [
        createNodeResolver({
          extensions: ['.ts', '.tsx', '.js'],
          extensionAlias: { '.js': ['.ts', '.js'] },
        }),
      ],
    },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones }],
    },
  },
);
