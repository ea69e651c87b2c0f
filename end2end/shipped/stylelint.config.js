export default {
  extends: "stylelint-config-recommended",
  // Each file is ordered by what a component shows, and states come after the thing they vary.
  rules: { "no-descending-specificity": null },
};
