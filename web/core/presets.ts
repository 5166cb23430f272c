import { checkedText, type Outcome, unwrap } from "./boundary.ts";
import { readAsset } from "./wasm.ts";

/** The bindings of src/hosts/web/headless/presets.cpp. */
export interface PresetsCore {
  presetIsLoaded(name: string): Outcome<boolean>;
  loadPreset(name: string, csv: Uint8Array): Outcome<void>;
}

export async function loadPreset(core: PresetsCore, name: string): Promise<void> {
  if (unwrap(core.presetIsLoaded(checkedText(name, "name")))) return;
  unwrap(core.loadPreset(name, await readAsset(new URL(`./presets/${name}.csv`, import.meta.url))));
}
