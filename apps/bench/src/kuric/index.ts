import { adaptation, table9 } from "./differences.ts";
import { gap, table5, table6, table7 } from "./prediction.ts";

/** The experiments of Kuric et al. (2024). `table6` also draws Figure 5. */
export const KURIC = [table5, gap, table6, table7, table9, adaptation];
