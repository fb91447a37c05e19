import { signal } from "@preact/signals-core";

export const TABS = { data: "Data", record: "Record", explore: "Explore", anonymise: "Anonymise" };

function tabInAddress(): keyof typeof TABS {
  const name = location.hash.slice(1);
  return Object.hasOwn(TABS, name) ? (name as keyof typeof TABS) : "data";
}

export const tab = signal(tabInAddress());

addEventListener("hashchange", () => (tab.value = tabInAddress()));
