/** What every test of a difference returns. Tests are two-sided, and give NaN where the data leave them undefined. */
export interface TestResult {
  /** The statistic that SciPy reports for the same test. */
  statistic: number;
  p: number;
  /** Between two samples, it is positive where the first is larger. */
  effectSize: number;
  /** Degrees of freedom, for χ², H and t. */
  df?: number;
  /** The standardised statistic, for Mann–Whitney and Wilcoxon. */
  z?: number;
}
