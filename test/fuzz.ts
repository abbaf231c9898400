/** `FUZZ_ROUNDS=100 npx vitest run --testTimeout 0` makes the long random tests a hundred times as long. */
export const FUZZ_ROUNDS = Number(process.env['FUZZ_ROUNDS'] ?? 1);
