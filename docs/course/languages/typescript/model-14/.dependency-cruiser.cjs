module.exports = {
  forbidden: [
    {
      name: "the-core-imports-only-itself",
      severity: "error",
      from: { path: "^src/core/" },
      to: { pathNot: "^src/core/" },
    },
  ],
  options: {
    // Count the imports that the compiler drops, such as those of types.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
  },
};
