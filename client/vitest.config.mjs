export default { test: { setupFiles: "tests/globals.ts", isolate: false, maxWorkers: 1 } };
