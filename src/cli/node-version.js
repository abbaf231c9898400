// Any Node must be able to run this file, so that an old one gets a sentence and no stack trace. It is plain
// JavaScript since the scripts run it too, before anything is installed or built.

/**
 * As `engines` in package.json has it.
 * @param {string} version
 * @returns {boolean}
 */
export function isSupported(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19);
}

/** @returns {void} */
export function requireSupportedNode() {
  const { node } = process.versions;
  if (isSupported(node)) return;
  console.error(
    `Rollunder needs Node.js 20.19+ or 22.13+, and this is ${node}. Get a newer one at https://nodejs.org`,
  );
  process.exit(1);
}
