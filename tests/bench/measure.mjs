// Times are the processor time of the one thread that does the work, which other programs disturb
// less than they do the clock.
export const batchSeconds = 0.25;
const rounds = 5;

function threadSeconds() {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1e6;
}

/** Gives {seconds, result} of one call, averaged over a batch. */
export function time(call) {
  const start = threadSeconds();
  for (let calls = 1; ; calls++) {
    const result = call();
    const seconds = threadSeconds() - start;
    if (seconds >= batchSeconds) return { seconds: seconds / calls, result };
  }
}

/** Runs each side's batch in turn, several times over, and keeps each side's best. */
export async function inTurn(...sides) {
  const best = [];
  for (let round = 0; round < rounds; round++) {
    for (const [k, side] of sides.entries()) {
      const batch = await side();
      if (round === 0 || batch.seconds < best[k].seconds) best[k] = batch;
    }
  }
  return best;
}

/** The fewest correct digits over the entries; an exact 0 is compared absolutely. */
export function digits(got, exact) {
  const gots = [got].flat();
  const errors = [exact].flat().map((value, j) => Math.abs(gots[j] - value) / (Math.abs(value) || 1));
  return Math.max(0, Math.min(16, -Math.log10(Math.max(...errors))));
}

export const milliseconds = (seconds) => `${(seconds * 1000).toFixed(seconds < 0.01 ? 2 : 1)} ms`;
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const verdict = (met) => (met ? "met" : "MISSED");

/** A row of a table that compares times. Both sides must have found the same answer. */
export function comparison({ inputs, peer, ours, theirs, target, unit = milliseconds }) {
  const agreement = digits(ours.result, theirs.result);
  if (!(agreement >= 3)) throw new Error(`${peer} found ${theirs.result}, and Linlab ${ours.result}`);
  const ratio = theirs.seconds / ours.seconds;
  return {
    Inputs: inputs,
    Peer: peer,
    Linlab: unit(ours.seconds),
    "Peer's time": unit(theirs.seconds),
    Ratio: `${ratio.toFixed(1)}×`,
    Target: target ? `${target}×, ${verdict(ratio >= target)}` : "",
    "Digits in common": agreement.toFixed(1),
  };
}
