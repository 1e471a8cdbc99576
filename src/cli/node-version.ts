/** Why this Node cannot run Sumdown. Older ones cannot `require` an ES module, which dependencies do. */
export function nodeVersionFault(version: string): string | undefined {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return undefined;
  return `Sumdown needs Node 20.19+, 22.12+ or 24+, and this is ${version}: install a current one from https://nodejs.org.`;
}
