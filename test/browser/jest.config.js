import shared from '../../jest.config.js';

export default { ...shared, rootDir: '../..', roots: ['<rootDir>/test/browser'], testPathIgnorePatterns: [] };
