// Keeps the full page's work through a reload. It is written only as the page goes, since a large
// scene takes too long to write after every edit.
import type { Host } from "./host.ts";

interface Kept {
  address: string;
  /** Absent where it was too large for the tab's own storage, and is in the database. */
  scene?: string;
  look: { theme: string; largeType: boolean };
}

const KEY = "linlab-work";

/** Frames of one site share their storage, and would take each other's work. */
const isTop = () => window === top;

function result<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open(KEY);
  request.onupgradeneeded = () => request.result.createObjectStore(KEY);
  return result(request);
}

const storeOf = (database: IDBDatabase) => database.transaction(KEY, "readwrite").objectStore(KEY);

function storeInTab(kept: Kept): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
    return true;
  } catch {
    return false;
  }
}

export async function keep({ shell, native, signal }: Host) {
  if (!isTop()) return;
  let database: IDBDatabase | undefined;
  /** Returns whether the work is safe already. */
  const save = (): boolean => {
    const kept = { address: location.href, look: { theme: shell.theme, largeType: shell.largeType } };
    const scene = native.scene();
    if (storeInTab({ ...kept, scene })) return true;
    if (storeInTab(kept) && database) storeOf(database).put(scene, kept.address).transaction?.commit();
    return false;
  };
  // The database may be cut off as the page goes, so the browser is to ask first, which gives it time.
  addEventListener("beforeunload", (event) => save() || event.preventDefault(), { signal });
  addEventListener("pagehide", save, { signal });
  // Phones discard a hidden tab without any further event.
  document.addEventListener("visibilitychange", () => document.hidden && save(), { signal });
  database = await openDatabase().catch(() => undefined);
  // A student's data is not left behind on a shared computer.
  if (database) storeOf(database).clear();
}

export async function recall(): Promise<Required<Kept> | undefined> {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (!isTop() || navigation?.type === "navigate") return undefined;
  try {
    const kept: Kept | null = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    if (kept?.address !== location.href) return undefined;
    const scene = kept.scene ?? (await result(storeOf(await openDatabase()).get(kept.address)));
    return scene && { ...kept, scene };
  } catch {
    return undefined;
  }
}
